// The solid ink of frames, small enough to compare many of them at once.
#pragma once

#include <array>
#include <bitset>
#include <span>
#include <vector>

#include "model/frame_picture.hpp"

namespace fb {

constexpr int solidInkAlpha = 128;  ///< Soft shadows and glows are fainter.

/// A square of dots, each of which is solid or not.
class Silhouette {
 public:
  static constexpr int side = 128;

  bool at(int x, int y) const { return x >= 0 && y >= 0 && x < side && y < side && rows_[y][x]; }
  void set(int x, int y);
  void add(const Silhouette& other);

  Rect bounds() const { return bounds_; }
  int dots() const;
  int dotsIn(Rect area) const;
  PointF centre() const;
  /// Returns the share of their dots, within those rows, that only one of the two has. It is 0 if they have none.
  double differenceFrom(const Silhouette& other, int firstRow = 0, int endRow = side) const;

 private:
  std::array<std::bitset<side>, side> rows_{};
  Rect bounds_;
};

using Silhouettes = std::vector<Silhouette>;

/// Takes the silhouettes of frames at one scale, with their pivots in one place. A dot is one pixel, unless the frames
/// are too large for that.
class SilhouetteScale {
 public:
  /// `extent` is round the ink of all the frames, relative to their pivots.
  explicit SilhouetteScale(Rect extent);

  Silhouette trace(const FramePicture& picture) const;
  Silhouettes trace(std::span<const FramePicture> pictures) const;
  /// Converts dots to pixels, relative to the pivot.
  Rect toPixels(Rect dots) const;

 private:
  Point corner_;
  int pixelsPerDot_ = 1;
};

std::vector<FramePicture> picturesOf(const Project& project, const SheetPixels& pixels, const Motion& motion);
/// Returns the rectangle round the ink of all the pictures.
Rect extentOf(std::span<const FramePicture> pictures);
Silhouette overlaid(const Silhouettes& silhouettes);

}  // namespace fb
