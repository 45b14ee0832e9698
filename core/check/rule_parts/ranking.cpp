#include "check/rule_parts/ranking.hpp"

#include <algorithm>

namespace fb {

Ranking::Ranking(Entries entries, std::size_t size) : below_{IndexSet(size)} {
  std::ranges::sort(entries);
  for (const auto& [value, index] : entries) {
    if (values_.empty() || values_.back() != value) {
      values_.push_back(value);
      below_.push_back(below_.back());
    }
    below_.back().add(index);
  }
}

IndexSet Ranking::where(flipbook::Test::Op op, double threshold) const {
  const auto [first, last] = std::ranges::equal_range(values_, threshold);
  const IndexSet &less = below_[first - values_.begin()], &lessOrEqual = below_[last - values_.begin()];
  switch (op) {
    using enum flipbook::Test::Op;
    case Equal: return lessOrEqual - less;
    case NotEqual: return (all() - lessOrEqual) | less;
    case Less: return less;
    case LessOrEqual: return lessOrEqual;
    case Greater: return all() - lessOrEqual;
    case GreaterOrEqual: return all() - less;
  }
  std::unreachable();
}

}  // namespace fb
