#include "import/import_inputs.hpp"

#include <fmt/format.h>

#include <set>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_content.hpp"
#include "image/image_file.hpp"
#include "import/formats/source_formats.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/input_file.hpp"

namespace fb {
namespace {

bool isHiddenFile(const Path& file) { return utf8(file.filename()).starts_with('.'); }

Result<std::vector<Path>> filesUnder(const Path& folder) {
  std::vector<Path> files;
  std::size_t seen = 0;
  for (std::vector<Path> toList{folder}; !toList.empty();) {
    const Path next = std::move(toList.back());
    toList.pop_back();
    const auto entries = disk::list(next);
    if (!entries) return fail(next, "cannot be read: " + entries.error().cause);
    for (const disk::Entry& entry : *entries) {
      if (++seen > maxInputFiles) return fail(folder, fmt::format("holds more than {} files", maxInputFiles));
      checkpoint(costOfFileAccess);
      const bool isFolder = entry.kind == disk::Kind::Folder;
      if (!entry.isHidden && !(isFolder && entry.isLink)) (isFolder ? toList : files).push_back(entry.path);
    }
  }
  std::ranges::sort(files, naturalLess, [](const Path& file) {
    checkpoint(file.native().size());
    return utf8(file);
  });
  return files;
}

/// `Unnamed` is an image whose extension does not say so.
enum class InputKind { Still, Animated, Source, Unnamed, Other };

InputKind kindOfInput(const Path& file) {
  if (isSourceFile(file)) return isImageFile(file) ? InputKind::Animated : InputKind::Source;
  if (isImageFile(file)) return InputKind::Still;
  return inspectImage(file).format == ImageFormat::Other ? InputKind::Other : InputKind::Unnamed;
}

class InputSorter {
 public:
  /// Beside still images, the files of other tools are mostly their originals or previews, and images with other
  /// extensions are mostly backups.
  void addFolder(std::span<const Path> files) {
    std::vector<InputKind> kinds;
    std::ranges::transform(files, std::back_inserter(kinds), kindOfInput);
    const bool hasStills = std::ranges::count(kinds, InputKind::Still) > 0;
    for (std::size_t i = 0; i < files.size(); ++i) {
      const bool passedOver = hasStills && (kinds[i] == InputKind::Source || kinds[i] == InputKind::Unnamed);
      add(files[i], passedOver ? InputKind::Other : kinds[i], found.inFolders);
    }
  }

  void add(const Path& file, InputKind kind, std::vector<Path>& images) {
    checkpoint(costOfFileAccess);
    if (!seen_.insert(file).second) return;
    if (kind == InputKind::Animated || kind == InputKind::Source) {
      found.sources.push_back(file);
    } else {
      (kind == InputKind::Other ? found.skipped : images).push_back(file);
    }
  }

  InputImages found;

 private:
  std::set<Path> seen_;
};

}  // namespace

Result<InputImages> findInputImages(std::span<const Path> inputs) {
  InputSorter sorter;
  InputImages& found = sorter.found;
  for (const Path& input : inputs) {
    if (disk::isFolder(input)) {
      const auto files = filesUnder(absolutePath(input));
      if (!files) return std::unexpected(files.error());
      sorter.addFolder(*files);
    } else if (const auto opened = openFile(input); !opened) {
      return std::unexpected(opened.error());
    } else if (inputs.size() == 1) {
      sorter.add(absolutePath(input), isSourceFile(input) ? InputKind::Source : InputKind::Still, found.named);
    } else if (!isHiddenFile(input)) {
      sorter.add(absolutePath(input), kindOfInput(input), found.named);
    }
  }
  if (!found.named.empty() || !found.inFolders.empty() || !found.sources.empty()) return std::move(found);
  if (inputs.size() == 1) return fail(inputs.front(), "holds no PNG, BMP, TGA, JPEG or WebP image");
  return fail(inputs.empty() ? Path() : inputs.front(), "none of the files is a PNG, BMP, TGA, JPEG or WebP image");
}

}  // namespace fb
