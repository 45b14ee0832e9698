// What the ink outside the followed cells is: a drawing that has grown, a new drawing, or something left out on
// purpose.
#pragma once

#include "revision/cell_following.hpp"

namespace fb {

struct GrownCells {
  std::vector<FreeCell> cells;  ///< Without those whose drawings are gone.
  std::vector<Rect> uncovered;  ///< Drawings about as large as the others, which no cell holds.
  std::vector<int> outgrown;    ///< The ids of the cells that kept their shape, though ink runs over their edge.
};

/// A cell grows only where the ink beyond it is known to be new, or its drawing has a new shape.
GrownCells growCells(FollowedCells followed, const Sheet& old, const Bitmap& pixels);

}  // namespace fb
