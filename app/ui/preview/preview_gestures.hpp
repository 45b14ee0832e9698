#pragma once

#include <variant>

#include "editor/geometry/rect_drag.hpp"
#include "edits/marks.hpp"
#include "ui/panel/canvas.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// What the pointer does in the preview: place and shape boxes, place and turn points, drag the pivot, and nudge the
/// frame.
class PreviewGestures {
 public:
  /// Returns the camera to draw with. It follows a dragged pivot, so that the art stays still.
  Camera update(Ui& ui, const Canvas& canvas);
  bool onPivot() const { return std::holds_alternative<Pivot>(target_); }

 private:
  struct Pivot {
    PointF shownShift;
  };
  struct Drawing {};
  struct Angle {};
  struct GrabbedMark {
    Mark mark;
    Point edge;  ///< The grabbed edges, as seen on screen.
  };
  using Target = std::variant<std::monostate, Pivot, Drawing, GrabbedMark, Angle>;

  static Target targetAt(const Editor& editor, const Canvas& canvas);
  static void place(Ui& ui, const Canvas& canvas, MarkKind kind);
  static void use(Ui& ui, const Canvas& canvas, const GrabbedMark& held);
  static void use(Ui& ui, const Canvas& canvas, Drawing art);
  static void use(Ui& ui, const Canvas& canvas, Pivot pivot);
  static void use(Ui& ui, const Canvas& canvas, Angle angle);
  static void use(Ui& ui, const Canvas& canvas, std::monostate nothing);

  Target target_;
};

}  // namespace fb
