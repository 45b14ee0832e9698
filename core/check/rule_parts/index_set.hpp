#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/cancellation.hpp"

namespace fb {

/// A set of the numbers from 0 up to a size, with a bit for each. It lets a rule work on 64 transitions or samples at a
/// time. Sets that are combined must have the same size. Combining them is a checkpoint, so the rule can be cancelled.
class IndexSet {
 public:
  IndexSet() = default;
  explicit IndexSet(std::size_t size) : words_((size + 63) / 64) {}

  /// The numbers from `first` up to `size`.
  static IndexSet from(std::size_t first, std::size_t size) {
    IndexSet set(size);
    if (first >= size) return set;
    std::fill(set.words_.begin() + (first / 64), set.words_.end(), allBits);
    set.words_[first / 64] &= allBits << (first % 64);
    set.words_.back() &= allBits >> (63 - ((size - 1) % 64));
    return set;
  }

  void add(std::size_t index) { words_[index / 64] |= std::uint64_t{1} << (index % 64); }
  bool has(std::size_t index) const { return (words_[index / 64] >> (index % 64) & 1U) != 0; }
  std::optional<int> lowest() const {
    const auto word = std::ranges::find_if(words_, [](std::uint64_t bits) { return bits != 0; });
    if (word == words_.end()) return std::nullopt;
    return static_cast<int>((word - words_.begin()) * 64) + std::countr_zero(*word);
  }

  IndexSet& operator|=(const IndexSet& other) {
    return combine(other, [](std::uint64_t a, std::uint64_t b) { return a | b; });
  }
  IndexSet& operator&=(const IndexSet& other) {
    return combine(other, [](std::uint64_t a, std::uint64_t b) { return a & b; });
  }
  IndexSet& operator-=(const IndexSet& other) {
    return combine(other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
  }
  friend IndexSet operator|(IndexSet a, const IndexSet& b) { return std::move(a |= b); }
  friend IndexSet operator&(IndexSet a, const IndexSet& b) { return std::move(a &= b); }
  friend IndexSet operator-(IndexSet a, const IndexSet& b) { return std::move(a -= b); }

  /// Visits its numbers in rising order.
  template <class Visit>
  void forEach(Visit visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
        visit(static_cast<int>(word * 64) + std::countr_zero(bits));
    }
  }

 private:
  static constexpr std::uint64_t allBits = ~std::uint64_t{0};
  /// A small set costs more to make than to combine.
  static constexpr std::size_t costOfMaking = 32;

  template <class Combine>
  IndexSet& combine(const IndexSet& other, Combine combineWords) {
    checkpoint(costOfMaking + words_.size());
    std::transform(words_.data(), words_.data() + words_.size(), other.words_.data(), words_.data(), combineWords);
    return *this;
  }

  std::vector<std::uint64_t> words_;
};

}  // namespace fb
