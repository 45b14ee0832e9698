// A frame's pixels as they show: mirrored, and placed by the pivot.
#pragma once

#include "model/project.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

class FramePicture {
 public:
  FramePicture(const Project& project, const SheetPixels& pixels, const Motion& motion, const Frame& frame);

  /// False if its cell or its image is gone.
  bool exists() const { return bitmap_ != nullptr; }
  /// The rectangle around its ink, relative to the pivot. It ignores the clip's mirroring, which all frames share.
  Rect bounds() const { return bounds_; }
  /// Transparent black where there is no ink.
  Rgba at(int x, int y) const;

 private:
  const Bitmap* bitmap_ = nullptr;
  Rect ink_, bounds_;
  bool flipX_ = false, flipY_ = false;
};

/// Returns the motion of the start state, or else of the first clip. It is null if that has no frames.
const Motion* startingMotion(const Project& project);

/// Returns the fraction of ink in which two pictures agree, once `b` is moved by `shift`. It is 0 without ink.
double agreement(const FramePicture& a, const FramePicture& b, Point shift = {});

}  // namespace fb
