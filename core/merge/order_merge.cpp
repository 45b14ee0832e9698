#include "merge/order_merge.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace fb {
namespace {

using KeyPositions = std::unordered_map<std::string_view, std::size_t>;

KeyPositions positionsOf(const ItemKeys& keys) {
  KeyPositions positions;
  for (const std::string& key : keys) positions.emplace(key, positions.size());
  return positions;
}

/// Where an item is in each version.
using ItemPlaces = Versions<std::size_t>;

bool comesBefore(const ItemPlaces& a, const ItemPlaces& b) {
  const bool was = a.base < b.base;
  const bool swapped = (a.ours < b.ours) != was || (a.theirs < b.theirs) != was;
  return was != swapped;
}

/// Sorts by `comesBefore`, and returns false if that runs in a circle.
bool sortByBothSides(std::span<ItemPlaces> items) {
  const auto isUnmovedIn = [&](auto side) { return std::ranges::is_sorted(items, {}, side); };
  if (isUnmovedIn(&ItemPlaces::ours) || isUnmovedIn(&ItemPlaces::theirs)) {
    std::ranges::sort(items, comesBefore);
    return true;
  }
  constexpr std::size_t mostToCompareInPairs = 10'000;
  if (items.size() > mostToCompareInPairs) return false;
  std::vector<std::optional<ItemPlaces>> ranked(items.size());
  for (const ItemPlaces& item : items) {
    auto& slot =
        ranked[std::ranges::count_if(items, [&](const ItemPlaces& other) { return comesBefore(other, item); })];
    if (slot) return false;
    slot = item;
  }
  std::ranges::transform(ranked, items.begin(), [](const auto& slot) { return *slot; });
  return true;
}

/// Orders the items that all three versions have.
MergedOrder orderOfKept(const Versions<ItemKeys>& lists) {
  const KeyPositions ours = positionsOf(lists.ours), theirs = positionsOf(lists.theirs);
  std::vector<ItemPlaces> items;
  for (std::size_t i = 0; i < lists.base.size(); ++i) {
    const std::string& key = lists.base[i];
    if (ours.contains(key) && theirs.contains(key)) items.push_back({i, ours.at(key), theirs.at(key)});
  }
  MergedOrder order{.conflicting = !sortByBothSides(items)};
  if (order.conflicting) std::ranges::sort(items, {}, &ItemPlaces::ours);
  for (const ItemPlaces& item : items) order.keys.push_back(lists.base[item.base]);
  return order;
}

}  // namespace

MergedOrder mergeOrder(const Versions<ItemKeys>& lists) {
  MergedOrder order = orderOfKept(lists);
  const ItemKeys kept = std::move(order.keys);
  const KeyPositions keptPositions = positionsOf(kept);

  // The other items go in the gaps: the first gap is before all kept items, and the last one is after them.
  std::vector<ItemKeys> gaps(kept.size() + 2);
  std::unordered_set<std::string_view> placed;
  for (const ItemKeys* side : {&lists.ours, &lists.theirs}) {
    std::size_t gap = 0, keptSeen = 0;
    for (const std::string& key : *side) {
      if (const auto found = keptPositions.find(key); found != keptPositions.end()) {
        gap = ++keptSeen == kept.size() ? gaps.size() - 1 : found->second + 1;
      } else if (placed.insert(key).second) {
        gaps[gap].push_back(key);
      }
    }
  }
  order.keys.clear();
  for (std::size_t gap = 0; gap < gaps.size(); ++gap) {
    order.keys.insert(order.keys.end(), gaps[gap].begin(), gaps[gap].end());
    if (gap < kept.size()) order.keys.push_back(kept[gap]);
  }
  return order;
}

}  // namespace fb
