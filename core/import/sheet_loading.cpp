#include "import/sheet_loading.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "edits/skin_edits.hpp"
#include "image/background_colour.hpp"
#include "image/rows.hpp"
#include "import/formats/source_formats.hpp"
#include "import/loose_frames.hpp"
#include "import/source/source.hpp"
#include "import/stored_reading.hpp"

namespace fb {
namespace {

/// Returns whether any pixel changed.
bool swapColours(const Skin& skin, Bitmap& pixels) {
  bool changed = false;
  Rgba from{}, to{};  // Pixel art comes in runs of one colour.
  forEachRow(pixels, [&](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if (pixel.a == 0) continue;
      if (opaque(pixel) != from) to = swappedColour(skin, from = opaque(pixel));
      pixel = {to.r, to.g, to.b, pixel.a};
      changed = changed || opaque(to) != from;
    }
  });
  return changed;
}

/// Reads the sheet's image, or a skin's in its place.
Result<Bitmap> readImageOfSheet(const Sheet& sheet, const Path& file, Reading reading) {
  if (reading == Reading::AsStored) return readImage(file, {}, reading);
  if (!followsSource(sheet) || !isSourceFile(file)) return readPicture(file);
  auto source = readSource(file);
  if (!source) return std::unexpected(source.error());
  return std::move(source->pixels);
}

Result<BitmapRef> withoutBackground(const Sheet& sheet, Result<Bitmap> bitmap) {
  if (!bitmap) return std::unexpected(bitmap.error());
  if (sheet.background) clearBackgroundColour(*bitmap, *sheet.background);
  return std::make_shared<const Bitmap>(std::move(*bitmap));
}

/// A skin is read as its sheet is, unless only its stored still picture has the sheet's size.
Reading readingOfSkin(const Path& image, const Sheet& sheet, Size size) {
  if (!hasTwoReadings(image) || readImageSize(image, Reading::AsStored) != size) return Reading::AsShown;
  return readingOf({.image = image, .size = size}) == Reading::AsStored ? Reading::AsStored : readingOf(sheet);
}

}  // namespace

Result<BitmapRef> loadSheetPixels(const Sheet& sheet, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<BitmapRef> {
    if (isLooseFrames(sheet)) return withoutBackground(sheet, composeLooseFrames(sheet));
    return withoutBackground(sheet, readImageOfSheet(sheet, sheet.image, readingOf(sheet)));
  });
}

SheetPixels loadReadablePixels(const Project& project) {
  SheetPixels all;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (const auto pixels = loadSheetPixels(*sheet)) all[sheet->id] = *pixels;
  }
  return all;
}

Result<Bitmap> readImageLikeSheet(const Path& image, const Sheet& sheet, Size size) {
  return readImageOfSheet(sheet, image, readingOfSkin(image, sheet, size));
}

Result<BitmapRef> skinnedPixels(const Skin& skin, const Sheet& sheet, const BitmapRef& original,
                                const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<BitmapRef> {
    BitmapRef pixels = original;
    if (const auto image = skin.images.find(sheet.id); image != skin.images.end()) {
      const auto loaded = withoutBackground(sheet, readImageLikeSheet(image->second, sheet, original->size()));
      if (!loaded) return loaded;
      pixels = *loaded;
      if (pixels->size() != original->size()) {
        return fail(image->second,
                    fmt::format("is {}x{}, but as a skin of {} it must be {}x{}", pixels->width(), pixels->height(),
                                sheetName(sheet), original->width(), original->height()));
      }
    }
    if (skin.swaps.empty()) return pixels;
    Bitmap swapped = pixels->clone();
    if (!swapColours(skin, swapped)) return pixels;
    return std::make_shared<const Bitmap>(std::move(swapped));
  });
}

}  // namespace fb
