#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace fb {

/// Returns the value that more than half of `values` have, if there is one.
template <class T>
std::optional<T> majorityOf(const std::vector<T>& values) {
  const T* leader = nullptr;
  int lead = 0;
  for (const T& value : values) {
    if (lead == 0) leader = &value;
    lead += value == *leader ? 1 : -1;
  }
  if (leader == nullptr || 2 * std::ranges::count(values, *leader) <= std::ssize(values)) return std::nullopt;
  return *leader;
}

}  // namespace fb
