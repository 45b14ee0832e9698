#include "ui/sheet/sheet_view.hpp"

#include <fmt/format.h>

#include <map>

#include "editor/actions/sheet_actions.hpp"
#include "ui/panel/backdrop.hpp"

namespace fb {
namespace {

void drawGridLines(const SheetView& view) {
  const Grid& grid = *view.sheet.grid;
  const Rect cells = view.visibleCells();
  if (isEmpty(cells)) return;
  const Rect all =
      united(grid.rect(0, 0), grid.rect(grid.columns(view.sheet.size) - 1, grid.rows(view.sheet.size) - 1));
  const RectF covered = view.onScreen(all);
  const RectF image = view.onScreen({0, 0, view.sheet.size.w, view.sheet.size.h});
  const ImU32 shade = faded(colour::window, 0.6F);
  RectF outside = image;
  fillRect(cutTop(outside, covered.y - image.y), shade);
  fillRect(cutBottom(outside, outside.h - covered.h), shade);
  fillRect(cutLeft(outside, covered.x - image.x), shade);
  fillRect(cutRight(outside, outside.w - covered.w), shade);

  const float zoom = view.canvas.camera().zoom;
  const bool shaping = view.ui.editor.view().tool == SheetTool::Grid;
  const ImU32 ink = shaping ? faded(colour::accent, 0.7F) : rgb(0x8a90a0, 90);
  for (int column = cells.x; column < cells.x + cells.w && grid.cell.w * zoom >= 4; ++column) {
    const RectF cell = view.onScreen(grid.rect(column, 0));
    const bool last = column + 1 == grid.columns(view.sheet.size);
    if (!last) fillRect({cell.x + cell.w, covered.y, grid.spacing.x * zoom, covered.h}, shade);
    fillRect({cell.x, covered.y, 1, covered.h}, ink);
    if (last || grid.spacing.x > 0) fillRect({cell.x + cell.w, covered.y, 1, covered.h}, ink);
  }
  for (int row = cells.y; row < cells.y + cells.h && grid.cell.h * zoom >= 4; ++row) {
    const RectF cell = view.onScreen(grid.rect(0, row));
    const bool last = row + 1 == grid.rows(view.sheet.size);
    if (!last) fillRect({covered.x, cell.y + cell.h, covered.w, grid.spacing.y * zoom}, shade);
    fillRect({covered.x, cell.y, covered.w, 1}, ink);
    if (last || grid.spacing.y > 0) fillRect({covered.x, cell.y + cell.h, covered.w, 1}, ink);
  }
}

/// A cell that is used more than once shows each of its numbers.
void drawNumberedCells(const SheetView& view, const Cells& cells, bool picked) {
  std::map<CellKey, std::string> numbers;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto rect = cells[i].sheet == view.sheet.id ? cellRect(view.sheet, cells[i].key) : std::nullopt;
    if (!rect || isEmpty(intersection(view.onScreen(*rect), view.area))) continue;
    std::string& text = numbers[cells[i].key];
    if (text.size() < 12) text += fmt::format("{}{}", text.empty() ? "" : ", ", i + 1);
  }
  for (const auto& [key, text] : numbers) {
    const RectF box = view.onScreen(*cellRect(view.sheet, key));
    if (picked) fillRect(box, faded(colour::accent, 0.16F));
    strokeRect({box.x, box.y, box.w + 1, box.h + 1}, picked ? colour::accent : faded(colour::text, 0.5F));
    if (std::min(box.w, box.h) < px(22)) continue;
    const ClipScope within(box);
    const ImU32 plate = picked ? colour::accent : faded(colour::window, 0.8F);
    const ImU32 ink = picked ? colour::onAccent : colour::text;
    if (std::min(box.w, box.h) >= px(40)) {
      drawBadge(topLeft(inset(box, px(2))), text, plate, ink);
    } else {  // A badge would hide the drawing.
      const RectF corner{box.x, box.y, textWidth(text, Host::Font::Smaller) + px(3), px(11)};
      fillRect(corner, plate);
      drawText(corner, text, ink, Align::Centre, Host::Font::Smaller);
    }
  }
}

void drawFreeCells(const SheetView& view) {
  const bool shaping = view.ui.editor.view().tool == SheetTool::FreeCells;
  for (const FreeCell& cell : view.sheet.freeCells) {
    const RectF box = view.onScreen(cell.rect);
    if (!isEmpty(intersection(box, view.area)))
      strokeRect(box, shaping ? faded(colour::accent, 0.7F) : rgb(0xa9b0c2, 150));
  }
}

void drawClipCells(const SheetView& view) {
  const Editor& editor = view.ui.editor;
  const auto& proposal = editor.proposal();
  if (!proposal && !editor.playback().hasClip()) return;
  Cells cells;
  const Motion& motion = proposal ? proposal->project.clips[proposal->shown]->motion : *editor.motion();
  for (const Frame& frame : motion.frames) cells.push_back(frame.cell);
  drawNumberedCells(view, cells, false);
  if (proposal) return;
  const CellRef playing = cells[editor.playback().frame()];
  if (const auto rect = cellRect(view.sheet, playing.key); rect && playing.sheet == view.sheet.id) {
    const RectF box = view.onScreen(*rect);
    fillRect({box.x, box.y + box.h - px(2), box.w, px(3)}, colour::accent);
  }
}

void drawLineTab(const SheetView& view, bool isRow, int index, RectF tab) {
  const IdScope scope((index * 2) + (isRow ? 1 : 0));
  hitArea("line", tab);
  addLandmark(isRow ? "row" : "column", index, tab);
  const bool hovered = ImGui::IsItemHovered();
  fillRect(inset(tab, 1), hovered ? colour::accentWash : faded(colour::popup, 0.92F), px(3));
  const std::string number = std::to_string(index + 1);
  if (tab.h >= px(12) && textWidth(number, Host::Font::Small) < tab.w) {
    drawText(tab, number, hovered ? colour::accent : colour::dim, Align::Centre, Host::Font::Small);
  }
  tooltip(isRow ? "Pick this row" : "Pick this column");
  if (!ImGui::IsItemClicked(0)) return;
  view.ui.post([=, add = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl](Editor& e) {
    pickCells(e, isRow ? pickerOf(e).row(index) : pickerOf(e).column(index), add ? e.selection().cells : Cells{});
  });
}

}  // namespace

