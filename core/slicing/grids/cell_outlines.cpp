#include "slicing/grids/cell_outlines.hpp"

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "slicing/grids/cell_rims.hpp"
#include "slicing/page/rectangles.hpp"

namespace fb {
namespace {

/// The most pixels before the first outline, and between two.
constexpr int widestOutlineGap = 16;
constexpr int smallestOutline = 6;

int runLength(const Bitmap& sheet, Point from, Point step, Rgba colour) {
  int length = 0;
  for (Point p = from; contains(sheet.bounds(), p) && sheet.at(p.x, p.y) == colour; p = {p.x + step.x, p.y + step.y})
    ++length;
  checkpoint(length);
  return length;
}

/// Allows a few pixels of a drawing that spills over it.
bool isOutlined(const Bitmap& sheet, Rect box, Rgba colour) {
  if (!encloses(sheet.bounds(), box)) return false;
  int others = 0;
  forEachEdgePixel(box, [&](int x, int y) { others += sheet.at(x, y) != colour; });
  return others <= (box.w + box.h) / 16;
}

/// An outline starts in the corner of the ink, or else at the first pixel there that is unlike the margin.
std::optional<Rect> firstOutline(const Bitmap& sheet, Rect inked) {
  const Rect corner = intersection(inked, Rect{inked.x, inked.y, widestOutlineGap + 1, widestOutlineGap + 1});
  const auto outlineAt = [&](Point p) -> std::optional<Rect> {
    const Rgba colour = sheet.at(p.x, p.y);
    const Rect box{p.x, p.y, runLength(sheet, p, {1, 0}, colour), runLength(sheet, p, {0, 1}, colour)};
    const bool isMargin = box.w == inked.w && box.h == inked.h;
    if (colour.a == 0 || isMargin || std::min(box.w, box.h) < smallestOutline) return std::nullopt;
    return isOutlined(sheet, box, colour) ? std::optional(box) : std::nullopt;
  };
  if (const auto box = outlineAt({inked.x, inked.y})) return box;
  for (int y = corner.y; y < corner.y + corner.h; ++y) {
    for (int x = corner.x; x < corner.x + corner.w; ++x) {
      if (sheet.at(x, y) != sheet.at(inked.x, inked.y)) return outlineAt({x, y});
    }
  }
  return std::nullopt;
}

/// The pixels between an outline and the next one in that direction; 0 if there is none.
int gapAfter(const Bitmap& sheet, Rect box, Point step, Rgba colour) {
  for (int gap = 1; gap <= widestOutlineGap; ++gap) {
    const Rect next{box.x + (step.x * (box.w + gap)), box.y + (step.y * (box.h + gap)), box.w, box.h};
    if (isOutlined(sheet, next, colour)) return gap;
  }
  return 0;
}

/// Whether all that lies outside the cells is outline, or the one colour `between` them.
bool hasOnlyOutlinesOutside(const Bitmap& sheet, const Guides& guides, Rgba between) {
  const Grid& grid = guides.grid;
  const int columns = grid.columns(sheet.size());
  std::ptrdiff_t allowed = (grid.cell.w + grid.cell.h) / 16;
  for (int y = 0; y < sheet.height() && allowed >= 0; ++y) {
    checkpoint(sheet.width());
    int from = 0;
    const auto checkUpTo = [&](int end) {
      allowed -= std::ranges::count_if(std::span(&sheet.at(0, y), end).subspan(from), [&](Rgba pixel) {
        return pixel.a != 0 && pixel != guides.colour && pixel != between;
      });
    };
    const bool crossesCells = grid.cellAt(sheet.size(), {grid.offset.x, y}).has_value();
    for (int column = 0; crossesCells && column < columns; ++column) {
      checkUpTo(grid.rect(column, 0).x);
      from = grid.rect(column, 0).x + grid.cell.w;
    }
    checkUpTo(sheet.width());
  }
  return allowed >= 0;
}

/// Whether each cell either has its outline or is blank, which a page with boxes of several sizes is not.
bool hasOutlineOrIsBlank(const Bitmap& sheet, const Guides& guides, Rgba between) {
  const int columns = guides.grid.columns(sheet.size()), rows = guides.grid.rows(sheet.size());
  for (int i = 0; i < columns * rows; ++i) {
    const Rect cell = guides.grid.rect(i % columns, i / columns);
    if (isOutlined(sheet, {cell.x - 1, cell.y - 1, cell.w + 2, cell.h + 2}, guides.colour)) continue;
    for (int y = cell.y; y < cell.y + cell.h; ++y) {
      checkpoint(cell.w);
      if (std::ranges::any_of(std::span(&sheet.at(cell.x, y), cell.w),
                              [&](Rgba pixel) { return pixel.a != 0 && pixel != between; }))
        return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Guides> findCellOutlines(const Bitmap& sheet, Rect inked) {
  const auto box = isEmpty(inked) ? std::nullopt : firstOutline(sheet, inked);
  if (!box) return std::nullopt;
  const Rgba colour = sheet.at(box->x, box->y);
  const int across = gapAfter(sheet, *box, {1, 0}, colour), down = gapAfter(sheet, *box, {0, 1}, colour);
  if (across == 0 && down == 0) return std::nullopt;
  const Rgba between = across > 0 ? sheet.at(box->x + box->w, box->y) : sheet.at(box->x, box->y + box->h);
  const Point spacing{2 + (across > 0 ? across : down), 2 + (down > 0 ? down : across)};
  const Guides guides{{{box->w - 2, box->h - 2}, {box->x + 1, box->y + 1}, spacing}, colour};
  // A filled box is a drawing, or a background behind one.
  const std::vector<Rgba> rim =
      rimPixels(sheet, {guides.grid.cell, guides.grid.offset, {sheet.width(), sheet.height()}});
  const auto showsBackground = [&](Rgba pixel) { return pixel == between || pixel.a == 0; };
  if (4 * std::ranges::count_if(rim, showsBackground) < std::ssize(rim) || !holdsLooseDrawings(sheet, guides.grid))
    return std::nullopt;
  if (!hasOnlyOutlinesOutside(sheet, guides, between) || !hasOutlineOrIsBlank(sheet, guides, between))
    return std::nullopt;
  return guides;
}

}  // namespace fb
