#pragma once

#include "slicing/page/pieces.hpp"

namespace fb {

/// Pieces in numbered groups. At first, each is a group of its own.
class Grouping {
 public:
  explicit Grouping(Pieces pieces);

  std::size_t count() const { return groups_.size(); }
  /// Moves the pieces of `other`, which is left empty. `odds` says how sure that is.
  void join(int kept, int other, float odds);
  /// Where a small piece makes its group's box reach into that of another, and fits there, it moves to that one.
  void returnStrayPieces();
  /// Numbers the groups anew without the empty ones, and returns each as one piece.
  Pieces regroup();

 private:
  using Members = std::vector<int>;

  Rect boxOf(const Members& members) const;
  int pixelsOf(const Members& members) const;

  Pieces all_;
  std::vector<Members> groups_;
};

}  // namespace fb
