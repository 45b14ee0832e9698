#include "sheet_copies.hpp"

#include <fmt/core.h>

#include "colour_key.hpp"
#include "image_file.hpp"
#include "text.hpp"

namespace fb {
namespace {

/// A descriptor is UTF-8, and Windows would read a backslash as a folder.
std::string portableName(const Path& name) {
  std::string text = validUtf8(utf8(name));
  std::ranges::replace(text, '\\', '_');
  return text;
}

}  // namespace

SheetCopies::SheetCopies(const Project& project, const Path& mainFile)
    : mainFile_(mainFile), folder_(mainFile.parent_path()), takenNames_{lowerAscii(utf8(mainFile.filename()))} {
  const Path realFolder = realPath(absolutePath(folder_));
  for (const Shared<Sheet>& sheet : project.sheets) {
    for (const Path& file : sourceFiles(*sheet)) {
      const Path source = realPath(file);
      sources_.insert(source);
      if (source.parent_path() == realFolder) takenNames_.insert(lowerAscii(utf8(source.filename())));
    }
  }
}

bool SheetCopies::isSource(const Path& file) const { return sources_.contains(realPath(file)); }

Result<flipbook::Image> SheetCopies::add(const Sheet& sheet, BitmapRef pixels) {
  const Path source = realPath(sheet.image);
  const std::pair identity(source, sheet.key ? hexColour(*sheet.key) : "");
  if (const auto known = added_.find(identity); known != added_.end()) return known->second;

  // Pixels in memory stand in for a file that is gone; a file of another size is newer than they are.
  const auto sizeOnDisk = readImageSize(sheet.image);
  if (!pixels || (sizeOnDisk && *sizeOnDisk != pixels->size())) {
    auto loaded = loadSheetPixels(sheet);
    if (!loaded) return std::unexpected(loaded.error());
    pixels = std::move(*loaded);
  }
  auto bytes = readFile(sheet.image);
  const bool servesAsItIs = !sheet.key && sizeOnDisk && bytes && bytes->starts_with("\x89PNG");
  const Path name = sheet.image.filename();
  const bool liesBeside = isSameFile(folder_ / name, source);

  flipbook::Image image{portableName(name), pixels->size()};
  if (!(servesAsItIs && liesBeside && image.file == utf8(name))) {
    // Among the artist's own files `hero.bmp` becomes `hero.bmp.png`, since a `hero.png` there may be theirs.
    const bool keepsExtension = liesBeside && lowerExtension(name) != ".png";
    const bool besideItsSource = liesBeside && !keepsExtension && sheet.key;
    image.file = claimName(portableName(keepsExtension ? name : name.stem()) + (besideItsSource ? ".keyed" : ""));
    files_.push_back({folder_ / pathFromUtf8(image.file), servesAsItIs ? std::move(*bytes) : encodePng(*pixels)});
  }
  return added_[identity] = image;
}

flipbook::Image SheetCopies::addAtlas(const Bitmap& atlas) {
  const std::string name = claimName(portableName(mainFile_.stem()) + ".atlas");
  files_.push_back({folder_ / pathFromUtf8(name), encodePng(atlas)});
  return {name, atlas.size()};
}

std::string SheetCopies::claimName(const std::string& stem) {
  std::string name = stem + ".png";
  for (int number = 2; !takenNames_.insert(lowerAscii(name)).second || isSource(folder_ / pathFromUtf8(name));
       ++number) {
    name = fmt::format("{}_{}.png", stem, number);
  }
  return name;
}

}  // namespace fb
