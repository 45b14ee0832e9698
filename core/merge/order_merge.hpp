// Merges the order of a list whose items have been matched by key.
#pragma once

#include <string>
#include <vector>

#include "merge/versions.hpp"

namespace fb {

using ItemKeys = std::vector<std::string>;

struct MergedOrder {
  ItemKeys keys;             ///< Every key of either side, once.
  bool conflicting = false;  ///< No order has the moves of both sides, so this has ours.
};

/// Two items change places if either side made them. A new item stays after the one that it followed, or at the end.
MergedOrder mergeOrder(const Versions<ItemKeys>& lists);

}  // namespace fb
