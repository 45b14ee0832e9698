#include "import/part_image.hpp"

#include <fmt/format.h>

#include "image/background_colour.hpp"
#include "image/rows.hpp"
#include "import/sheet_loading.hpp"
#include "slicing/detect.hpp"

namespace fb {
namespace {

constexpr std::string_view misfitWords = "but as a part of";

/// A white feather on a clear image must stay, even if the sheet's background is white.
std::optional<Background> backgroundOfPart(const Bitmap& image, const Sheet& sheet) {
  if (sheet.background) {
    std::size_t count = 0;
    forEachRow(image, [&](std::span<const Rgba> row) {
      count +=
          std::ranges::count_if(row, [&](Rgba pixel) { return pixel.a == 255 && sheet.background->matches(pixel); });
    });
    if (4 * count > image.pixels().size()) return sheet.background;
  }
  return findBackgroundColour(image);
}

std::string misfitOf(Size part, const Sheet& sheet, Size size) {
  // A source's frames are laid out by Flipbook, so the size of that layout would mean nothing to the artist.
  if (followsSource(sheet))
    return fmt::format(
        "is laid out otherwise, {} {} it must be a file of that kind, with as many frames of the same size",
        misfitWords, sheetName(sheet));
  std::string text =
      fmt::format("is {}x{}, {} {} it must be {}x{}", part.w, part.h, misfitWords, sheetName(sheet), size.w, size.h);
  if (part.w == size.w && part.h < size.h)
    text += fmt::format(": if only its last rows are missing, extend its canvas {} px downward", size.h - part.h);
  return text;
}

}  // namespace

Result<BitmapRef> readPartImage(const Path& image, const Sheet& sheet, Size size) {
  auto pixels = readImageLikeSheet(image, sheet, size);
  if (!pixels) return std::unexpected(pixels.error());
  if (pixels->size() != size) return fail(image, misfitOf(pixels->size(), sheet, size));
  if (const auto background = backgroundOfPart(*pixels, sheet)) clearBackgroundColour(*pixels, *background);
  return std::make_shared<const Bitmap>(std::move(*pixels));
}

bool isPartMisfit(const Error& error) { return error.cause.contains(misfitWords); }

Bitmap withInkOf(Bitmap combined, const Bitmap& part) {
  const auto mixed = [](unsigned under, unsigned over) { return static_cast<std::uint8_t>((5 * under) + over); };
  const Rgba* over = part.pixels().data();
  forEachRow(combined, [&](std::span<Rgba> row) {
    for (Rgba& under : row) {
      const Rgba top = *over++;
      if (top.a == 0) continue;
      under = under.a == 0
                  ? top
                  : Rgba{mixed(under.r, top.r), mixed(under.g, top.g), mixed(under.b, top.b), std::max(under.a, top.a)};
    }
  });
  return combined;
}

}  // namespace fb
