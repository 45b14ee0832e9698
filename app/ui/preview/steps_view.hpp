#pragma once

#include "edits/root_motion.hpp"
#include "ui/panel/canvas.hpp"

namespace fb {

/// Lays the selected clip's frames out over the ground, where root motion puts them. Each has a row with a numbered pin
/// under the ground, as the drawings overlap. Dragging a frame or its pin changes its move.
class StepsView {
 public:
  /// Updates `canvas`, and draws all but the backdrop.
  void draw(Ui& ui, Canvas& canvas, RectF area);

 private:
  struct Placed {
    TravelStep step;
    PointF at, move;
  };
  struct Grab {
    int index = 0;  ///< Into `steps_`.
    PointF at;
    bool byPin = false;
  };

  void layOut(const Editor& editor);
  void chooseRows(const Editor& editor, int room);
  RectF pictureBounds(const Ui& ui) const;
  std::optional<Grab> grabAt(const Ui& ui, const Canvas& canvas, RectF rows) const;
  /// Returns how far the layout must be shifted to keep the dragged frame under the pointer.
  PointF useCanvas(Ui& ui, const Canvas& canvas, RectF rows);
  void drawFrames(const Ui& ui, const Camera& camera) const;
  void drawRows(const Camera& camera, RectF rows) const;

  std::vector<Placed> steps_;
  bool firstIsAnchored_ = false;  ///< The first frame's move is the step that closes the loop, so it stands at 0.
  int current_ = 0;
  int firstRow_ = 0, rowCount_ = 0;
  std::optional<Grab> grab_;
  PointF shownDrag_;  ///< The drag that the project already holds, which is one frame behind the pointer.
};

}  // namespace fb
