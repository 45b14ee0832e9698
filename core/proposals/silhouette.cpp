#include "proposals/silhouette.hpp"

#include "base/cancellation.hpp"
#include "base/rects.hpp"

namespace fb {

void Silhouette::set(int x, int y) {
  rows_[y][x] = true;
  bounds_ = united(bounds_, Rect{x, y, 1, 1});
}

void Silhouette::add(const Silhouette& other) {
  for (int y = 0; y < side; ++y) rows_[y] |= other.rows_[y];
  bounds_ = united(bounds_, other.bounds_);
}

int Silhouette::dots() const { return dotsIn(bounds_); }

int Silhouette::dotsIn(Rect area) const {
  area = intersection(area, bounds_);
  std::size_t count = 0;
  for (int y = area.y; y < bottomOf(area); ++y) count += ((rows_[y] >> area.x) << (side - area.w)).count();
  return static_cast<int>(count);
}

PointF Silhouette::centre() const {
  Point sum;
  for (int x = bounds_.x; x < rightOf(bounds_); ++x) sum.x += x * dotsIn({x, 0, 1, side});
  for (int y = bounds_.y; y < bottomOf(bounds_); ++y) sum.y += y * dotsIn({0, y, side, 1});
  return toFloat(sum) * (1.0F / static_cast<float>(std::max(1, dots())));
}

double Silhouette::differenceFrom(const Silhouette& other, int firstRow, int endRow) const {
  const Rect rows = intersection(united(bounds_, other.bounds_), Rect{0, firstRow, side, endRow - firstRow});
  std::size_t different = 0, either = 0;
  for (int y = rows.y; y < bottomOf(rows); ++y) {
    different += (rows_[y] ^ other.rows_[y]).count();
    either += (rows_[y] | other.rows_[y]).count();
  }
  return either == 0 ? 0 : static_cast<double>(different) / static_cast<double>(either);
}

SilhouetteScale::SilhouetteScale(Rect extent)
    : corner_{extent.x, extent.y}, pixelsPerDot_(1 + ((std::max({1, extent.w, extent.h}) - 1) / Silhouette::side)) {}

Silhouette SilhouetteScale::trace(const FramePicture& picture) const {
  const Rect ink = picture.bounds();
  Silhouette silhouette;
  if (isEmpty(ink)) return silhouette;
  const auto dotsOver = [&](int from, int length, int corner) {
    return std::pair(std::max(0, (from - corner) / pixelsPerDot_),
                     std::min(Silhouette::side - 1, (from + length - 1 - corner) / pixelsPerDot_));
  };
  const auto [left, right] = dotsOver(ink.x, ink.w, corner_.x);
  const auto [top, bottom] = dotsOver(ink.y, ink.h, corner_.y);
  const int middle = pixelsPerDot_ / 2;
  for (int y = top; y <= bottom; ++y) {
    checkpoint(Silhouette::side);
    for (int x = left; x <= right; ++x) {
      const Rect dot = toPixels({x, y, 1, 1});
      if (picture.at(dot.x + middle, dot.y + middle).a >= solidInkAlpha) silhouette.set(x, y);
    }
  }
  return silhouette;
}

Silhouettes SilhouetteScale::trace(std::span<const FramePicture> pictures) const {
  Silhouettes silhouettes;
  silhouettes.reserve(pictures.size());
  for (const FramePicture& picture : pictures) silhouettes.push_back(trace(picture));
  return silhouettes;
}

Rect SilhouetteScale::toPixels(Rect dots) const {
  return {corner_.x + (dots.x * pixelsPerDot_), corner_.y + (dots.y * pixelsPerDot_), dots.w * pixelsPerDot_,
          dots.h * pixelsPerDot_};
}

std::vector<FramePicture> picturesOf(const Project& project, const SheetPixels& pixels, const Motion& motion) {
  std::vector<FramePicture> pictures;
  pictures.reserve(motion.frames.size());
  for (const Frame& frame : motion.frames) pictures.emplace_back(project, pixels, motion, frame);
  return pictures;
}

Rect extentOf(std::span<const FramePicture> pictures) {
  Rect extent;
  for (const FramePicture& picture : pictures) extent = united(extent, picture.bounds());
  return extent;
}

Silhouette overlaid(const Silhouettes& silhouettes) {
  Silhouette all;
  for (const Silhouette& each : silhouettes) all.add(each);
  return all;
}

}  // namespace fb
