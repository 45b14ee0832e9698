#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/slicing_actions.hpp"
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

void slicingCard(Ui& ui, const Sheet& sheet, const Slicing& slicing, int rank, float width) {
  const IdScope scope(rank);
  if (ImGui::InvisibleButton("slicing", {width, px(84)})) ui.post([slicing](Editor& e) { useSlicing(e, slicing); });
  RectF card = itemRect();
  addLandmark("slicing", rank, card);
  tooltip(rank == 0 ? "The likeliest way to slice this sheet" : "Another way to slice this sheet");
  const bool applied = isApplied(sheet, slicing);
  fillRect(card, ImGui::IsItemHovered() ? colour::control : colour::canvas, px(6));
  if (applied) strokeRect(card, colour::accent, px(2), px(6));
  card = inset(card, px(4));
  const std::string size = slicing.grid ? fmt::format("{}×{}", slicing.grid->cell.w, slicing.grid->cell.h)
                                        : fmt::format("{} free", slicing.islands.size());
  drawText(cutBottom(card, px(17)), size, applied ? colour::accent : colour::dim, Align::Centre, Host::Font::Small);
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
  if (!detection.sure)
    paragraph("Not sure how to slice this one. Pick the slicing that plays steadily.", colour::warning);
  const float width = sharedWidth(3);
  for (int rank = 0; std::cmp_less(rank, detection.slicings.size()); ++rank) {
    if (rank > 0) ImGui::SameLine();
    slicingCard(ui, sheet, detection.slicings[rank], rank, width);
  }
}

void backgroundColourProperty(Ui& ui, const Sheet& sheet) {
  property("Clear");
  tooltip("A background colour that is shown and exported as transparent");
  ui.commandIcon("tool.background", icon::eyedropper, ButtonStyle::Plain);
  ImGui::SameLine();
  if (!sheet.background) {
    label("no colour", colour::dim);
    return;
  }
  ImGui::Dummy({controlHeight(), controlHeight()});
  drawSwatch(inset(itemRect(), px(3)), *sheet.background);
  ImGui::SameLine(0, px(2));
  label(fmt::format("{:02x}{:02x}{:02x}", sheet.background->r, sheet.background->g, sheet.background->b));
  alignRight(controlHeight());
  if (iconButton(icon::close, "Keep the background colour")) ui.post([](Editor& e) { setBackgroundColour(e, {}); });
}

}  // namespace

void inspectSheet(Ui& ui, const Sheet& sheet) {
  if (ui.editor.session().canSlice()) slicingCards(ui, sheet);
  const bool frames = isLooseFrames(sheet) || followsSource(sheet);
  property(frames ? "Frames" : "Image");
  label(frames ? counted(sheet.freeCells.size(), isLooseFrames(sheet) ? "file" : "frame")
               : fmt::format("{} × {} px", sheet.size.w, sheet.size.h));
  backgroundColourProperty(ui, sheet);
  inspectSkins(ui, sheet);
  if (sheet.grid) {
    section("Grid");
    if (const auto grid = gridFields(*sheet.grid, sheet.size)) ui.gesture("Change grid", gridEdit(sheet.id, *grid));
    noteLeftover(*sheet.grid, sheet.size);
    const Frame first{.cell = {sheet.id}};
    pivotProperty(ui, first.cell, pivotOf(ui.editor.project(), {}, first), std::bind_front(sheetPivotEdit, sheet.id));
  }
  if (!ui.editor.session().canSlice() || (sheet.grid && sheet.freeCells.empty())) return;
  section(counted(sheet.freeCells.size(), "free cell"));
  const float width = sharedWidth(3);
  ui.commandButton("cells.split", "Split", ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("cells.merge", "Merge", ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("cells.delete", "Delete", ButtonStyle::Plain, width);
  if (!sheet.grid)
    ui.commandButton("sheet.addGrid", fmt::format("{}  Add a grid", icon::grid), ButtonStyle::Plain, freeWidth());
}

}  // namespace fb
