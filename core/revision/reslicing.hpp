// Slices a revised image so that as many of the old drawings as possible are found.
#pragma once

#include "model/project.hpp"
#include "revision/matching.hpp"

namespace fb {

struct FoundDrawing {
  CellKey from;
  std::optional<CellKey> to;
  Evidence by = Evidence::None;
  Likeness likeness;
};

struct Reslicing {
  Sheet sheet;
  std::vector<FoundDrawing> drawings;  ///< One for each that clips use.
  std::vector<int> outgrown;           ///< The ids of the free cells whose drawings reach past them.
};

/// Tries the old slicing, the old grid with other cell sizes and margins, and the detected slicings. The sheet
/// that it returns lists the drawings that are new.
Reslicing reslice(const Sheet& old, const Bitmap& pixels);

}  // namespace fb
