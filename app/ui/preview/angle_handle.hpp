// The handle that turns the selected point.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

struct AngleHandle {
  Mark mark;
  PointF pin, knob;  ///< In the view.

  /// There is none unless a point is selected and the shown frame has it.
  static std::optional<AngleHandle> of(const Editor& editor, const Camera& camera);

  bool isUnder(PointF pointer) const { return contains(around(knob, px(8)), pointer); }
  void draw(bool lit) const;
  /// Turns the point toward the pointer, on the active frames. Shift snaps the angle.
  void drag(Ui& ui) const;
};

}  // namespace fb
