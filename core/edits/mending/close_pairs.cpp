#include "edits/mending/close_pairs.hpp"

#include "base/box_index.hpp"

namespace fb {

void forEachClosePair(std::span<const Rect> boxes, int reach, const std::function<void(ClosePair)>& visit) {
  const BoxIndex index({boxes.begin(), boxes.end()});
  for (int i = 0; i < std::ssize(boxes); ++i) {
    for (const int other : index.overlapping(widened(boxes[i], reach))) {
      if (other < i) visit({clearanceBetween(boxes[i], boxes[other]), other, i});
    }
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

BoxGroups::BoxGroups(std::span<const Rect> boxes) : sets_(boxes.size()), boxes_(boxes.begin(), boxes.end()) {}

void BoxGroups::join(int a, int b) {
  const auto [first, second] = std::minmax({sets_.owner(a), sets_.owner(b)});
  sets_.join(first, second);
  boxes_[first] = united(boxes_[first], boxes_[second]);
}

std::vector<Rect> BoxGroups::boxes() {
  std::vector<Rect> found;
  for (int i = 0; i < std::ssize(boxes_); ++i) {
    if (sets_.owner(i) == i) found.push_back(boxes_[i]);
  }
  return found;
}

std::vector<std::vector<int>> BoxGroups::list() {
  std::vector<std::vector<int>> groups(boxes_.size());
  for (int i = 0; i < std::ssize(boxes_); ++i) groups[sets_.owner(i)].push_back(i);
  std::erase_if(groups, [](const std::vector<int>& group) { return group.empty(); });
  return groups;
}

}  // namespace fb
