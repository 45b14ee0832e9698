#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/slicing_actions.hpp"
#include "editor/geometry/common_pivot.hpp"
#include "editor/geometry/ink_cache.hpp"
#include "ui/inspector/inspectors.hpp"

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

/// Returns the slicing's first few cells with ink. They play in its thumbnail, where a wrong slicing visibly jumps.
std::vector<Rect> firstCells(const Slicing& slicing, const BitmapRef& pixels) {
  constexpr std::size_t enough = 6;
  constexpr int maxTried = 200;
  if (!slicing.grid)
    return {slicing.islands.begin(), slicing.islands.begin() + std::min(enough, slicing.islands.size())};
  std::vector<Rect> cells;
  const int columns = slicing.grid->columns(pixels->size());
  const int count = std::min(maxTried, columns * slicing.grid->rows(pixels->size()));
  for (int i = 0; i < count && cells.size() < enough; ++i) {
    const Rect cell = slicing.grid->rect(i % columns, i / columns);
    if (!isEmpty(cachedInkBounds(pixels, cell))) cells.push_back(cell);
  }
  return cells;
}

std::string describeCells(const Slicing& slicing) {
  if (slicing.grid) return fmt::format("{}×{}", slicing.grid->cell.w, slicing.grid->cell.h);
  const auto sizeOf = [](Rect rect) { return Size{rect.w, rect.h}; };
  const bool equal = slicing.islands.size() > 1 &&
                     std::ranges::adjacent_find(slicing.islands, std::not_equal_to(), sizeOf) == slicing.islands.end();
  return fmt::format("{} {}", slicing.islands.size(), equal ? "equal" : "free");
}

/// No two cards read the same.
std::string cardName(std::span<const Slicing> slicings, int rank) {
  const std::string name = describeCells(slicings[rank]);
  const auto earlier = std::ranges::count(slicings.first(rank), name, describeCells);
  return earlier == 0 ? name : fmt::format("{} ({})", name, earlier + 1);
}

void slicingCard(Ui& ui, const Sheet& sheet, std::span<const Slicing> slicings, int rank, float width) {
  const Slicing& slicing = slicings[rank];
  const IdScope scope(rank);
  if (ImGui::InvisibleButton("slicing", {width, px(84)})) ui.post([slicing](Editor& e) { useSlicing(e, slicing); });
  RectF card = itemRect();
  addLandmark("slicing", rank, card);
  tooltip(rank == 0 ? "The likeliest way to slice this sheet" : "Another way to slice this sheet");
  const bool applied = isApplied(sheet, slicing);
  fillRect(card, ImGui::IsItemHovered() ? colour::control : colour::canvas, px(6));
  if (applied) strokeRect(card, colour::accent, px(2), px(6));
  card = inset(card, px(4));
  drawText(cutBottom(card, px(17)), cardName(slicings, rank), applied ? colour::accent : colour::dim, Align::Centre,
           Host::Font::Small);
  const BitmapRef pixels = ui.editor.document().pixelsOf(sheet.id);
  const std::vector<Rect> cells = firstCells(slicing, pixels);
  if (cells.empty()) return;
  const Rect cell = cells[(ui.editor.playback().clock() / (2 * defaultFrameTime)) % cells.size()];
  const RectF shown = Camera::fitting(toFloat(cell), card).toView(toFloat(cell));
  fillRect(shown, colour::popup);
  drawBitmap(pixels, cell, shown);
}

void slicingCards(Ui& ui, const Sheet& sheet) {
  const auto found = ui.editor.session().detections.find(sheet.id);
  if (found == ui.editor.session().detections.end()) {
    ui.commandButton("sheet.detect", fmt::format("{}  Detect the cells", icon::magic), ButtonStyle::Plain, freeWidth());
    return;
  }
  const Detection& detection = found->second;
  const float width = sharedWidth(3);
  for (int rank = 0; std::cmp_less(rank, detection.slicings.size()); ++rank) {
    if (rank > 0) ImGui::SameLine();
    slicingCard(ui, sheet, detection.slicings, rank, width);
  }
  if (!detection.sure && !sheet.cutByHand)
    paragraph("Not sure how to slice this one. Pick the slicing that plays steadily.", colour::warning);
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
