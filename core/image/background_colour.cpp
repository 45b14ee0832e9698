#include "image/background_colour.hpp"

#include <fmt/format.h>

#include <bit>

#include "image/background_mask.hpp"
#include "image/rows.hpp"

namespace fb {

namespace {

void clearExactColour(Bitmap& bitmap, Rgba colour) {
  constexpr auto colourBits = std::bit_cast<std::uint32_t>(Rgba{255, 255, 255, 0});
  const std::uint32_t wanted = std::bit_cast<std::uint32_t>(colour) & colourBits;
  forEachRow(bitmap, [&](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if ((std::bit_cast<std::uint32_t>(pixel) & colourBits) == wanted) pixel = {};
    }
  });
}

void clearMatchingPixels(Bitmap& bitmap, const Background& background) {
  const bool marksBoxes = background.tolerance == 0 && !background.chequered;
  const auto cleared = [&](Rgba pixel) {
    if (pixel.a <= background.faintAlpha && background.faintAlpha > 0) return Rgba{};
    if (!background.matches(pixel)) return pixel;
    return marksBoxes && pixel.a != 0 && colourDistance(pixel, background.colours.front()) > 0 ? clearedBox : Rgba{};
  };
  // Most pixels are like the one before.
  Rgba last, result = cleared(last);
  forEachRow(bitmap, [&](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if (std::bit_cast<std::uint32_t>(pixel) != std::bit_cast<std::uint32_t>(last)) result = cleared(last = pixel);
      pixel = result;
    }
  });
}

}  // namespace

bool Background::matches(Rgba pixel) const {
  return std::ranges::any_of(colours, [&](Rgba colour) { return colourDistance(pixel, colour) <= tolerance; });
}

Result<> validate(const Background& background) {
  const auto refuse = [](const char* place, std::string cause) {
    return std::unexpected(Error{.place = place, .cause = std::move(cause)});
  };
  if (background.tolerance < 0 || background.tolerance > Background::maxTolerance)
    return refuse("tolerance", fmt::format("must be from 0 to {}", Background::maxTolerance));
  if (background.faintAlpha < 0 || background.faintAlpha > Background::maxFaintAlpha)
    return refuse("faintAlpha", fmt::format("must be from 0 to {}", Background::maxFaintAlpha));
  if (std::ssize(background.colours) > Background::maxColours)
    return refuse("moreKeys", fmt::format("a sheet has at most {} background colours", Background::maxColours));
  if (background.chequered && background.colours.size() < 2) return refuse("chequered", "needs two background colours");
  if (background.colours.empty() && (background.faintAlpha == 0 || background.tolerance > 0 || background.cleanEdges))
    return refuse("key", "is missing");
  return {};
}

std::string describeBackground(const Background& background) {
  std::string text;
  for (const Rgba colour : background.colours) text += (text.empty() ? "" : ", ") + hexColour(colour);
  if (background.chequered) text += " in chequers";
  if (background.tolerance > 0) text += fmt::format(" within {}", background.tolerance);
  if (background.cleanEdges) text += ", with clean edges";
  if (background.faintAlpha > 0)
    text += fmt::format("{}alpha up to {}", text.empty() ? "" : ", ", background.faintAlpha);
  return text;
}

void clearBackgroundColour(Bitmap& bitmap, const Background& background) {
  if (background.chequered || background.cleanEdges)
    clearBackgroundInContext(bitmap, background);
  else if (background.colours.size() == 1 && background.tolerance == 0 && background.faintAlpha == 0)
    clearExactColour(bitmap, background.colours.front());
  else
    clearMatchingPixels(bitmap, background);
}

}  // namespace fb