Rect SheetView::visibleCells() const {
  if (!sheet.grid) return {};
  const Grid& grid = *sheet.grid;
  const auto cellOf = [&](PointF onScreen) {
    const PointF at = canvas.camera().toPicture(onScreen) - toFloat(grid.offset);
    return floored({at.x / (grid.cell.w + grid.spacing.x), at.y / (grid.cell.h + grid.spacing.y)});
  };
  const Point first = cellOf(topLeft(area));
  const Point last = cellOf(bottomRight(area));
  return intersection(Rect{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                      Rect{0, 0, grid.columns(sheet.size), grid.rows(sheet.size)});
}

void drawSheet(const SheetView& view) {
  const Editor& editor = view.ui.editor;
  const Rect whole{0, 0, view.sheet.size.w, view.sheet.size.h};
  drawBackdrop(view.onScreen(whole), editor.preferences.backdrop);
  drawPlatesUnderCaptions(view);
  // The background colour is picked from the sheet's own pixels.
  if (!editor.project().stack->layers.empty() && editor.view().tool != SheetTool::Background)
    drawOutfitOnSheet(view);
  else if (editor.session().shownPixels().contains(view.sheet.id))
    drawBitmap(editor.session().shownPixels().at(view.sheet.id), whole, view.onScreen(whole));
  addLandmark("sheet", "image", view.onScreen(whole));
  if (view.sheet.grid) drawGridLines(view);
  drawSetAside(view);
  drawFreeCells(view);
  drawAlikeOffer(view);
  if (editor.selection().cells.empty())
    drawClipCells(view);
  else
    drawNumberedCells(view, editor.selection().cells, true);
}

float sheetGutter() { return px(20); }

void drawRowsAndColumns(const SheetView& view) {
  const Rect cells = view.visibleCells();
  if (isEmpty(cells)) return;
  const Grid& grid = *view.sheet.grid;
  const RectF image = view.onScreen({0, 0, view.sheet.size.w, view.sheet.size.h});
  const float size = sheetGutter();
  const float zoom = view.canvas.camera().zoom;
  for (int row = cells.y; row < cells.y + cells.h && grid.cell.h * zoom >= px(8); ++row) {
    const RectF cell = view.onScreen(grid.rect(0, row));
    drawLineTab(view, true, row, {std::max(view.area.x, image.x - size - px(2)), cell.y, size, cell.h});
  }
  for (int column = cells.x; column < cells.x + cells.w && grid.cell.w * zoom >= px(8); ++column) {
    const RectF cell = view.onScreen(grid.rect(column, 0));
    drawLineTab(view, false, column, {cell.x, std::max(view.area.y, image.y - size), cell.w, size - px(2)});
  }
}

}  // namespace fb
