#include "slicing/background/box_colours.hpp"

#include <bit>
#include <map>

#include "base/rects.hpp"
#include "slicing/background/background_noise.hpp"
#include "slicing/page/frame_boxes.hpp"
#include "slicing/page/rectangles.hpp"

namespace fb {
namespace {

constexpr std::size_t mostBoxColours = 6;

/// Whether the colour lies round a drawing in the box. A tile or a card has it along the edge only, or hardly any else.
bool isBehindDrawing(const Bitmap& sheet, Rect box, Rgba colour) {
  const float share = shareOfColour(sheet, box, colour);
  const auto isColour = [&](Rgba pixel) { return pixel == colour; };
  if (share == 1) return false;
  if (isKeyColour(colour)) return share >= 0.15f && shareOfEdge(sheet, box, isColour) >= 0.3f;
  return share >= 0.25f && shareOfEdge(sheet, box, isColour) >= 0.6f &&
         shareOfEdge(sheet, widened(box, -1), isColour) >= 0.5f;
}

}  // namespace

std::vector<Rgba> findBoxColours(const Bitmap& sheet, Rgba page) {
  std::vector<Rect> boxes = findRectangles(sheet, [page](Rgba pixel) { return pixel != page; });
  std::erase_if(boxes, [](Rect box) { return std::min(box.w, box.h) < smallestFrameSide; });
  std::map<std::uint32_t, std::size_t> counts;
  for (const Rect box : boxes) {
    // A drawing that fills its box leaves only the corners to show the colour.
    const Rgba corner = sheet.at(box.x, box.y), colour = isKeyColour(corner) ? corner : mainColourOfEdge(sheet, box);
    if (isBehindDrawing(sheet, box, colour)) ++counts[std::bit_cast<std::uint32_t>(colour)];
  }
  std::vector<Rgba> colours;
  std::size_t explained = 0;
  for (const auto& [bits, count] : counts) {
    const auto colour = std::bit_cast<Rgba>(bits);
    if (count < (isKeyColour(colour) ? 1U : 3U)) continue;
    colours.push_back(colour);
    explained += count;
  }
  // Tiles are rectangles too, but few of them look like a drawing on a box.
  const bool plausible = 4 * explained >= (std::ranges::all_of(colours, isKeyColour) ? 1 : 3) * boxes.size();
  return plausible && colours.size() <= mostBoxColours ? colours : std::vector<Rgba>{};
}

}  // namespace fb
