#include "base/box_index.hpp"

#include "base/cancellation.hpp"

namespace fb {

BoxIndex::BoxIndex(std::vector<Rect> boxes) : boxes_(std::move(boxes)) {
  for (const Rect box : boxes_) bounds_ = united(bounds_, box);
  side_ = 8 + static_cast<int>(std::sqrt(areaOf(bounds_) / (boxes_.size() + 1.0)));
  columns_ = (bounds_.w / side_) + 1;
  tiles_.resize(static_cast<std::size_t>(columns_) * ((bounds_.h / side_) + 1));
  for (int i = 0; i < std::ssize(boxes_); ++i) {
    const Rect under = tilesUnder(boxes_[i]);
    for (int y = under.y; y < bottomOf(under); ++y) {
      checkpoint(under.w);
      for (int x = under.x; x < rightOf(under); ++x) tiles_[(y * columns_) + x].push_back(i);
    }
  }
}

Rect BoxIndex::tilesUnder(Rect area) const {
  area = intersection(area, bounds_);
  if (isEmpty(area)) return {};
  const int x = (area.x - bounds_.x) / side_, y = (area.y - bounds_.y) / side_;
  return {x, y, ((rightOf(area) - 1 - bounds_.x) / side_) - x + 1, ((bottomOf(area) - 1 - bounds_.y) / side_) - y + 1};
}

std::vector<int> BoxIndex::overlapping(Rect area) const {
  std::vector<int> found;
  const Rect under = tilesUnder(area);
  for (int y = under.y; y < bottomOf(under); ++y) {
    for (int x = under.x; x < rightOf(under); ++x) {
      const std::vector<int>& tile = tiles_[(y * columns_) + x];
      checkpoint(4 * (1 + tile.size()));
      for (const int box : tile) {
        if (overlap(boxes_[box], area)) found.push_back(box);
      }
    }
  }
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

std::vector<int> BoxIndex::nearest(int box, std::size_t count) const {
  const Rect own = boxes_[box];
  std::vector<int> found;
  for (int reach = 4; found.size() <= count; reach *= 2) {
    found = overlapping(widened(own, reach));
    if (encloses(widened(own, reach), bounds_)) break;
  }
  std::erase(found, box);
  // Of two that are equally far, the one straight ahead is nearer than the one at a corner.
  const auto distance = [&](int other) {
    const Rect to = boxes_[other];
    return std::tuple(clearanceBetween(own, to), std::min(gapAcross(own, to), gapDown(own, to)), other);
  };
  std::ranges::sort(found, {}, distance);
  found.resize(std::min(count, found.size()));
  return found;
}

}  // namespace fb
