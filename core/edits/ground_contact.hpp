// Where a clip's drawings touch the ground, and how that shifts from one frame to the next.
#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

/// A distance by which the ink on the ground could have slid back between two frames.
struct FootShift {
  int by = 0;           ///< In the pixels that the character would travel to the right.
  double strength = 0;  ///< 1 if a whole sole fits.
};

/// The soles of a clip's frames, as they are shown: mirrored, and relative to the pivot.
class GroundContact {
 public:
  GroundContact(const Project& project, const SheetPixels& pixels, const Clip& clip);

  /// The height of the character, or 0 if no frame has ink.
  int height() const { return height_; }
  /// Returns the few best ways to lay the soles of one frame on those of the other, the best first.
  std::vector<FootShift> shiftsBetween(int from, int to) const;
  /// True if both frames stand on the same ink in the same place.
  bool standsStill(int from, int to) const;

 private:
  /// One column of ink near the ground.
  struct Touch {
    int x = 0;
    double weight = 0;  ///< 1 on the ground, and quickly less above it.
  };
  using Sole = std::vector<Touch>;  ///< From left to right.

  static double overlap(const Sole& a, const Sole& b);

  std::vector<Sole> soles_;
  int height_ = 0;
  double usualSole_ = 1;  ///< How much a typical frame's sole overlaps itself.
};

}  // namespace fb
