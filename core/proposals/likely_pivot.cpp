#include "proposals/likely_pivot.hpp"

#include "proposals/body.hpp"

namespace fb {

std::vector<CellRef> enoughCellsToStandOn(std::span<const CellRef> cells) {
  constexpr std::size_t most = 96;
  std::vector<CellRef> some;
  for (std::size_t i = 0; i < cells.size(); i += 1 + (cells.size() / most)) some.push_back(cells[i]);
  return some;
}

std::optional<PivotPlace> findPlaceOfFeet(const Project& project, const SheetPixels& pixels,
                                          std::span<const CellRef> cells) {
  const auto wholeBottomCentre = [](Size size) { return toFloat(Point{size.w / 2, size.h}); };
  std::vector<FramePicture> pictures;
  pictures.reserve(cells.size());
  for (const CellRef cell : cells) {
    const Frame frame{.cell = cell, .pivot = wholeBottomCentre(cellSize(project, cell))};
    pictures.emplace_back(project, pixels, Motion{}, frame);
  }
  const auto feet = findStandingPoint(pictures);
  if (!feet) return {};
  const Size size = cellSize(project, cells.front());
  return fromBottomCentre(*feet + wholeBottomCentre(size), size);
}

bool hasChosenPivot(const Project& project, const Clip& clip) {
  return clip.motion.pivot || std::ranges::any_of(clip.motion.frames, [&](const Frame& frame) {
           const Sheet& sheet = *project.findSheet(frame.cell.sheet);
           const FreeCell* cell = findFreeCell(sheet, frame.cell.key);
           return frame.pivot || sheet.pivot || (cell != nullptr && cell->pivot);
         });
}

std::optional<PivotPlace> findLikelyPivot(const Project& project, const SheetPixels& pixels, const Clip& resting) {
  if (hasChosenPivot(project, resting)) return {};
  std::vector<CellRef> cells(resting.motion.frames.size());
  std::ranges::transform(resting.motion.frames, cells.begin(), &Frame::cell);
  const auto feet = findPlaceOfFeet(project, pixels, enoughCellsToStandOn(cells));
  if (!feet) return {};
  constexpr float leastGap = 3;
  const PointF cell = toFloat(cellSize(project, cells.front()));
  const bool floats = -*feet->y > std::max(leastGap, cell.y / 16);
  const bool standsAside = std::abs(*feet->x) > std::max(leastGap, cell.x / 8);
  return floats || standsAside ? feet : std::nullopt;
}

}  // namespace fb
