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

void drawPlatesUnderSetAside(const SheetView& view) {
  constexpr ImU32 middleGrey = rgb(0x8b8e96);
  for (const Rect rect : view.sheet.setAside) {
    if (const RectF box = view.onScreen(rect); !isEmpty(intersection(box, view.area)))
      fillRect(inset(box, -px(1)), middleGrey);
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
