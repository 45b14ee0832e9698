#include "export/packing/packing.hpp"

#include <fmt/format.h>
#include <stb_rect_pack.h>

#include <bit>
#include <numeric>
#include <set>

#include "base/cancellation.hpp"

namespace fb {
namespace {

struct PackedPage {
  Size size{1, 1};
  std::vector<std::pair<std::size_t, Point>> corners;
  std::vector<std::size_t> left;  ///< What did not fit.
};

class Packer {
 public:
  Packer(std::span<const Size> sizes, const PackOptions& options)
      : options_(options),
        side_(options.powerOfTwo ? static_cast<int>(std::bit_floor<unsigned>(options.maxSize)) : options.maxSize) {
    for (const Size size : sizes) sizes_.push_back({size.w + (2 * options.extrude), size.h + (2 * options.extrude)});
  }

  Result<Packing> pack() const {
    if (const auto fits = checkSizes(); !fits) return std::unexpected(fits.error());
    std::vector<std::size_t> left(sizes_.size());
    std::iota(left.begin(), left.end(), 0);
    std::ranges::stable_sort(left, std::greater(), [&](std::size_t i) { return std::pair(sizes_[i].h, sizes_[i].w); });

    Packing packing{.places = std::vector<Packing::Place>(sizes_.size())};
    while (packing.pages.empty() || !left.empty()) {
      PackedPage page = bestPage(left);
      for (const auto& [i, corner] : page.corners) {
        packing.places[i] = {static_cast<int>(packing.pages.size()),
                             {corner.x + options_.extrude, corner.y + options_.extrude}};
      }
      packing.pages.push_back(page.size);
      left = std::move(page.left);
    }
    return packing;
  }

 private:
  Result<> checkSizes() const {
    for (const Size size : sizes_) {
      if (std::max(size.w, size.h) <= side_) continue;
      return fail(fmt::format("a frame of {0}x{1}{2} does not fit on a page of {3}x{3}", size.w, size.h,
                              options_.extrude > 0 ? ", with its extrusion," : "", side_));
    }
    return {};
  }

  /// `order` is tallest first. stb sorts with `qsort`, whose ties differ between systems, so it gets one at a time.
  PackedPage fill(std::span<const std::size_t> order, int width) const {
    const int padding = options_.padding;
    std::vector<stbrp_node> nodes(width + padding);
    stbrp_context context;
    stbrp_init_target(&context, width + padding, side_ + padding, nodes.data(), width + padding);
    PackedPage page;
    for (const std::size_t i : order) {
      checkpoint(512);
      stbrp_rect rect{.w = sizes_[i].w + padding, .h = sizes_[i].h + padding};
      if (stbrp_pack_rects(&context, &rect, 1) == 0) {
        page.left.push_back(i);
        continue;
      }
      page.corners.emplace_back(i, Point{rect.x, rect.y});
      page.size = {std::max(page.size.w, rect.x + sizes_[i].w), std::max(page.size.h, rect.y + sizes_[i].h)};
    }
    page.size = {allowedSide(page.size.w), allowedSide(page.size.h)};
    return page;
  }

  int allowedSide(int side) const {
    return options_.powerOfTwo ? static_cast<int>(std::bit_ceil<unsigned>(side)) : side;
  }

  /// Returns widths from 0.7 to 1.9 times the side of a square of the total area, or none if that exceeds a page.
  std::set<int> widthsToTry(std::span<const std::size_t> order) const {
    double area = 0;
    int widest = 1;
    for (const std::size_t i : order) {
      area += static_cast<double>(sizes_[i].w + options_.padding) * (sizes_[i].h + options_.padding);
      widest = std::max(widest, sizes_[i].w);
    }
    const double square = std::sqrt(area);
    if (square > side_ + options_.padding) return {};
    // Few rectangles need many widths to pack well, and many rectangles few.
    const int steps = std::clamp(static_cast<int>(200'000 / (order.size() + 1)), 12, 1000);
    std::set<int> widths;
    for (int step = 0; step <= steps; ++step) {
      const int wanted = static_cast<int>(square * (0.7 + (1.2 * step / steps)));
      widths.insert(allowedSide(std::clamp(wanted, widest, side_)));
    }
    return widths;
  }

  /// The cost is the area, with a small penalty that makes the squarer of two similar pages win.
  static double cost(Size size) {
    const double longer = std::max(size.w, size.h);
    const double shorter = std::min(size.w, size.h);
    return longer * shorter * (1 + (0.002 * longer / shorter));
  }

  PackedPage bestPage(std::span<const std::size_t> order) const {
    PackedPage best = fill(order, side_);
    for (const int width : widthsToTry(order)) {
      PackedPage page = fill(order, width);
      if (page.left.empty() && (!best.left.empty() || cost(page.size) < cost(best.size))) best = std::move(page);
    }
    return best;
  }

  PackOptions options_;
  int side_;
  std::vector<Size> sizes_;  ///< With their extrusion.
};

}  // namespace

Result<Packing> packSizes(std::span<const Size> sizes, const PackOptions& options) {
  return Packer(sizes, options).pack();
}

}  // namespace fb
