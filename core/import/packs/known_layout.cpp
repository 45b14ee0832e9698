#include "import/packs/known_layout.hpp"

#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "edits/frame_edits.hpp"
#include "import/packs/layout_families.hpp"

namespace fb {

std::optional<KnownLayout> recogniseLayout(const Bitmap& pixels, const Path& file) {
  if (auto layout = recogniseLiberatedPixelCup(pixels, file)) return layout;
  return recogniseRpgMaker(pixels, file);
}

std::optional<KnownLayout> layoutOfSheet(const Sheet& sheet, const Bitmap& pixels) {
  if (!sheet.grid || !sheet.freeCells.empty() || sheet.size != pixels.size()) return std::nullopt;
  auto layout = recogniseLayout(pixels, sheet.image);
  return layout && layout->grid == sheet.grid ? layout : std::nullopt;
}

std::optional<KnownLayout> insistedLayoutOfSheet(const Sheet& sheet, const Bitmap& pixels) {
  if (auto layout = layoutOfSheet(sheet, pixels)) return layout;
  return sheet.grid && sheet.freeCells.empty() ? rpgMakerLayoutOfGrid(pixels, *sheet.grid) : std::nullopt;
}

void addLayoutClips(Project& project, SheetId sheet, const KnownLayout& layout) {
  std::string prefix;
  if (project.sheets.size() > 1 && !layout.isOneAction) {
    prefix = utf8(project.findSheet(sheet)->image.stem()) + "_";
    prefix.erase(0, prefix.find_first_not_of("$!"));
  }
  for (const LayoutAction& action : layout.actions) {
    const auto cellsOfRow = [&](int row) {
      std::vector<CellRef> cells;
      cells.reserve(action.columns.size());
      for (const int column : action.columns) cells.push_back({sheet, {row, column}});
      return cells;
    };
    std::vector<DirectionCells> directions;
    directions.reserve(action.facings.size());
    for (int row = action.row; const Facing facing : action.facings) directions.push_back({facing, cellsOfRow(row++)});
    // The list shows a set by its first clip, and a figure is best known from the front.
    std::ranges::stable_partition(directions, [](const DirectionCells& each) { return each.facing == Facing::Down; });
    const std::size_t first = project.clips.size();
    if (directions.empty()) {
      addClip(project, prefix + action.name, cellsOfRow(action.row));
    } else {
      addDirectionSet(project, prefix + action.name, directions);
    }
    for (Shared<Clip>& clip : std::span(project.clips).subspan(first)) {
      Motion& motion = clip.edit().motion;
      motion.repeat = action.once ? 1 : 0;
      motion.playOrder = action.playOrder;
      setFrameTime(motion, allFrameIds(motion), action.frameTime);
    }
  }
}

}  // namespace fb
