#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/slicing_actions.hpp"
#include "editor/geometry/common_pivot.hpp"
#include "ui/inspector/inspectors.hpp"
#include "ui/inspector/slicing_cards.hpp"

namespace fb {
namespace {

std::optional<Grid> gridFields(const Grid& grid, Size image) {
  std::optional<Grid> changed;
  const auto change = [&]() -> Grid& { return changed.emplace(grid); };
  if (const auto cell = pairProperty("Cell", "W", "H", toFloat(grid.cell), 1)) {
    change().cell = {rounded(*cell).x, rounded(*cell).y};
  }
  const Point count{grid.columns(image), grid.rows(image)};
  if (const auto typed = pairProperty("Count", "Cols", "Rows", toFloat(count), 1)) {
    const Point wanted = rounded(*typed);
    changed = wanted.x != count.x ? withColumns(grid, image, wanted.x) : withRows(grid, image, wanted.y);
    if (wanted == count) changed = grid;
  }
  if (const auto offset = pairProperty("Offset", "X", "Y", toFloat(grid.offset), 0)) change().offset = rounded(*offset);
  if (const auto gap = pairProperty("Spacing", "X", "Y", toFloat(grid.spacing), 0)) change().spacing = rounded(*gap);
  return changed;
}

void noteLeftover(const Grid& grid, Size image) {
  const Size left = grid.leftover(image);
  std::vector<std::string> sides;
  if (left.w > 0) sides.push_back(fmt::format("{} px on the right", left.w));
  if (left.h > 0) sides.push_back(fmt::format("{} px at the bottom", left.h));
  if (grid.columns(image) * grid.rows(image) == 0)
    paragraph("No cell fits in the image.", colour::warning);
  else if (!sides.empty())
    paragraph(fmt::format("Left over: {}.", fmt::join(sides, " and ")));
}

void facingProperty(Ui& ui) {
  static constexpr std::array sides{"Left", "Right"};
  property("Art faces");
  if (segments(sides, ui.editor.project().facesLeft ? 0 : 1, freeWidth())) ui.run("clip.facesLeft");
  tooltip("The way that the character is drawn. A game expects it to look right, so clips of left art are mirrored.");
}

/// Draws one pivot for all the free cells, such as the frames of an imported file.
void freeCellsPivotProperty(Ui& ui, const Sheet& sheet) {
  const Editor& editor = ui.editor;
  const bool showsSheet = editor.playback().hasClip() && shownFrame(editor).cell.sheet == sheet.id &&
                          cellRect(sheet, shownFrame(editor).cell.key);
  const Frame example{.cell = showsSheet ? shownFrame(editor).cell : CellRef{sheet.id, freeKey(sheet.freeCells[0].id)}};
  const Size cell = cellSize(sheet, example.cell.key);
  std::vector<PivotInCell> pivots;
  pivots.reserve(sheet.freeCells.size());
  // This is `pivotOf`, without its search through what may be thousands of cells.
  for (const FreeCell& each : sheet.freeCells) {
    const Size size{each.rect.w, each.rect.h};
    const PointF own = each.pivot.value_or(PivotPlace{bottomCentre, 0.0F, 0.0F}.in(size));
    pivots.push_back({sheet.pivot ? PivotPlace{sheet.pivotFrom, sheet.pivot->x, sheet.pivot->y}.in(size) : own, size});
  }
  const bool oneSize = std::ranges::adjacent_find(pivots, std::not_equal_to(), &PivotInCell::cell) == pivots.end();
  const PointF now = pivotOf(editor.project(), {}, example);
  pivotProperty(ui, example.cell, commonPivot(pivots), [=, id = sheet.id](std::optional<PivotPlace> place) -> Edit {
    if (place && oneSize && place->from == PointF{}) place = fromBottomCentre(place->in(cell, now), cell);
    return [id, place](Project& project) { setOnePivot(project, id, place); };
  });
  paragraph("It is for every frame, in place of their own.");
}

bool isMendingTool(SheetTool tool) {
  return tool == SheetTool::Cut || tool == SheetTool::Merge || tool == SheetTool::SetAside;
}

}  // namespace

void inspectSheet(Ui& ui, const Sheet& sheet) {
  const bool canSlice = ui.editor.session().canSlice();
  if (canSlice) slicingCards(ui, sheet);
  if (canNeedMending(ui.editor) || (canSlice && isMendingTool(ui.editor.view().tool))) {
    inspectMending(ui, sheet);
    section("Sheet");
  }
  const bool frames = isLooseFrames(sheet) || followsSource(sheet);
  property(frames ? "Frames" : "Image");
  label(frames ? counted(sheet.freeCells.size(), isLooseFrames(sheet) ? "file" : "frame")
               : fmt::format("{} × {} px", sheet.size.w, sheet.size.h));
  backgroundColourProperty(ui, sheet);
  facingProperty(ui);
  if (!sheet.grid && !sheet.freeCells.empty()) freeCellsPivotProperty(ui, sheet);
  inspectSkins(ui, sheet);
  if (sheet.grid) {
    section("Grid");
    if (const auto grid = gridFields(*sheet.grid, sheet.size)) ui.gesture("Change grid", gridEdit(sheet.id, *grid));
    noteLeftover(*sheet.grid, sheet.size);
    const Frame first{.cell = {sheet.id}};
    const PointF pivot = pivotOf(ui.editor.project(), {}, first);
    pivotProperty(ui, first.cell, {{}, pivot.x, pivot.y}, std::bind_front(gridPivotEdit, sheet.id));
  }
  if (canSlice && !sheet.grid)
    ui.commandButton("sheet.addGrid", fmt::format("{}  Add a grid", icon::grid), ButtonStyle::Plain, freeWidth());
}

}  // namespace fb
