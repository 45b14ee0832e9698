#include "image/background_colour.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "image/rows.hpp"

namespace fb {

bool Background::matches(Rgba pixel) const {
  return std::ranges::any_of(colours, [&](Rgba colour) {
    return std::max({std::abs(pixel.r - colour.r), std::abs(pixel.g - colour.g), std::abs(pixel.b - colour.b)}) <=
           tolerance;
  });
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
  return background.tolerance > 0 ? text + " within " + std::to_string(background.tolerance) : text;
}

void clearBackgroundColour(Bitmap& bitmap, const Background& background) {
  forEachRow(bitmap, [&](std::span<Rgba> row) {
    for (Rgba& pixel : row) {
      if (background.matches(pixel)) pixel = {};
    }
  });
}

}  // namespace fb
