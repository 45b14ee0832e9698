// The middle of some numbers, found without sorting them all.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace fb {

/// The number that would stand at `index` if they were sorted.
template <class Number>
Number nthSmallest(std::vector<Number> numbers, std::size_t index) {
  std::nth_element(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(index), numbers.end());
  return numbers[index];
}

/// Takes at least one item. Of an even count, it is the greater of the two in the middle.
template <class Item, class Measure = std::identity>
auto medianOf(const std::vector<Item>& items, Measure measure = {}) {
  std::vector<std::decay_t<std::invoke_result_t<Measure, const Item&>>> numbers;
  numbers.reserve(items.size());
  for (const Item& item : items) numbers.push_back(std::invoke(measure, item));
  return nthSmallest(std::move(numbers), items.size() / 2);
}

}  // namespace fb
