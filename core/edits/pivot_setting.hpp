// One pivot for many frames, whose cells may differ in size.
#pragma once

#include "model/project.hpp"

namespace fb {

constexpr PointF bottomCentre{0.5F, 1};

/// A pivot that fits a cell of any size.
struct PivotPlace {
  PointF from;                ///< Where it is measured from, in shares of the cell's size. The default is its corner.
  std::optional<float> x, y;  ///< In pixels. Without one, each pivot stays where it is along that axis.

  PointF in(Size cell, PointF now = {}) const;
};

/// Returns the place of a pivot in a cell of that size, measured from the bottom centre.
PivotPlace fromBottomCentre(PointF pivot, Size cell);

/// Sets the pivot of `frames`, or of the whole clip if that is empty. Without a `place`, they inherit one again.
void setClipPivot(Project& project, ClipId clip, const FrameIds& frames, const std::optional<PivotPlace>& place);

/// Sets the pivot that the sheet's frames have unless they, or their clips, have one of their own.
void setSheetPivot(Project& project, SheetId sheet, const std::optional<PivotPlace>& place);

/// Gives every frame that shows the sheet this one pivot, in place of those of its cells, clips and frames. Without a
/// `place`, the cells' own pivots hold again.
void setOnePivot(Project& project, SheetId sheet, const std::optional<PivotPlace>& place);

}  // namespace fb
