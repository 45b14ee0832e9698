#include "edits/mending/close_pairs.hpp"

#include <numeric>

#include "base/cancellation.hpp"

namespace fb {

void forEachClosePair(std::span<const Rect> boxes, int reach, const std::function<void(ClosePair)>& visit) {
  Rect all;
  for (const Rect box : boxes) all = united(all, box);
  if (isEmpty(all)) return;
  // Boxes are listed by the square tiles that they touch, so that each is compared with its neighbours alone.
  const int side = std::max(8 + static_cast<int>(std::sqrt(1.0 * all.w * all.h / boxes.size())), reach / 2);
  const int columns = (all.w / side) + 1;
  std::vector<std::vector<int>> tiles(static_cast<std::size_t>(columns) * ((all.h / side) + 1));
  const auto forEachTile = [&](Rect area, const auto& use) {
    area = intersection(area, all);
    for (int y = (area.y - all.y) / side; y <= (area.y + area.h - 1 - all.y) / side; ++y) {
      for (int x = (area.x - all.x) / side; x <= (area.x + area.w - 1 - all.x) / side; ++x)
        use(tiles[(y * columns) + x]);
    }
  };
  std::vector<int> lastCompared(boxes.size(), -1);
  for (int i = 0; i < std::ssize(boxes); ++i) {
    const Rect box = boxes[i];
    forEachTile({box.x - reach, box.y - reach, box.w + (2 * reach), box.h + (2 * reach)}, [&](const auto& tile) {
      checkpoint(4 * (1 + tile.size()));
      for (const int other : tile) {
        const int gap = gapBetween(box, boxes[other]);
        if (gap >= reach || lastCompared[other] == i) continue;
        lastCompared[other] = i;
        visit({gap, other, i});
      }
    });
    forEachTile(box, [&](std::vector<int>& tile) { tile.push_back(i); });
  }
}

std::vector<ClosePair> closePairsInOrder(std::span<const Rect> boxes, int reach) {
  constexpr std::size_t tooMany = 4'000'000;
  std::vector<ClosePair> pairs;
  forEachClosePair(boxes, reach, [&](ClosePair pair) {
    if (pairs.size() < tooMany) pairs.push_back(pair);
  });
  if (pairs.size() == tooMany) return {};
  std::ranges::sort(pairs);
  return pairs;
}

BoxGroups::BoxGroups(std::span<const Rect> boxes) : leaders_(boxes.size()), boxes_(boxes.begin(), boxes.end()) {
  std::iota(leaders_.begin(), leaders_.end(), 0);
}

int BoxGroups::leaderOf(int member) {
  while (leaders_[member] != member) member = leaders_[member] = leaders_[leaders_[member]];
  return member;
}

void BoxGroups::join(int a, int b) {
  const auto [first, second] = std::minmax({leaderOf(a), leaderOf(b)});
  leaders_[second] = first;
  boxes_[first] = united(boxes_[first], boxes_[second]);
}

std::vector<Rect> BoxGroups::boxes() const {
  std::vector<Rect> found;
  for (int i = 0; i < std::ssize(leaders_); ++i) {
    if (leaders_[i] == i) found.push_back(boxes_[i]);
  }
  return found;
}

std::vector<std::vector<int>> BoxGroups::list() {
  std::vector<std::vector<int>> groups(leaders_.size());
  for (int i = 0; i < std::ssize(leaders_); ++i) groups[leaderOf(i)].push_back(i);
  std::erase_if(groups, [](const std::vector<int>& group) { return group.empty(); });
  return groups;
}

}  // namespace fb
