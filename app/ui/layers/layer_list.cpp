#include "ui/layers/layer_list.hpp"

#include <fmt/format.h>

#include <ranges>

#include "editor/actions/layer_actions.hpp"
#include "editor/actions/layer_order_actions.hpp"
#include "ui/panel/command_menu.hpp"

namespace fb {
namespace {

constexpr const char* layerPayload = "layer";

float layerRowHeight() { return px(28); }

/// Something that is dragged to the list's edge scrolls it.
void scrollWhileDraggingTo(Ui& ui, RectF area) {
  const ImGuiPayload* dragged = ImGui::GetDragDropPayload();
  if (!dragged || !(dragged->IsDataType(layerPayload) || dragged->IsDataType(partPayload))) return;
  if (!contains(inset(area, -px(10)), mouse())) return;
  const int direction = (mouse().y > area.y + area.h - px(12)) - (mouse().y < area.y + px(12));
  if (direction == 0) return;
  ImGui::SetScrollY(ImGui::GetScrollY() + (direction * std::ceil(px(300) * std::min(ImGui::GetIO().DeltaTime, 0.05F))));
  ui.requestRedraw();
}

void drawLayerEye(Ui& ui, const Layer& layer, RectF box) {
  const bool isShown = layer.worn != PartId::None;
  const bool hovered = hitArea("eye", box);
  addLandmark("eye", layer.name, box);
  if (ImGui::IsItemClicked(0)) ui.post([id = layer.id](Editor& e) { showOrHideLayer(e, id); });
  tooltip(isShown ? "Hide this layer" : "Show this layer");
  const ImU32 resting = isShown ? colour::dim : colour::faint;
  drawText(box, isShown ? icon::eye : icon::eyeClosed, hovered ? colour::text : resting, Align::Centre);
}

void drawLayerNames(const Layer& layer, const Part* part, bool isChosen, RectF row) {
  const bool isShown = layer.worn != PartId::None;
  const Host::Font font = isChosen ? Host::Font::Bold : Host::Font::Body;
  const bool namesPart = part && (layer.parts.size() > 1 || part->name != layer.name);
  const float partWidth = namesPart ? std::min(textWidth(part->name, Host::Font::Small) + px(6), row.w * 0.4F) : 0;
  drawText(cutLeft(row, std::min(textWidth(layer.name, font), row.w - partWidth)), layer.name,
           isShown ? colour::text : colour::faint, Align::Left, font);
  cutLeft(row, px(6));
  if (namesPart) drawText(row, part->name, isShown ? colour::dim : colour::faint, Align::Right, Host::Font::Small);
}

}  // namespace

void LayerList::draw(Ui& ui, PartThumbnails& thumbnails, RectF area) {
  const Editor& editor = ui.editor;
  followShownOrder(editor, area);
  const LayerId chosen = chosenLayer(editor)->id;
  if (editor.view().layers.request == LayersView::Request::RenameLayer) renaming_ = {chosen, true};
  if (renaming_.id != chosen && !ImGui::IsAnyItemActive()) renaming_ = {};

  beginScrolling("layers", area, px(6, 0));
  if (std::exchange(scrolledTo_, chosen) != chosen || renaming_.isNew)
    scrollToShowRow((order_.end() - std::ranges::find(order_, chosen) - 1) * layerRowHeight(), layerRowHeight());
  scrollWhileDraggingTo(ui, area);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(6), 0));
  for (const LayerId id : std::views::reverse(order_)) drawRow(ui, thumbnails, *editor.project().stack->findLayer(id));
  ImGui::PopStyleVar();
  commandMenu(ui, "menu", std::exchange(wantsMenu_, false),
              {"layer.rename", "layer.addPart", "layer.forward", "layer.backward", "layer.delete"});
  ImGui::EndChild();
}

/// While a clip plays whose frames differ in order, the rows hold still under the pointer.
void LayerList::followShownOrder(const Editor& editor, RectF area) {
  const bool isUnchanged =
      std::exchange(orderChange_, editor.document().changeCount()) == editor.document().changeCount();
  const bool flickers =
      editor.playback().playing && editor.view().workspace == WorkspaceId::Animate && editor.motion() &&
      std::ranges::any_of(editor.motion()->frames, [](const Frame& frame) { return !frame.layerOrder.empty(); });
  if (!isUnchanged || !flickers || !contains(area, mouse())) order_ = shownLayerOrder(editor);
}

void LayerList::drawRow(Ui& ui, PartThumbnails& thumbnails, const Layer& layer) {
  const Editor& editor = ui.editor;
  const IdScope scope(layer.id);
  const LayerId id = layer.id;
  const RectF whole{freeArea().x, freeArea().y, freeWidth(), layerRowHeight()};
  const bool isChosen = &layer == chosenLayer(editor);
  const Part* part = currentPartOf(editor, layer);
  const PartThumbnail* thumbnail = part ? thumbnails.of(*part) : nullptr;

  RectF row = whole;
  const RectF eye = cutLeft(row, px(26));
  const bool hovered = hitArea("row", row);
  addLandmark("layer", layer.name, row);
  if (isChosen || hovered) {
    const bool hasFocus = isChosen && editor.view().layers.focus != LayersView::Focus::None;
    fillRect(inset(whole, px(1)), hasFocus ? colour::accentWash : colour::popup, px(6));
  }
  if (ImGui::IsItemActivated()) ui.post([id](Editor& e) { chooseLayer(e, id); });
  if (hovered && ImGui::IsMouseDoubleClicked(0)) ui.run("layer.rename");
  wantsMenu_ = wantsMenu_ || ImGui::IsItemClicked(1);
  tooltip(thumbnail && thumbnail->problem ? describe(*thumbnail->problem)
                                          : fmt::format("{}: drag it up to draw it in front", layer.name));
  dragAndDrop(ui, layer, whole);

  drawLayerEye(ui, layer, eye);
  drawPartThumbnail(thumbnail, inset(cutLeft(row, row.h), px(2)));
  cutLeft(row, px(5));
  cutRight(row, px(6));
  if (renaming_.id != id) {
    drawLayerNames(layer, part, isChosen, row);
  } else if (const auto name = typeNameIn(row, "layer name", layer.name, std::exchange(renaming_.isNew, false))) {
    ui.post([id, name](Editor& e) { setLayerName(e, id, *name); });
    renaming_ = {};
  }
  moveTo(topLeft(whole));
  ImGui::Dummy({whole.w, whole.h});
}

void LayerList::dragAndDrop(Ui& ui, const Layer& layer, RectF row) const {
  if (const auto drop = reorderByDragging(layerPayload, std::to_underlying(layer.id), layer.name, row)) {
    const LayerMove move = layerMoveIn(order_, static_cast<LayerId>(drop->id), layer.id, drop->above);
    ui.post([move](Editor& e) { reorderLayer(e, move); });
  }
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* dropped = ImGui::AcceptDragDropPayload(partPayload)) {
    ui.post([part = static_cast<PartId>(*static_cast<const int*>(dropped->Data)), name = layer.name](Editor& e) {
      sendPartToLayer(e, part, name);
    });
  }
  ImGui::EndDragDropTarget();
}

}  // namespace fb
