#include "sheet_copies.hpp"

#include <fmt/core.h>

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
    : folder_(mainFile.parent_path()), takenNames_{lowerAscii(utf8(mainFile.filename()))} {
  const Path realFolder = realPath(absolutePath(folder_));
  for (const Shared<Sheet>& sheet : project.sheets) {
    const Path source = realPath(sheet->image);
    sources_.insert(source);
    if (source.parent_path() == realFolder) takenNames_.insert(lowerAscii(utf8(source.filename())));
  }
}

bool SheetCopies::isSource(const Path& file) const { return sources_.contains(realPath(file)); }

Result<flipbook::Image> SheetCopies::add(const Sheet& sheet, BitmapRef pixels) {
  const Path source = realPath(sheet.image);
  if (const auto known = added_.find(source); known != added_.end()) return known->second;

  // Pixels in memory stand in for a file that is gone; a file of another size is newer than they are.
  const auto sizeOnDisk = readImageSize(sheet.image);
  if (!pixels || (sizeOnDisk && *sizeOnDisk != pixels->size())) {
    auto loaded = loadSheetPixels(sheet);
    if (!loaded) return std::unexpected(loaded.error());
    pixels = std::move(*loaded);
  }
  auto bytes = readFile(sheet.image);
  const bool isPng = sizeOnDisk && bytes && bytes->starts_with("\x89PNG");
  const Path name = sheet.image.filename();
  const bool liesBeside = isSameFile(folder_ / name, source);

  flipbook::Image image{portableName(name), pixels->size()};
  if (!(isPng && liesBeside && image.file == utf8(name))) {
    // Among the artist's own files `hero.bmp` becomes `hero.bmp.png`, since a `hero.png` there may be theirs.
    const bool keepsExtension = liesBeside && lowerExtension(name) != ".png";
    image.file = claimName(portableName(keepsExtension ? name : name.stem()));
    files_.push_back({folder_ / pathFromUtf8(image.file), isPng ? std::move(*bytes) : encodePng(*pixels)});
  }
  return added_[source] = image;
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
