#pragma once

#include "base/box_index.hpp"
#include "model/sheet.hpp"

namespace fb {

/// The ink that a sheet has in no cell, and has not set aside.
class LooseInk {
 public:
  LooseInk(const Sheet& sheet, const Bitmap& pixels) : sheet_(sheet), pixels_(pixels), index_(sheet.setAside) {}

  /// Returns the box round that of `area`, or an empty one.
  Rect within(Rect area) const {
    area = isEmpty(area) ? Rect{} : inkBounds(pixels_, area);
    if (isEmpty(area)) return {};
    Bitmap rest = pixels_.cropped(area);
    const auto cover = [&](Rect held) { rest.fill(shifted(intersection(held, area), {-area.x, -area.y}), {}); };
    for (const CellKey key : cellsTouching(sheet_, area)) cover(*cellRect(sheet_, key));
    for (const int i : index_.overlapping(area)) cover(sheet_.setAside[i]);
    const Rect ink = inkBounds(rest, rest.bounds());
    return isEmpty(ink) ? Rect{} : shifted(ink, {area.x, area.y});
  }

  /// Returns a box for each side of `hole` on which `area` has some.
  std::vector<Rect> around(Rect hole, Rect area) const {
    const Rect in = overlap(hole, area) ? intersection(hole, area) : Rect{area.x, area.y, 0, 0};
    std::vector<Rect> boxes{within({area.x, area.y, in.x - area.x, area.h}),
                            within({rightOf(in), area.y, rightOf(area) - rightOf(in), area.h}),
                            within({in.x, area.y, in.w, in.y - area.y}),
                            within({in.x, bottomOf(in), in.w, bottomOf(area) - bottomOf(in)})};
    std::erase_if(boxes, isEmpty<Rect>);
    return boxes;
  }

 private:
  const Sheet& sheet_;
  const Bitmap& pixels_;
  BoxIndex index_;
};

}  // namespace fb
