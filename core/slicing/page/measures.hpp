// Ways to turn sizes and counts into evidence.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/colour.hpp"

namespace fb {

/// The differences of red, green and blue, added.
inline int colourChange(Rgba a, Rgba b) { return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b); }

inline float asNumber(bool fact) { return fact ? 1 : 0; }

/// It is kept within bounds, so that a sheet unlike any that was fitted cannot give an extreme value.
inline float logRatio(float a, float b) { return std::clamp(std::log(a / b), -6.f, 6.f); }

/// Takes pairs of a value and its weight; at least one.
inline float weightedMedian(std::vector<std::pair<float, float>> values) {
  std::ranges::sort(values);
  float rest = 0;
  for (const auto& [value, weight] : values) rest += weight / 2;
  for (const auto& [value, weight] : values) {
    rest -= weight;
    if (rest <= 0) return value;
  }
  return values.back().first;
}

template <class Items, class Measure>
float meanOf(const Items& items, Measure measure) {
  float sum = 0;
  for (const auto& item : items) sum += static_cast<float>(measure(item));
  return sum / std::max<std::size_t>(1, items.size());
}

/// The mean of what `measure` says of each item and the next.
template <class Items, class Measure>
float meanOfPairs(const Items& items, Measure measure) {
  float sum = 0;
  for (std::size_t i = 1; i < items.size(); ++i)
    sum += static_cast<float>(measure(items[i - 1], items[i])) / (items.size() - 1);
  return sum;
}

/// How unequal positive amounts are: the standard deviation of their logarithms.
template <class Items, class Amount>
float spreadOf(const Items& items, Amount amount) {
  double mean = 0, meanSquare = 0;
  for (const auto& item : items) {
    const double value = std::log(static_cast<double>(amount(item)));
    mean += value / items.size();
    meanSquare += value * value / items.size();
  }
  return std::sqrt(std::max(0.0, meanSquare - (mean * mean)));
}

}  // namespace fb
