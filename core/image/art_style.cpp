#include "image/art_style.hpp"

#include <bit>
#include <bitset>
#include <unordered_set>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr std::size_t manyColours = 1024;

/// What is counted of a picture's ink.
struct InkCounts {
  std::int64_t pixels = 0;
  std::int64_t outline = 0, softOutline = 0;  ///< Next to a clear pixel; and also fainter than the ink behind it.
  std::int64_t steps = 0, gentleSteps = 0;    ///< Unlike the ink to its left; and also nearly like it.
  std::unordered_set<std::uint32_t> colours;  ///< It stops growing just past `manyColours`.
  std::bitset<256> alphas;

  void addStep(Rgba left, Rgba pixel) {
    constexpr int gentle = 8;
    const int step = std::max({std::abs(left.r - pixel.r), std::abs(left.g - pixel.g), std::abs(left.b - pixel.b),
                               std::abs(left.a - pixel.a)});
    ++steps;
    if (step <= gentle) ++gentleSteps;
  }

  void add(const Bitmap& picture, int x, int y) {
    const Rgba pixel = picture.at(x, y), left = picture.at(std::max(x - 1, 0), y);
    const auto [faintest, strongest] =
        std::minmax({left.a, picture.at(std::min(x + 1, picture.width() - 1), y).a, picture.at(x, std::max(y - 1, 0)).a,
                     picture.at(x, std::min(y + 1, picture.height() - 1)).a});
    ++pixels;
    if (faintest == 0) ++outline;
    if (faintest == 0 && pixel.a < strongest) ++softOutline;
    if (x > 0 && left == pixel) return;
    if (x > 0 && left.a != 0) addStep(left, pixel);
    alphas.set(pixel.a);
    if (colours.size() <= manyColours) colours.insert(std::bit_cast<std::uint32_t>(pixel));
  }
};

}  // namespace

ArtStyle artStyleOf(const Bitmap& picture) {
  InkCounts ink;
  for (int y = 0; y < picture.height(); ++y) {
    checkpoint(std::size_t{4} * picture.width());
    for (int x = 0; x < picture.width(); ++x) {
      if (picture.at(x, y).a != 0) ink.add(picture, x, y);
    }
  }
  // Pixel art may have a shadow, a glow or hundreds of colours, so no single count decides.
  const auto exceeds = [](std::int64_t part, int percent, std::int64_t whole) { return 100 * part > percent * whole; };
  const std::size_t colours = ink.colours.size();
  const bool hasSoftOutlines = ink.alphas.count() > 4 && exceeds(ink.softOutline, 60, ink.outline);
  const bool hasGradients = colours > 64 && exceeds(ink.gentleSteps, colours > 256 ? 20 : 60, ink.steps);
  const bool hasGrain = colours > manyColours && exceeds(ink.steps, 80, ink.pixels);
  return {hasSoftOutlines || hasGradients || hasGrain, ink.pixels};
}

bool isDrawnInBlocks(const Bitmap& picture, int side) {
  const Rect ink = inkBounds(picture, picture.bounds());
  if (ink.w % side != 0 || ink.h % side != 0) return false;
  for (int y = 0; y < ink.h; ++y) {
    checkpoint(ink.w);
    for (int x = 0; x < ink.w; ++x) {
      const Rgba pixel = picture.at(ink.x + x, ink.y + y);
      const Rgba corner = picture.at(ink.x + x - (x % side), ink.y + y - (y % side));
      if (pixel != corner && (pixel.a != 0 || corner.a != 0)) return false;
    }
  }
  return true;
}

}  // namespace fb
