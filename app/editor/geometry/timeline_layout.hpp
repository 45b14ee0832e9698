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
  /// A scale at which the clip fits `width` if its frames can still be made out; `unit` is pixels per unit of layout.
  static float fittingScale(const Motion& motion, float width, float unit);

  int count() const { return static_cast<int>(starts_.size()) - 1; }
  float scale() const { return scale_; }
  Flicks start(int frame) const { return starts_[frame]; }  ///< Of frame `count()`, the end.
  float x(Flicks time) const;
  float edge(int frame) const { return x(starts_[frame]); }
  Flicks timeAt(float x) const;

  /// Clamped to the clip, which must have a frame.
  Place placeAt(float x) const;
  std::optional<int> frameAt(float x) const;
  /// The frame whose right edge is within `reach`, or less on a narrow frame.
  std::optional<int> edgeAt(float x, float reach) const;
  /// The nearest gap between frames, from 0 to `count()`.
  int gapAt(float x) const;
  /// Moves leftward through the frames that play in reverse.
  float playhead(const flipbook::Player& player) const;

 private:
  std::vector<Flicks> starts_;
  float left_;
  float scale_;
};

}  // namespace fb
