#include "slicing/reading/islands.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "slicing/detect.hpp"
#include "slicing/page/reading_order.hpp"

namespace fb {
namespace {

/// A part is a speck if it is this many times smaller than both the island it joins and the sheet's typical part.
constexpr int speckDivisor = 10;

/// Lists islands by the square tiles that they reach, so that a part is compared with its neighbours alone.
class IslandTiles {
 public:
  IslandTiles(Rect bounds, std::size_t islands)
      : bounds_(bounds),
        side_(8 + static_cast<int>(std::sqrt(1.0 * bounds.w * bounds.h / islands))),
        columns_((bounds.w / side_) + 1),
        tiles_(static_cast<std::size_t>(columns_) * ((bounds.h / side_) + 1)) {}

  template <class Visit>
  void under(Rect area, Visit visit) {
    area = intersection(area, bounds_);
    for (int y = (area.y - bounds_.y) / side_; y <= (area.y + area.h - 1 - bounds_.y) / side_; ++y) {
      for (int x = (area.x - bounds_.x) / side_; x <= (area.x + area.w - 1 - bounds_.x) / side_; ++x) {
        visit(tiles_[(y * columns_) + x]);
      }
    }
  }

 private:
  Rect bounds_;
  int side_, columns_;
  std::vector<std::vector<int>> tiles_;
};

/// Equal parts keep their order. A noisy sheet has millions of small ones, so those are placed by counting.
std::vector<InkPart> sortedLargestFirst(const std::vector<InkPart>& parts) {
  constexpr int large = 255;
  const auto rankOf = [&](const InkPart& part) { return std::max(0, large - part.pixels); };
  std::array<std::size_t, large + 1> places{};
  for (const InkPart& part : parts) ++places[rankOf(part)];
  std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
  std::vector<InkPart> sorted(parts.size());
  for (const InkPart& part : parts) {
    checkpoint(2);
    sorted[places[rankOf(part)]++] = part;
  }
  std::ranges::stable_sort(std::span(sorted).first(places.front()), [](const InkPart& a, const InkPart& b) {
    checkpoint(1);
    return a.pixels > b.pixels;
  });
  return sorted;
}

/// The size of the part at three quarters of the ink, counted from the largest.
int typicalPixels(const std::vector<InkPart>& largestFirst) {
  std::int64_t rest = 0;
  for (const InkPart& part : largestFirst) rest += part.pixels;
  rest = rest * 3 / 4;
  for (const InkPart& part : largestFirst) {
    rest -= part.pixels;
    if (rest <= 0) return part.pixels;
  }
  return 0;
}

bool liesMostlyIn(Rect box, Rect other) {
  const Rect shared = intersection(box, other);
  return 2 * shared.w * shared.h >= box.w * box.h;
}

/// From the largest down, each part goes to the nearest island that `takes` it and is under `reach` away.
/// It stops at one island more than `maxCells`.
template <class Takes>
std::vector<InkPart> merged(const std::vector<InkPart>& largestFirst, Rect bounds, int reach, Takes takes) {
  IslandTiles tiles(bounds, largestFirst.size());
  std::vector<InkPart> islands;
  for (const InkPart& part : largestFirst) {
    if (islands.size() > maxCells) break;
    int nearest = -1;
    int clearance = reach;
    tiles.under(widened(part.box, reach), [&](const std::vector<int>& tile) {
      checkpoint(4 * (1 + tile.size()));
      for (const int island : tile) {
        const int between = clearanceBetween(part.box, islands[island].box);
        if (between >= clearance || !takes(islands[island], part)) continue;
        nearest = island;
        clearance = between;
      }
    });
    if (nearest < 0) {
      nearest = static_cast<int>(islands.size());
      islands.emplace_back();
    }
    islands[nearest] = {united(islands[nearest].box, part.box), islands[nearest].pixels + part.pixels};
    tiles.under(part.box, [&](std::vector<int>& tile) {
      if (tile.empty() || tile.back() != nearest) tile.push_back(nearest);
    });
  }
  return islands;
}

Size greatestSides(const std::vector<InkPart>& parts) {
  Size sides;
  for (const InkPart& part : parts) sides = {std::max(sides.w, part.box.w), std::max(sides.h, part.box.h)};
  return sides;
}

}  // namespace

Result<std::vector<Rect>> islandsOf(const Ink& ink) {
  if (ink.tooManyParts)
    return fail(fmt::format("has too many patches of ink for islands: the limit is {}", maxInkParts));
  if (ink.parts.empty()) return {};
  const std::vector<InkPart> parts = sortedLargestFirst(ink.parts);
  const int typical = typicalPixels(parts);
  const int side = static_cast<int>(std::sqrt(typical));
  const auto takesSpeck = [&](const InkPart& island, const InkPart& part) {
    return part.pixels <= std::min(typical, island.pixels) / speckDivisor || liesMostlyIn(part.box, island.box);
  };
  std::vector<InkPart> islands = merged(parts, ink.bounds, 2 + (side / 2), takesSpeck);
  if (islands.size() > maxCells) return fail(fmt::format("has too many islands: the limit is {}", maxCells));
  // Larger parts that all but touch are one drawing too, unless that chains drawings together, as in an atlas.
  auto closed = merged(sortedLargestFirst(islands), ink.bounds, 3 + (side / 16), [](auto&, auto&) { return true; });
  const Size before = greatestSides(islands), after = greatestSides(closed);
  if (after.w < 1.75 * before.w && after.h < 1.75 * before.h) islands = std::move(closed);
  std::vector<Rect> boxes(islands.size());
  std::ranges::transform(islands, boxes.begin(), &InkPart::box);
  sortInReadingOrder(boxes);
  return boxes;
}

Result<std::vector<Rect>> sliceIntoIslands(const Bitmap& sheet, const Progress& progress) {
  return runCancellable(progress, [&] { return islandsOf(measureInkParts(sheet)); });
}

std::vector<Rect> findIslands(const Bitmap& sheet, const Progress& progress) {
  return sliceIntoIslands(sheet, progress).value_or(std::vector<Rect>{});
}

}  // namespace fb
