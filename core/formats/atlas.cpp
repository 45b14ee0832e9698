#include "atlas.hpp"

#include <fmt/core.h>
#include <stb_rect_pack.h>

#include <map>
#include <numeric>
#include <optional>
#include <utility>

namespace fb {
namespace {

/// `order` is tallest first. stb sorts with `qsort`, whose ties differ between systems, so it gets one at a time.
std::optional<Packing> packInWidth(std::span<const Size> sizes, std::span<const std::size_t> order, int width,
                                   const AtlasOptions& options) {
  const int padding = options.padding;
  std::vector<stbrp_node> nodes(width + padding);
  stbrp_context context;
  stbrp_init_target(&context, width + padding, options.longestSide + padding, nodes.data(), width + padding);
  Packing packing{{1, 1}, std::vector<Point>(sizes.size())};
  for (const std::size_t i : order) {
    stbrp_rect rect{.w = sizes[i].w + padding, .h = sizes[i].h + padding};
    if (stbrp_pack_rects(&context, &rect, 1) == 0) return std::nullopt;
    packing.corners[i] = {rect.x, rect.y};
    packing.size = {std::max(packing.size.w, rect.x + sizes[i].w), std::max(packing.size.h, rect.y + sizes[i].h)};
  }
  return packing;
}

/// Its area; of two that are nearly equal, the squarer costs less.
double packingCost(Size size) {
  const double longer = std::max(size.w, size.h);
  const double shorter = std::min(size.w, size.h);
  return longer * shorter * (1 + (0.01 * longer / shorter));
}

/// The distinct drawings among some cells.
class Drawings {
 public:
  std::size_t add(const Bitmap& pixels, Rect ink) {
    Bitmap drawing = pixels.cropped(ink);
    // Whatever colour hides under full transparency makes no drawing differ.
    std::ranges::replace_if(drawing.pixels(), [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
    const std::string_view bytes(reinterpret_cast<const char*>(drawing.pixels().data()), drawing.pixels().size_bytes());
    const auto [known, isNew] = positions_.try_emplace({ink.w, bytes}, bitmaps_.size());
    if (isNew) bitmaps_.push_back(std::move(drawing));
    return known->second;
  }

  const std::vector<Bitmap>& bitmaps() const { return bitmaps_; }

 private:
  std::vector<Bitmap> bitmaps_;
  std::map<std::pair<int, std::string_view>, std::size_t> positions_;  ///< By width and pixels.
};

}  // namespace

Result<Packing> packSizes(std::span<const Size> sizes, const AtlasOptions& options) {
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return std::pair(sizes[i].h, sizes[i].w); });
  double area = 0;
  int widest = 1;
  for (const Size size : sizes) {
    area += static_cast<double>(size.w + options.padding) * (size.h + options.padding);
    widest = std::max(widest, size.w);
  }

  constexpr int steps = 24;  // From 0.7 to 1.9 times the side of a square of that area.
  std::optional<Packing> best;
  for (int step = 0, previous = 0; step <= steps; ++step) {
    const int wanted = static_cast<int>(std::sqrt(area) * (0.7 + (0.05 * step)));
    const int width = std::min(std::max(wanted, widest), options.longestSide);
    if (std::exchange(previous, width) == width) continue;
    auto packing = packInWidth(sizes, order, width, options);
    if (packing && (!best || packingCost(packing->size) < packingCost(best->size))) best = std::move(packing);
  }
  if (best) return std::move(*best);
  return fail(fmt::format("the frames do not fit in one image of {0}x{0}", options.longestSide));
}

Result<Atlas> buildAtlas(std::span<const AtlasCell> cells, const AtlasOptions& options) {
  Atlas atlas;
  Drawings drawings;
  std::map<std::size_t, std::size_t> drawingOfCell;
  for (const auto& [pixels, rect] : cells) {
    flipbook::Sprite sprite{.size = {rect.w, rect.h}};
    if (const Rect ink = inkBounds(*pixels, rect); !isEmpty(ink)) {
      sprite.trim = {ink.x - rect.x, ink.y - rect.y};
      drawingOfCell[atlas.sprites.size()] = drawings.add(*pixels, ink);
    }
    atlas.sprites.push_back(sprite);
  }

  std::vector<Size> sizes;
  std::ranges::transform(drawings.bitmaps(), std::back_inserter(sizes), &Bitmap::size);
  const auto packing = packSizes(sizes, options);
  if (!packing) return std::unexpected(packing.error());
  atlas.image = Bitmap(packing->size);
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    atlas.image.paste(drawings.bitmaps()[i], drawings.bitmaps()[i].bounds(), packing->corners[i]);
  }
  for (const auto& [cell, i] : drawingOfCell) {
    atlas.sprites[cell].rect = {packing->corners[i].x, packing->corners[i].y, sizes[i].w, sizes[i].h};
  }
  return atlas;
}

}  // namespace fb
