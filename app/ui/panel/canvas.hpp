#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// A view of a picture that zooms at the pointer and pans. It fits the picture until the user moves it.
class Canvas {
 public:
  /// Art is fitted at a zoom that keeps its pixels crisp.
  enum class Content : std::uint8_t { Diagram, Art };
  explicit Canvas(Content content = Content::Diagram) : content_(content) {}

  /// Makes `area` the last ImGui item, and leaves its left button to the caller. `picture` is fitted into `fitInto`.
  /// Zoom commands go to the canvas under the pointer, or else to the one with `isMain`.
  void update(Ui& ui, RectF area, RectF picture, RectF fitInto, bool isMain);
  void fit() { moved_ = false; }
  /// Stops fitting the picture, as if the user had moved it.
  void stopFitting() { moved_ = true; }
  /// Draws the percentage, which fits the picture when clicked, between the two zoom buttons.
  void zoomControls(bool withButtons = true);
  static float zoomControlsWidth(bool withButtons = true);

  const Camera& camera() const { return camera_; }
  PointF pointer() const { return camera_.toPicture(mouse()); }
  /// Returns where the left button went down, in the picture's coordinates.
  PointF pressedAt() const { return pressedAt_; }
  bool isFitting() const { return !moved_ && !held_; }
  void panBy(PointF pixels) {
    camera_.origin = camera_.origin + pixels;
    moved_ = true;
  }
  bool hovered() const { return hovered_; }
  bool pressed() const { return pressed_; }
  bool held() const { return held_; }
  bool dragging() const { return held_ && dragged_; }
  /// These are true in the frame in which the left button comes up: `dropped` after a drag, `clicked` without one.
  bool dropped() const { return released_ && dragged_; }
  bool clicked() const { return released_ && !dragged_; }
  bool rightClicked() const { return rightClicked_; }

  float largestFit = 32;

 private:
  void zoom(PointF at, int steps);
  void followButtons();

  Content content_;
  Camera camera_;
  RectF area_;
  PointF pressedAt_;
  float wheel_ = 0;
  bool moved_ = false;
  bool hovered_ = false, pressed_ = false, held_ = false, dragged_ = false, released_ = false, rightClicked_ = false;
};

}  // namespace fb
