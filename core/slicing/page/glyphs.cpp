#include "slicing/page/glyphs.hpp"

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "slicing/page/rectangles.hpp"

namespace fb {
namespace {

/// Colours nearer than this count as one.
constexpr int sameInk = 60;
constexpr int widestWordInHeights = 16;

template <class Visit>
void forEachInkedPixel(const Bitmap& sheet, Rect box, Visit visit) {
  checkpoint(static_cast<std::size_t>(box.w) * box.h * 4);
  for (int y = box.y; y < bottomOf(box); ++y) {
    for (int x = box.x; x < rightOf(box); ++x) {
      if (sheet.at(x, y).a != 0) visit(x, y);
    }
  }
}

Rgba farthestColour(const Bitmap& sheet, Rect box, Rgba from) {
  Rgba farthest = from;
  int distance = 0;
  forEachInkedPixel(sheet, box, [&](int x, int y) {
    const int next = colourChange(sheet.at(x, y), from);
    if (next <= distance || sheet.at(x, y).a < 32) return;
    distance = next;
    farthest = sheet.at(x, y);
  });
  return farthest;
}

/// The colour of the strokes, and that which their edge fades to or is outlined in.
struct TwoInks {
  Rgba stroke, edge;

  bool isStroke(Rgba pixel) const {
    return pixel.a >= 80 &&
           (colourChange(stroke, edge) < sameInk || 2 * colourChange(pixel, stroke) <= 3 * colourChange(pixel, edge));
  }
};

/// Returns none if a third colour is there, which is no blend of the two.
std::optional<TwoInks> inksOf(const Bitmap& sheet, Rect box) {
  const auto top = std::span(&sheet.at(box.x, box.y), box.w);
  const Rgba one = farthestColour(sheet, box, *std::ranges::max_element(top, {}, &Rgba::a));
  const Rgba other = farthestColour(sheet, box, one);
  const int apart = colourChange(one, other);
  int unlike = 0, all = 0, edgeVotes = 0;
  forEachInkedPixel(sheet, box, [&](int x, int y) {
    const int toOne = colourChange(sheet.at(x, y), one), toOther = colourChange(sheet.at(x, y), other);
    unlike += sheet.at(x, y).a >= 32 && toOne + toOther > apart + 24;
    ++all;
    if (x == box.x || sheet.at(x - 1, y).a == 0) edgeVotes += toOne < toOther ? 1 : -1;
  });
  if (unlike * 20 > all) return std::nullopt;
  return edgeVotes > 0 ? TwoInks{other, one} : TwoInks{one, other};
}

/// The side of the largest square in the box whose pixels all pass the test.
template <class Test>
int largestSquare(Rect box, Test test) {
  std::vector<int> above(box.w + 1), here(box.w + 1);
  int largest = 0;
  for (int y = box.y; y < bottomOf(box); ++y) {
    for (int i = 1; i <= box.w; ++i) {
      here[i] = test(box.x + i - 1, y) ? 1 + std::min({here[i - 1], above[i], above[i - 1]}) : 0;
      largest = std::max(largest, here[i]);
    }
    std::swap(above, here);
  }
  return largest;
}

/// A quick test that spares most drawings the slow ones: no letter of this size is solid in its middle.
bool isSolidBody(const Bitmap& sheet, Rect box) {
  constexpr int smallestBody = 16;
  const int reach = std::min(box.w, box.h) / 4;
  if (4 * reach < smallestBody) return false;
  const Rect middle = widened({box.x + (box.w / 2), box.y + (box.h / 2), 0, 0}, reach);
  return shareOfEdge(sheet, middle, [](Rgba pixel) { return pixel.a != 0; }) == 1;
}

}  // namespace

std::optional<Glyph> asGlyph(const Bitmap& sheet, const InkPart& part) {
  const Rect box = part.box;
  if (box.h > tallestGlyph || box.w > widestWordInHeights * std::max(box.h, 4)) return std::nullopt;
  if (isSolidBody(sheet, box)) return std::nullopt;
  const auto inks = inksOf(sheet, box);
  if (!inks) return std::nullopt;
  const auto isStroke = [&](int x, int y) { return contains(box, Point{x, y}) && inks->isStroke(sheet.at(x, y)); };
  int area = 0, halfOutline = 0;
  std::vector<int> strokesByRow(box.h);
  forEachInkedPixel(sheet, box, [&](int x, int y) {
    if (!isStroke(x, y)) return;
    ++area;
    halfOutline += !isStroke(x - 1, y) + !isStroke(x, y - 1);
    strokesByRow[y - box.y] += !isStroke(x - 1, y);
  });
  const int strokes = std::max(strokesByRow[box.h / 2], strokesByRow[box.h * 2 / 3]);
  return Glyph{.box = box,
               .pixels = part.pixels,
               .colour = opaque(inks->stroke),
               .strokes = strokes,
               .thickness = static_cast<float>(area) / std::max(1, halfOutline),
               .thickest = largestSquare(box, isStroke),
               .bulk = largestSquare(box, [&](int x, int y) { return sheet.at(x, y).a != 0; }),
               .strokePixels = area,
               .contrast = colourChange(inks->stroke, inks->edge)};
}

}  // namespace fb
