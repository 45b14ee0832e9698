#include "edits/steady.hpp"

#include "base/median.hpp"
#include "edits/free_cells.hpp"
#include "model/ids.hpp"

namespace fb {
namespace {

std::optional<PointF> centreOfMass(const Bitmap& pixels, Rect cell) {
  const Rect ink = inkBounds(pixels, cell);
  double sumX = 0, sumY = 0, mass = 0;
  for (int y = ink.y; y < ink.y + ink.h; ++y) {
    for (int x = ink.x; x < ink.x + ink.w; ++x) {
      const double weight = pixels.at(x, y).a;
      sumX += weight * (x - cell.x + 0.5);
      sumY += weight * (y - cell.y + 0.5);
      mass += weight;
    }
  }
  if (mass == 0) return {};
  return PointF{static_cast<float>(sumX / mass), static_cast<float>(sumY / mass)};
}

PointF applyFrameFlips(const Frame& frame, PointF offset) {
  return {frame.flipX ? -offset.x : offset.x, frame.flipY ? -offset.y : offset.y};
}

PointF middleOffset(const std::vector<std::pair<FrameId, PointF>>& offsets) {
  return {medianOf(offsets, [](const auto& entry) { return entry.second.x; }),
          medianOf(offsets, [](const auto& entry) { return entry.second.y; })};
}

}  // namespace

std::optional<PointF> findAnchor(const Project& project, const SheetPixels& pixels, CellRef cell, Anchor anchor) {
  const auto rect = cellRect(project, cell);
  if (!rect || !pixels.contains(cell.sheet)) return {};
  return (anchor == Anchor::Feet ? findFeet : centreOfMass)(*pixels.at(cell.sheet), *rect);
}

void steadyFrames(Project& project, const SheetPixels& pixels, ClipId clip, const FrameIds& frames, Anchor anchor) {
  Motion* motion = project.editMotion(clip);
  if (!motion) return;
  std::vector<std::pair<FrameId, PointF>> offsets;
  for (const Frame& frame : copyFrames(*motion, frames)) {
    if (const auto at = findAnchor(project, pixels, frame.cell, anchor)) {
      offsets.emplace_back(frame.id, applyFrameFlips(frame, *at - pivotOf(project, *motion, frame)));
    }
  }
  if (offsets.empty()) return;
  const PointF middle = middleOffset(offsets);
  for (const auto& [id, offset] : offsets) {
    Frame& frame = *findById(motion->frames, id);
    const PointF stray = toFloat(rounded(offset - middle));
    if (stray != PointF{}) frame.pivot = pivotOf(project, *motion, frame) + applyFrameFlips(frame, stray);
  }
}

}  // namespace fb
