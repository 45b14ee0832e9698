#include "model/frame_picture.hpp"

#include "base/cancellation.hpp"

namespace fb {

FramePicture::FramePicture(const Project& project, const SheetPixels& pixels, const Motion& motion, const Frame& frame)
    : flipX_(frame.flipX), flipY_(frame.flipY) {
  const auto cell = cellRect(project, frame.cell);
  const auto sheet = pixels.find(frame.cell.sheet);
  if (!cell || sheet == pixels.end() || !sheet->second) return;
  bitmap_ = sheet->second.get();
  ink_ = inkBounds(*bitmap_, *cell);
  if (isEmpty(ink_)) return;
  const PointF corner = toFloat(Point{ink_.x - cell->x, ink_.y - cell->y}) - pivotOf(project, motion, frame);
  const Point placed = floored({flipX_ ? -corner.x - ink_.w : corner.x, flipY_ ? -corner.y - ink_.h : corner.y});
  bounds_ = {placed.x, placed.y, ink_.w, ink_.h};
}

Rgba FramePicture::at(int x, int y) const {
  x -= bounds_.x;
  y -= bounds_.y;
  if (x < 0 || y < 0 || x >= ink_.w || y >= ink_.h) return {};
  const Rgba pixel = bitmap_->at(ink_.x + (flipX_ ? ink_.w - 1 - x : x), ink_.y + (flipY_ ? ink_.h - 1 - y : y));
  return pixel.a == 0 ? Rgba{} : pixel;
}

const Motion* startingMotion(const Project& project) {
  const State* start = project.machine->findState(project.machine->start);
  const Clip* clip = start != nullptr ? project.findClip(start->clip) : nullptr;
  if (clip == nullptr && !project.clips.empty()) clip = &*project.clips.front();
  return clip != nullptr && !project.motionOf(*clip).frames.empty() ? &project.motionOf(*clip) : nullptr;
}

double agreement(const FramePicture& a, const FramePicture& b, Point shift) {
  const Rect area =
      united(a.bounds(), Rect{b.bounds().x + shift.x, b.bounds().y + shift.y, b.bounds().w, b.bounds().h});
  double same = 0, inked = 0;
  for (int y = area.y; y < area.y + area.h; ++y) {
    checkpoint(area.w);
    for (int x = area.x; x < area.x + area.w; ++x) {
      const Rgba first = a.at(x, y), second = b.at(x - shift.x, y - shift.y);
      if (first.a == 0 && second.a == 0) continue;
      ++inked;
      if (first == second) ++same;
    }
  }
  return inked == 0 ? 0 : same / inked;
}

}  // namespace fb
