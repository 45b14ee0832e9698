#include "ui/layers/order_controls.hpp"

#include "base/text.hpp"
#include "editor/actions/layer_order_actions.hpp"

namespace fb {
namespace {

float orderLineHeight() { return controlHeight() + px(3); }

RectF cutOrderLine(RectF& area, RectF (*cut)(RectF&, float)) {
  const RectF line = cut(area, orderLineHeight());
  return {line.x + px(6), line.y, line.w - px(12), controlHeight()};
}

std::string orderScopeName(const Editor& editor, OrderScope scope) {
  const auto place = orderPlaceFor(editor, scope);
  switch (scope) {
    case OrderScope::Everywhere: return "everywhere";
    case OrderScope::Facing: return place ? describeOrderPlace(editor.project(), *place) : "facing one way";
    case OrderScope::Clip: return "in this clip";
    case OrderScope::Frames: break;
  }
  return place && place->frames.size() > 1 ? "on " + counted(place->frames.size(), "frame") : "on this frame";
}

void drawScopeChoice(Ui& ui, RectF line) {
  const Editor& editor = ui.editor;
  const OrderScope chosen = chosenOrderPlace(editor).scope;
  cutLeft(line, px(6));
  drawText(cutLeft(line, px(58)), "Reorder", colour::dim);
  moveTo(topLeft(line));
  const ButtonStyle style = chosen == OrderScope::Everywhere ? ButtonStyle::Plain : ButtonStyle::On;
  if (!beginDropdown("order scope", orderScopeName(editor, chosen), line.w, style)) {
    tooltip("Where dragging a layer changes the order. Selected frames change together.");
    return;
  }
  for (const OrderScope scope : {OrderScope::Everywhere, OrderScope::Facing, OrderScope::Clip, OrderScope::Frames}) {
    if (menuItem(orderScopeName(editor, scope), {}, scope == chosen, orderPlaceFor(editor, scope).has_value()))
      ui.post([scope](Editor& e) { chooseOrderScope(e, scope); });
  }
  ImGui::EndPopup();
}

void drawOwnOrders(Ui& ui, const std::vector<OrderPlace>& places, RectF line) {
  const Editor& editor = ui.editor;
  const OrderPlace shown = placeOfShownOrder(editor);
  const bool isOwn = shown.scope != OrderScope::Everywhere;
  moveTo(topLeft(cutRight(line, controlHeight())));
  ui.commandIcon("order.reset", icon::undo);
  cutRight(line, px(2));
  moveTo(topLeft(line));
  const std::string here = shown.scope == OrderScope::Frames ? "on this frame" : orderScopeName(editor, shown.scope);
  if (!beginDropdown("own orders", isOwn ? "Own order " + here : "Usual order here", line.w,
                     isOwn ? ButtonStyle::On : ButtonStyle::Quiet)) {
    tooltip("Lists the places that have an order of their own");
    return;
  }
  for (const OrderPlace& place : places) {
    if (menuItem("Show the order " + describeOrderPlace(editor.project(), place)))
      ui.post([place](Editor& e) { goToOrderPlace(e, place); });
  }
  ImGui::Separator();
  ui.commandItem("order.resetAll");
  ImGui::EndPopup();
}

}  // namespace

float orderControlsHeight() { return 2 * orderLineHeight(); }

void drawOrderControls(Ui& ui, RectF& area) {
  drawScopeChoice(ui, cutOrderLine(area, cutTop));
  // This comes and goes, so it is under the list, whose rows then stay where they are.
  if (const auto places = placesWithOwnOrder(ui.editor.project()); !places.empty())
    drawOwnOrders(ui, places, cutOrderLine(area, cutBottom));
}

}  // namespace fb
