#include "slicing/grids/stray_pixels.hpp"

#include <numeric>

#include "base/cancellation.hpp"
#include "base/rects.hpp"

namespace fb {
namespace {

constexpr std::size_t mostStrays = 24;
/// A sheet with less ink than this for each lone pixel is drawn in lone pixels.
constexpr int leastInkPerStray = 100;
constexpr int leastStrayDistance = 2;

}  // namespace

std::vector<Rect> strayPixels(const Ink& ink) {
  std::vector<Rect> lone;
  std::size_t specks = 0;
  for (const InkPart& part : ink.parts) {
    if (part.pixels == 1) lone.push_back(part.box);
    specks += part.pixels > 1 && part.pixels <= 8;
  }
  // Sparks come in several sizes.
  if (lone.size() > mostStrays || 2 * specks > lone.size()) return {};
  if (std::ssize(lone) * leastInkPerStray > ink.rows.before.back()) return {};
  std::erase_if(lone, [&](Rect pixel) {
    checkpoint(ink.parts.size());
    const int reach = leastStrayDistance;
    const Rect around{pixel.x - reach, pixel.y - reach, 1 + (2 * reach), 1 + (2 * reach)};
    return std::ranges::any_of(ink.parts,
                               [&](const InkPart& part) { return part.pixels > 1 && overlap(part.box, around); });
  });
  return lone;
}

Ink withoutStrays(Ink ink, const std::vector<Rect>& strays) {
  for (const Rect stray : strays) {
    --ink.columns.pixels[stray.x];
    --ink.rows.pixels[stray.y];
  }
  for (InkProfile* profile : {&ink.columns, &ink.rows}) {
    std::exclusive_scan(profile->pixels.begin(), profile->pixels.end(), profile->before.begin(), 0);
  }
  std::erase_if(ink.parts, [&](const InkPart& part) { return std::ranges::find(strays, part.box) != strays.end(); });
  ink.bounds = {};
  for (const InkPart& part : ink.parts) ink.bounds = united(ink.bounds, part.box);
  return ink;
}

}  // namespace fb
