#include "import/packs/cell_comparison.hpp"

#include "base/cancellation.hpp"

namespace fb {
namespace {

/// The faint rim of a glow may cross any cut.
bool isClearlyInk(Rgba pixel) { return pixel.a > 24; }

int inkPartedAt(const Bitmap& pixels, int at, bool acrossColumns) {
  const int length = acrossColumns ? pixels.height() : pixels.width();
  checkpoint(length);
  int parted = 0;
  for (int i = 0; i < length; ++i) {
    const bool parts = acrossColumns ? isClearlyInk(pixels.at(at - 1, i)) && isClearlyInk(pixels.at(at, i))
                                     : isClearlyInk(pixels.at(i, at - 1)) && isClearlyInk(pixels.at(i, at));
    parted += parts ? 1 : 0;
  }
  return parted;
}

double flowAlongAxis(const Bitmap& pixels, const Grid& grid, bool acrossColumns) {
  const int count = acrossColumns ? grid.columns(pixels.size()) : grid.rows(pixels.size());
  const int side = acrossColumns ? grid.cell.w : grid.cell.h;
  if (count < 2 || side < 4) return count < 2 ? 0 : 1;
  double atCuts = 0, inCells = 0;
  for (int i = 0; i < count; ++i) {
    const int start = acrossColumns ? grid.rect(i, 0).x : grid.rect(0, i).y;
    if (i > 0) atCuts += inkPartedAt(pixels, start, acrossColumns);
    for (const int quarter : {1, 2, 3}) inCells += inkPartedAt(pixels, start + (side * quarter / 4), acrossColumns);
  }
  return std::min(2.0, (atCuts / (count - 1)) / std::max(1.0, inCells / (3 * count)));
}

}  // namespace

CellOverlap overlapOfCells(const Bitmap& pixels, Rect a, Rect b, bool mirrored) {
  constexpr int samples = 48, closeColour = 48;
  const Point step{1 + (a.w / samples), 1 + (a.h / samples)};
  checkpoint(std::size_t{samples} * samples);
  double either = 0;
  CellOverlap both;
  for (int y = 0; y < a.h; y += step.y) {
    for (int x = 0; x < a.w; x += step.x) {
      const Rgba p = pixels.at(a.x + x, a.y + y), q = pixels.at(b.x + (mirrored ? a.w - 1 - x : x), b.y + y);
      either += isClearlyInk(p) || isClearlyInk(q) ? 1 : 0;
      if (!isClearlyInk(p) || !isClearlyInk(q)) continue;
      ++both.shape;
      both.colour += std::abs(p.r - q.r) + std::abs(p.g - q.g) + std::abs(p.b - q.b) < closeColour ? 1 : 0;
    }
  }
  return either > 0 ? CellOverlap{both.shape / either, both.colour / either} : both;
}

double flowOverCuts(const Bitmap& pixels, const Grid& grid) {
  return std::max(flowAlongAxis(pixels, grid, true), flowAlongAxis(pixels, grid, false));
}

double mirrorLeadOfRows(const Bitmap& pixels, const Grid& grid, Rect block, int a, int b) {
  const auto likeness = [&](Rect one, Rect other, bool mirrored) {
    const CellOverlap overlap = overlapOfCells(pixels, one, other, mirrored);
    return (overlap.shape + overlap.colour) / 2;
  };
  double lead = 0;
  for (int column = block.x; column < block.x + block.w; ++column) {
    const Rect one = grid.rect(column, block.y + a), other = grid.rect(column, block.y + b);
    const double mirrored = likeness(one, other, true);
    if (mirrored > 0.4) lead += mirrored - likeness(one, other, false);
  }
  return lead / block.w;
}

}  // namespace fb
