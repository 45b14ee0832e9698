#include "import/sheet_loading.hpp"

#include <fmt/core.h>

#include "base/cancellation.hpp"
#include "edits/skin_edits.hpp"
#include "image/background_colour.hpp"
#include "image/rows.hpp"
#include "import/formats/source_formats.hpp"
#include "import/loose_frames.hpp"
#include "import/source/source.hpp"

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

}  // namespace

Result<BitmapRef> loadSheetPixels(const Sheet& sheet, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<BitmapRef> {
    auto bitmap = isLooseFrames(sheet) ? composeLooseFrames(sheet) : readPicture(sheet.image);
    if (!bitmap) return std::unexpected(bitmap.error());
    if (sheet.background) clearBackgroundColour(*bitmap, *sheet.background);
    return std::make_shared<const Bitmap>(std::move(*bitmap));
  });
}

SheetPixels loadReadablePixels(const Project& project) {
  SheetPixels all;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (const auto pixels = loadSheetPixels(*sheet)) all[sheet->id] = *pixels;
  }
  return all;
}

Result<BitmapRef> skinnedPixels(const Skin& skin, const Sheet& sheet, const BitmapRef& original,
                                const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<BitmapRef> {
    BitmapRef pixels = original;
    if (const auto image = skin.images.find(sheet.id); image != skin.images.end()) {
      const auto loaded = loadSheetPixels({.image = image->second, .background = sheet.background});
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
