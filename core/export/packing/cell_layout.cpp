#include "export/packing/cell_layout.hpp"

#include <cstring>
#include <map>

#include "base/cancellation.hpp"
#include "image/compositing.hpp"

namespace fb {
namespace {

/// Goes down the image, and remembers the last cell over each stretch of its width.
bool anyCellsOverlap(std::vector<Rect> cells) {
  std::erase_if(cells, isEmpty<Rect>);
  std::ranges::sort(cells, {}, &Rect::y);
  std::map<int, Rect> byRightEdge;
  for (const Rect cell : cells) {
    checkpoint(64);
    auto above = byRightEdge.upper_bound(cell.x);
    for (; above != byRightEdge.end() && above->second.x < cell.x + cell.w; above = byRightEdge.erase(above)) {
      if (above->second.y + above->second.h > cell.y) return true;
    }
    byRightEdge.emplace(cell.x + cell.w, cell);
  }
  return false;
}

}  // namespace

CellLayout layOutInRows(std::vector<Rect> cells) {
  std::vector<Rect*> order;
  double area = 0;
  for (Rect& cell : cells) {
    if (!isEmpty(cell)) order.push_back(&cell);
    area += 1.0 * cell.w * cell.h;
  }
  std::ranges::stable_sort(order, {}, [](const Rect* cell) { return std::tuple(-cell->h, cell->y, cell->x); });
  const double width = std::sqrt(area);
  Size size{1, 1};
  Point next;
  for (Rect* cell : order) {
    if (next.x >= width || (next.x > 0 && next.x + cell->w > longestPageSide)) next = {0, size.h};
    *cell = {next.x, next.y, cell->w, cell->h};
    next.x += cell->w;
    size = {std::max(size.w, next.x), std::max(size.h, next.y + cell->h)};
  }
  return {size, std::move(cells)};
}

CellLayout layOutInPlace(std::vector<Rect> cells, Size size) {
  Rect bounds{0, 0, std::max(size.w, 1), std::max(size.h, 1)};
  for (const Rect cell : cells) bounds = united(bounds, cell);
  if (std::max(bounds.w, bounds.h) > longestPageSide || anyCellsOverlap(cells)) return layOutInRows(std::move(cells));
  return {{bounds.w, bounds.h}, std::move(cells)};
}

SkinVariants drawTogether(std::span<const PlacedDrawing> drawings, Size size, std::size_t skinCount,
                          decltype(&drawOver) draw) {
  SkinVariants together;
  for (std::size_t variant = 0; variant <= skinCount; ++variant) {
    const auto differs = [&](const PlacedDrawing& each) { return (*each.variants)[variant] != each.variants->front(); };
    if (variant > 0 && std::ranges::none_of(drawings, differs)) {
      together.push_back(together.front());
      continue;
    }
    Bitmap canvas(size);
    for (const auto& [variants, corner] : drawings) draw(canvas, *(*variants)[variant], corner);
    together.push_back(std::make_shared<const Bitmap>(std::move(canvas)));
  }
  return together;
}

bool hasSamePixels(const Bitmap& a, const Bitmap& b) {
  checkpoint(a.pixels().size() / 16);
  return a.size() == b.size() &&
         (a.pixels().empty() || std::memcmp(a.pixels().data(), b.pixels().data(), a.pixels().size_bytes()) == 0);
}

}  // namespace fb
