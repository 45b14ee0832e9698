#pragma once

#include <flipbook/descriptor.hpp>

#include <utility>
#include <vector>

#include "check/rule_parts/index_set.hpp"

namespace fb {

/// Indices that each have a value. It finds all whose value meets a comparison without looking at each.
class Ranking {
 public:
  /// Each entry is a value and its index.
  using Entries = std::vector<std::pair<double, int>>;

  Ranking() = default;
  /// `size` is that of the sets which it gives. An index without an entry is in none of them.
  Ranking(Entries entries, std::size_t size);

  const IndexSet& all() const { return below_.back(); }
  IndexSet where(flipbook::Test::Op op, double threshold) const;

 private:
  std::vector<double> values_;   ///< Each value once, rising.
  std::vector<IndexSet> below_;  ///< For each of `values_`, the indices with a lower value; then all indices.
};

}  // namespace fb
