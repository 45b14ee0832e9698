// Mirrors and adds up the moves of frames.
#pragma once

#include <flipbook/descriptor.hpp>

#include <cmath>

namespace flipbook {

/// A frame's move under the frame's, the clip's and the player's flips. Taking it from 0 never gives a negative zero.
inline Move mirroredMove(const Clip& clip, const Frame& frame, bool flipX = false, bool flipY = false) {
  return {flipX != (clip.flipX != frame.flipX) ? 0 - frame.move.x : frame.move.x,
          flipY != (clip.flipY != frame.flipY) ? 0 - frame.move.y : frame.move.y};
}

/// Counts whole millionths of a pixel. Doubles hold those exactly up to 9e9 pixels, and cannot overflow beyond that.
class MoveSum {
 public:
  MoveSum& add(Move move, std::int64_t times = 1) {
    x_ += std::round(move.x * scale) * static_cast<double>(times);
    y_ += std::round(move.y * scale) * static_cast<double>(times);
    return *this;
  }
  Move total() const { return {x_ / scale, y_ / scale}; }

 private:
  static constexpr double scale = 1e6;
  double x_ = 0, y_ = 0;
};

}  // namespace flipbook
