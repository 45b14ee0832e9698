#include "import/import_inputs.hpp"

#include <fmt/core.h>

#include <fstream>
#include <set>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/formats/source_formats.hpp"
#include "import/source/source.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

namespace fs = std::filesystem;

bool isHiddenFile(const Path& file) { return utf8(file.filename()).starts_with('.'); }

Result<std::vector<Path>> filesUnder(const Path& folder) {
  std::vector<Path> files;
  std::error_code problem;
  std::error_code ignored;
  Path last = folder;
  std::size_t seen = 0;
  for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
       entry.increment(problem)) {
    if (++seen > maxInputFiles) return fail(folder, fmt::format("holds more than {} files", maxInputFiles));
    checkpoint(costOfFileAccess);
    last = entry->path();
    if (isHiddenFile(last)) {
      entry.disable_recursion_pending();
    } else if (!entry->is_directory(ignored)) {
      files.push_back(last);
    }
  }
  if (problem) return fail(last, "cannot be read: " + problem.message());
  std::ranges::sort(files, naturalLess, [](const Path& file) {
    checkpoint(file.native().size());
    return utf8(file);
  });
  return files;
}

}  // namespace

Result<InputImages> findInputImages(std::span<const Path> inputs) {
  InputImages found;
  std::set<Path> seen;
  const auto take = [&](const Path& file, std::vector<Path>& images) {
    checkpoint(costOfFileAccess);
    if (seen.insert(file).second) (isImageFile(file) ? images : found.skipped).push_back(file);
  };
  const auto takeSource = [&](const Path& file) {
    if (seen.insert(file).second) found.sources.push_back(file);
  };
  for (const Path& input : inputs) {
    if (std::error_code ignored; fs::is_directory(input, ignored)) {
      const auto files = filesUnder(absolutePath(input));
      if (!files) return std::unexpected(files.error());
      const bool hasImages = std::ranges::any_of(*files, isImageFile);
      for (const Path& file : *files) {
        if (!hasImages && isSourceFile(file))
          takeSource(file);
        else
          take(file, found.inFolders);
      }
    } else if (const auto opened = openFile(input); !opened) {
      return std::unexpected(opened.error());
    } else if (isSourceFile(input) && (inputs.size() == 1 || !isHiddenFile(input))) {
      takeSource(absolutePath(input));
    } else if (inputs.size() == 1) {
      found.named.push_back(absolutePath(input));
    } else if (!isHiddenFile(input)) {
      take(absolutePath(input), found.named);
    }
  }
  if (!found.named.empty() || !found.inFolders.empty() || !found.sources.empty()) return found;
  if (inputs.size() == 1) return fail(inputs.front(), "holds no PNG, BMP, TGA or JPEG image");
  return fail(inputs.empty() ? Path() : inputs.front(), "none of the files is a PNG, BMP, TGA or JPEG image");
}

}  // namespace fb
