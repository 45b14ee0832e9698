#include "import/atlas/region_pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/cancellation.hpp"

namespace fb {
namespace {

/// Returns where the upright pixel `p` is stored, relative to the region's corner.
Point storedAt(const AtlasRegion& region, Point p) {
  const auto [w, h] = region.size;
  switch (region.turn) {
    case RegionTurn::Clockwise: return {h - 1 - p.y, p.x};
    case RegionTurn::Half: return {w - 1 - p.x, h - 1 - p.y};
    case RegionTurn::CounterClockwise: return {p.y, w - 1 - p.x};
    default: return p;
  }
}

Rgba withStraightAlpha(Rgba p) {
  const auto channel = [&](int value) {
    return static_cast<std::uint8_t>(std::min(((value * 255) + (p.a / 2)) / p.a, 255));
  };
  return {channel(p.r), channel(p.g), channel(p.b), p.a};
}

/// The rows of `area` whose middle the triangle reaches: the first, and the one after the last.
std::pair<int, int> rowsOf(const Triangle& triangle, Rect area) {
  const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
  return {std::max(area.y, static_cast<int>(std::ceil(top - 0.5))),
          std::min(area.y + area.h, static_cast<int>(std::floor(bottom - 0.5)) + 1)};
}

/// The columns of `area` whose pixel in row `y` has its centre in the triangle or on its edge.
std::pair<int, int> columnsOf(const Triangle& triangle, int y, Rect area) {
  constexpr double slack = 1e-6;  // Rounding must not lose a pixel on the edge that two triangles share.
  double left = maxSourceCoordinate * 8.0;
  double right = -left;
  for (std::size_t i = 0; i < 3; ++i) {
    const PointF a = triangle[i], b = triangle[(i + 1) % 3];
    if (a.y == b.y || y + 0.5 < std::min(a.y, b.y) || y + 0.5 > std::max(a.y, b.y)) continue;
    const double x = a.x + ((double{b.x} - a.x) * (y + 0.5 - a.y) / (double{b.y} - a.y));
    left = std::min(left, x);
    right = std::max(right, x);
  }
  return {std::max(area.x, static_cast<int>(std::ceil(left - 0.5 - slack))),
          std::min(area.x + area.w, static_cast<int>(std::floor(right - 0.5 + slack)) + 1)};
}

/// Counts the triangles on each pixel of the region's area. Only the ends of each span are marked and then summed, so
/// triangles that overlap cost no more than their rows.
std::vector<int> outlineCover(const AtlasRegion& region) {
  const Rect area = areaOnPage(region);
  std::vector<int> cover((static_cast<std::size_t>(area.w) * area.h) + 1);
  for (const Triangle& triangle : region.outline) {
    const auto [top, bottom] = rowsOf(triangle, area);
    for (int y = top; y < bottom; ++y) {
      checkpoint(16);
      const auto [left, right] = columnsOf(triangle, y, area);
      if (left >= right) continue;
      const std::size_t row = static_cast<std::size_t>(y - area.y) * area.w;
      ++cover[row + (left - area.x)];
      --cover[row + (right - area.x)];
    }
  }
  std::partial_sum(cover.begin(), cover.end(), cover.begin());
  return cover;
}

void copyRegion(const AtlasRegion& region, const Bitmap& page, bool premultiplied, ase::Blend mode, Rect cell,
                Bitmap& target) {
  const Rect area =
      intersection(Rect{region.trim.x, region.trim.y, region.size.w, region.size.h}, Rect{0, 0, cell.w, cell.h});
  const std::vector<int> cover = region.outline.empty() ? std::vector<int>() : outlineCover(region);
  const std::size_t width = areaOnPage(region).w;
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(std::size_t{2} * area.w);
    for (int x = area.x; x < area.x + area.w; ++x) {
      const Point from = storedAt(region, {x - region.trim.x, y - region.trim.y});
      const Rgba stored = page.at(region.corner.x + from.x, region.corner.y + from.y);
      if (stored.a == 0 || (!cover.empty() && cover[(from.y * width) + from.x] == 0)) continue;
      const Rgba pixel = premultiplied ? withStraightAlpha(stored) : stored;
      Rgba& under =
          target.at(cell.x + (region.flipX ? cell.w - 1 - x : x), cell.y + (region.flipY ? cell.h - 1 - y : y));
      under = under.a == 0 ? pixel : ase::blend(under, pixel, 255, mode);
    }
  }
}

}  // namespace

Rect areaOnPage(const AtlasRegion& region) {
  const bool sideways = region.turn == RegionTurn::Clockwise || region.turn == RegionTurn::CounterClockwise;
  const auto [w, h] = region.size;
  return {region.corner.x, region.corner.y, sideways ? h : w, sideways ? w : h};
}

PointF pointOnPage(const AtlasRegion& region, PointF point) {
  const PointF p = point - toFloat(region.trim), size = toFloat(region.size), corner = toFloat(region.corner);
  switch (region.turn) {
    case RegionTurn::Clockwise: return corner + PointF{size.y - p.y, p.x};
    case RegionTurn::Half: return corner + size - p;
    case RegionTurn::CounterClockwise: return corner + PointF{p.y, size.x - p.x};
    default: return corner + p;
  }
}

Result<> checkOutlineWork(const AtlasText& atlas) {
  constexpr std::int64_t mostRows = 100'000'000;
  std::int64_t rows = 0;
  std::int64_t pixels = 0;
  for (const AtlasRegion& region : atlas.regions) {
    if (region.outline.empty()) continue;
    const Rect area = areaOnPage(region);
    pixels += std::int64_t{area.w} * area.h;
    if (pixels > maxDecodedPixels) return tooMuchToDecode();
    for (const Triangle& triangle : region.outline) {
      checkpoint(16);
      const auto [top, bottom] = rowsOf(triangle, area);
      rows += std::max(bottom - top, 0);
    }
  }
  if (rows <= mostRows) return {};
  return fail(fmt::format("has too many triangles: the limit is a height of {} pixels together", mostRows));
}

void drawRegion(const AtlasText& atlas, const AtlasRegion& region, const Bitmap& page, Rect cell, Bitmap& target) {
  const bool premultiplied = atlas.pages[region.page].premultiplied;
  if (region.stack.empty()) copyRegion(region, page, premultiplied, ase::Blend::Normal, cell, target);
  for (const auto [layer, mode] : region.stack)
    copyRegion(atlas.regions[layer], page, premultiplied, mode, cell, target);
}

}  // namespace fb
