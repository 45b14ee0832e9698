// The one way in which a name that is taken gets a number.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace fb {

/// Returns the first of `wanted`, `wanted_2`, `wanted_3` and so on that is not taken.
template <class IsTaken>
std::string firstUnusedName(std::string_view wanted, IsTaken isTaken) {
  std::string name(wanted);
  for (int number = 2; isTaken(name); ++number) name = std::string(wanted) + '_' + std::to_string(number);
  return name;
}

/// The same, where the names that are taken are those of `items`.
template <class Items>
std::string nameUnusedAmong(const Items& items, std::string_view wanted) {
  return firstUnusedName(wanted, [&](const std::string& name) {
    return std::ranges::any_of(items, [&](const auto& item) { return item.name == name; });
  });
}

}  // namespace fb
