// An atlas often names its image as it was on another machine, or before it was renamed.
#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "import/atlas/atlas_source.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

/// Returns the existing files that may be the image, the likeliest first.
std::vector<Path> imageCandidates(const Path& named, const Path& file, bool onlyPage) {
  const Path folder = file.parent_path();
  std::vector<Path> found;
  const auto consider = [&](const Path& path) {
    if (disk::isFile(path)) found.push_back(disk::spelling(absolutePath(path)));
  };
  if (!isAbsolute(named)) consider(folder / named);
  consider(folder / named.filename());
  if (isAbsolute(named)) consider(named);
  if (!found.empty() && !onlyPage) return found;

  std::vector<Path> beside;
  for (const disk::Entry& item : disk::entries(folder)) {
    checkpoint(costOfFileAccess);
    if (isImageFile(item.path)) beside.push_back(item.path);
  }
  std::ranges::sort(beside, {}, [](const Path& path) { return std::pair(lowerExtension(path) != ".png", path); });
  const auto considerStem = [&](const Path& like) {
    for (const Path& path : beside) {
      if (lowerAscii(utf8(path.stem())) == lowerAscii(utf8(like.stem()))) consider(path);
    }
  };
  considerStem(named);
  if (onlyPage) considerStem(file);
  return found;
}

}  // namespace

Result<Path> findAtlasImage(const AtlasText& atlas, std::size_t page, Size needed, std::vector<std::string>& notes) {
  const Path& file = atlas.pages[page].text;
  const bool onlyPage = std::ranges::count_if(atlas.pages, [&](const AtlasSourcePage& other) {
                          return other.text.native() == file.native();
                        }) == 1;
  std::string stated = validUtf8(atlas.pages[page].image);
  std::ranges::replace(stated, '\\', '/');
  const Path named = pathFromUtf8(stated);
  const std::vector<Path> candidates = imageCandidates(named, file, onlyPage);
  if (candidates.empty() && stated.empty()) {
    return fail(fmt::format("names no image, and there is no {}.png beside it", validUtf8(utf8(file.stem()))));
  }
  if (candidates.empty()) return fail(fmt::format("its image \"{}\" is missing", stated));

  // An image of the stated size wins over one that is only large enough.
  const Path* best = nullptr;
  for (const Path& candidate : candidates) {
    const auto size = readImageSize(candidate);
    if (!size && &candidate == candidates.data()) return std::unexpected(size.error());
    if (!size || size->w < needed.w || size->h < needed.h) continue;
    const bool asStated = atlas.pages[page].size.value_or(*size) == *size;
    if (best == nullptr || asStated) best = &candidate;
    if (asStated) break;
  }
  const std::string name = validUtf8(utf8((best != nullptr ? *best : candidates.front()).filename()));
  if (best == nullptr) {
    return fail(fmt::format("its frames reach to {},{}, past the edge of {}", needed.w, needed.h, name));
  }
  if (!stated.empty() && best->filename() != named.filename()) {
    notes.push_back(fmt::format("took {} for its image \"{}\"", name, stated));
  }
  return *best;
}

}  // namespace fb
