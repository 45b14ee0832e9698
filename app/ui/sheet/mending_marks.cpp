// What the sheet shows for mending: the ink that is set aside, and the offer for cells that are alike.
#include <fmt/format.h>

#include "base/rects.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/session/mending.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

/// A cell wins over what is set aside. Otherwise the smallest wins, and a thin rule is hit from a little way off.
std::optional<Rect> setAsideUnderPointer(const SheetView& view) {
  if (!view.canvas.hovered() || view.canvas.dragging() || !view.ui.editor.session().canSlice()) return std::nullopt;
  const auto cell = cellAt(view.sheet, floored(view.canvas.pointer()));
  if (cell) return std::nullopt;
  std::optional<Rect> found;
  for (const Rect rect : view.sheet.setAside) {
    if (contains(inset(view.onScreen(rect), -px(2)), mouse()) && (!found || areaOf(rect) < areaOf(*found)))
      found = rect;
  }
  return found;
}

/// It looks at three rows alone, as it is asked of each cell in each frame of the window.
bool hasOnlyDarkInk(const Bitmap& pixels, Rect cell) {
  constexpr int lightestDark = 80;
  cell = intersection(cell, pixels.bounds());
  if (isEmpty(cell)) return false;
  bool hasInk = false;
  for (const int quarter : {2, 1, 3}) {
    for (int x = cell.x; x < cell.x + cell.w; ++x) {
      const Rgba pixel = pixels.at(x, cell.y + (cell.h * quarter / 4));
      if (pixel.a == 0) continue;
      if (std::max({pixel.r, pixel.g, pixel.b}) > lightestDark) return false;
      hasInk = true;
    }
  }
  return hasInk;
}

/// It is yellow and dark by turns, so that it shows on any colour.
void drawDashedOutline(RectF box) {
  const float weight = px(2), dash = px(5);
  strokeRect(box, colour::window, weight);
  for (int i = 0; 2 * i * dash < box.w; ++i) {
    for (const float y : {box.y, box.y + box.h - weight})
      fillRect(intersection(RectF{box.x + (2 * i * dash), y, dash, weight}, box), colour::warning);
  }
  for (int i = 0; 2 * i * dash < box.h; ++i) {
    for (const float x : {box.x, box.x + box.w - weight})
      fillRect(intersection(RectF{x, box.y + (2 * i * dash), weight, dash}, box), colour::warning);
  }
}

}  // namespace

void markOnSheet(const SheetView& view, Rect rect, ImU32 ink) {
  const RectF box = view.onScreen(rect);
  if (isEmpty(intersection(box, view.area))) return;
  fillRect(box, faded(ink, 0.2F));
  strokeRect(box, ink);
}

void drawPlatesUnderCaptions(const SheetView& view) {
  constexpr ImU32 middleGrey = rgb(0x8b8e96);
  const auto isInView = [&](Rect rect) { return !isEmpty(intersection(view.onScreen(rect), view.area)); };
  for (const Rect rect : view.sheet.setAside) {
    if (isInView(rect)) fillRect(inset(view.onScreen(rect), -px(1)), middleGrey);
  }
  const BitmapRef pixels = view.ui.editor.document().pixelsOf(view.sheet.id);
  if (!pixels) return;
  for (const FreeCell& cell : view.sheet.freeCells) {
    if (!isInView(cell.rect) || !hasOnlyDarkInk(*pixels, cell.rect)) continue;
    fillRect(view.onScreen(cell.rect), middleGrey);
    addLandmark("dark cell", static_cast<int>(&cell - view.sheet.freeCells.data()), view.onScreen(cell.rect));
  }
}

void drawSetAside(const SheetView& view) {
  for (const Rect rect : view.sheet.setAside) {
    const RectF box = inset(view.onScreen(rect), -px(2));
    if (!isEmpty(intersection(box, view.area))) drawDashedOutline(intersection(box, inset(view.area, -px(4))));
  }
}

bool useSetAsideUnderPointer(const SheetView& view) {
  const auto rect = setAsideUnderPointer(view);
  if (!rect) return false;
  strokeRect(inset(view.onScreen(*rect), -px(2)), colour::accent, px(2));
  ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  tooltip("Set aside, so no clip will use it. Click to make it a cell.");
  if (view.canvas.clicked()) view.ui.post([rect](Editor& e) { bringBackCell(e, *rect); });
  return true;
}

void drawAlikeOffer(const SheetView& view) {
  const AlikeOffer* offer = alikeOffer(view.ui.editor);
  if (offer == nullptr) return;
  for (const Rect rect : offer->alike.recut.added) markOnSheet(view, rect, colour::danger);
  for (const Rect rect : offer->alike.recut.setAside) markOnSheet(view, rect, colour::danger);
}

void drawAlikeOfferButtons(Ui& ui, RectF& footer) {
  const AlikeOffer* offer = alikeOffer(ui.editor);
  if (offer == nullptr) return;
  const std::string text = fmt::format("{} ({})", describeOffer(*offer), shortcutName(command("cells.alike").shortcut));
  moveTo(topLeft(cutRight(footer, buttonWidth(text) + controlHeight() + px(4))));
  ui.commandButton("cells.alike", text, ButtonStyle::Primary);
  ImGui::SameLine(0, px(4));
  if (iconButton(icon::close, "Leave the others as they are")) ui.post(declineAlikeOffer);
}

}  // namespace fb
