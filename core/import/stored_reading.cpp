#include "import/stored_reading.hpp"

#include "base/cancellation.hpp"
#include "edits/drawings.hpp"
#include "image/background_colour.hpp"
#include "image/fingerprinting.hpp"
#include "image/image_content.hpp"
#include "import/formats/source_formats.hpp"

namespace fb {
namespace {

/// How unlike its remembered thumbnail the drawing in `cell` is. That still tells after the art has been retouched.
std::int64_t distanceFromThumbnail(const Bitmap& pixels, Rect cell, const Fingerprint& print) {
  const Rect ink{cell.x + print.ink.x, cell.y + print.ink.y, print.ink.w, print.ink.h};
  const std::vector<Rgba> now = thumbnailOf(pixels, cell, ink, thumbnailSize(ink));
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < std::min(now.size(), print.thumbnail.size()); ++i) {
    const Rgba a = now[i], b = print.thumbnail[i];
    sum += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) + std::abs(a.a - b.a);
  }
  return sum;
}

/// Lower is more like what the sheet remembers. `pixels` stand for the whole sheet.
std::int64_t distanceFromSheet(const Sheet& sheet, Bitmap pixels) {
  if (sheet.background) clearBackgroundColour(pixels, *sheet.background);
  if (isRememberedImage(sheet, pixels)) return -1;
  std::int64_t sum = 0;
  for (const auto& [key, print] : *sheet.drawings) {
    const auto cell = cellRect(sheet, key);
    if (cell && print.isUsed()) sum += distanceFromThumbnail(pixels, *cell, print);
  }
  return sum;
}

Reading readingOfImage(const Sheet& sheet) {
  if (!hasTwoReadings(sheet.image) || readImageSize(sheet.image, Reading::AsStored) != sheet.size) {
    return Reading::AsShown;
  }
  auto shown = readPicture(sheet.image);
  if (!shown || shown->size() != sheet.size) return Reading::AsStored;
  const std::int64_t distance = distanceFromSheet(sheet, std::move(*shown));
  if (distance < 0) return Reading::AsShown;
  auto stored = readImage(sheet.image, {}, Reading::AsStored);
  return stored && distanceFromSheet(sheet, std::move(*stored)) < distance ? Reading::AsStored : Reading::AsShown;
}

/// Returns none if this frame looks the same either way.
std::optional<Reading> readingOfLooseFrame(const Sheet& sheet, const FreeCell& cell) {
  const Orientation orientation = inspectImage(cell.file).orientation;
  if (orientation.isUpright()) return std::nullopt;
  const Size size{cell.rect.w, cell.rect.h};
  if (readImageSize(cell.file, Reading::AsStored) != size) return Reading::AsShown;
  if (uprightSize(size, orientation) != size) return Reading::AsStored;

  const auto print = sheet.drawings->find(freeKey(cell.id));
  if (print == sheet.drawings->end()) return std::nullopt;
  auto pixels = readImage(cell.file, {}, Reading::AsStored);
  if (!pixels) return std::nullopt;
  if (sheet.background) clearBackgroundColour(*pixels, *sheet.background);
  const auto distanceOf = [&](const Bitmap& frame) {
    const bool same = colourHashOf(frame, frame.bounds()).hash == print->second.hash;
    return same ? -1 : distanceFromThumbnail(frame, frame.bounds(), print->second);
  };
  const std::int64_t stored = distanceOf(*pixels);
  const std::int64_t shown = distanceOf(turnedUpright(std::move(*pixels), orientation));
  if (stored == shown) return std::nullopt;
  return stored < shown ? Reading::AsStored : Reading::AsShown;
}

}  // namespace

bool hasTwoReadings(const Path& file) {
  const ImageContent content = inspectImage(file);
  if (content.format == ImageFormat::Gif && lowerExtension(file) == ".gif") return false;
  return content.animated || !content.orientation.isUpright();
}

Reading readingOf(const Sheet& sheet) {
  const ProgressStage noShareOfTheWork(0, 0);
  if (followsSource(sheet)) return Reading::AsShown;
  if (!isLooseFrames(sheet)) return readingOfImage(sheet);
  for (const FreeCell& cell : sheet.freeCells) {
    if (isEmpty(cell.rect)) break;  // The sheet is new, and not yet laid out.
    if (const auto reading = readingOfLooseFrame(sheet, cell)) return *reading;
  }
  return Reading::AsShown;
}

}  // namespace fb
