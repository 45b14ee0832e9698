#pragma once

#include <flipbook/flipbook.hpp>

#include "model/project.hpp"

namespace fb {

/// Where a clip's frames lie along the timeline, and what is under a point of it.
class TimelineLayout {
 public:
  struct Place {
    int frame = 0;
    Flicks into{};
  };

  /// `left` is where time 0 is.
  TimelineLayout(const Motion& motion, float left, float pixelsPerMillisecond);
  /// Returns a scale that fits the clip into `width`, unless its frames would get too narrow to see. `unit` is pixels
  /// per unit of layout.
  static float fittingScale(const Motion& motion, float width, float unit);

  int count() const { return static_cast<int>(starts_.size()) - 1; }
  float scale() const { return scale_; }
  Flicks start(int frame) const { return starts_[frame]; }  ///< Frame `count()` gives the clip's end.
  float x(Flicks time) const;
  float edge(int frame) const { return x(starts_[frame]); }
  Flicks timeAt(float x) const;

  /// `x` is clamped to the clip, which must have a frame.
  Place placeAt(float x) const;
  std::optional<int> frameAt(float x) const;
  /// Returns the frame whose right edge is within `reach`. The reach is shorter on a narrow frame.
  std::optional<int> edgeAt(float x, float reach) const;
  /// Returns the nearest gap between frames, from 0 to `count()`.
  int gapAt(float x) const;
  /// Returns the playhead's x. It moves leftward through frames that play in reverse.
  float playhead(const flipbook::Player& player) const;

 private:
  std::vector<Flicks> starts_;
  float left_;
  float scale_;
};

}  // namespace fb
