#pragma once

#include <numeric>
#include <vector>

namespace fb {

/// Numbered items that are joined into sets. Each set is known by one of its items, its owner.
class UnionFind {
 public:
  explicit UnionFind(std::size_t items) : owners_(items) { std::iota(owners_.begin(), owners_.end(), 0); }

  int owner(int item) {
    while (owners_[item] != item) item = owners_[item] = owners_[owners_[item]];
    return item;
  }

  /// The owner of `kept` becomes the owner of both sets.
  void join(int kept, int other) { owners_[owner(other)] = owner(kept); }

 private:
  std::vector<int> owners_;
};

}  // namespace fb
