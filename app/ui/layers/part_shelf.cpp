#include "ui/layers/part_shelf.hpp"

#include <fmt/format.h>

#include "editor/actions/layer_actions.hpp"
#include "ui/layers/order_controls.hpp"
#include "ui/panel/colour_swaps.hpp"
#include "ui/panel/command_menu.hpp"

namespace fb {
namespace {

float partTileSide() { return px(37); }
float shelfTitleHeight() { return controlHeight() + px(7); }

/// Room is kept for a scroll bar, so that tiles stay in place when one appears.
int partTileColumns(RectF area) {
  return std::max(1, static_cast<int>((area.w - px(12) - ImGui::GetStyle().ScrollbarSize) / partTileSide()));
}

/// The last tile adds a part.
int partTileRows(const Layer& layer, int columns) { return (static_cast<int>(layer.parts.size()) / columns) + 1; }

void drawAddingTile(Ui& ui, RectF tile) {
  const bool hovered = hitArea("add", tile);
  addLandmark("command", "layer.addPart", tile);
  if (ImGui::IsItemClicked(0)) ui.run("layer.addPart");
  tooltip(command("layer.addPart").title);
  strokeRect(inset(tile, px(2)), hovered ? colour::dim : colour::line, 1, px(5));
  drawText(tile, icon::plus, hovered ? colour::text : colour::faint, Align::Centre);
}

/// The colours open beside the panel, and leave the art in sight.
void drawPartColours(Ui& ui, const Part& part, const PartThumbnail* thumbnail, RectF shelf) {
  if (ui.editor.view().layers.request == LayersView::Request::SwapColours) ImGui::OpenPopup("colours");
  if (!ImGui::IsPopupOpen("colours")) return;
  ImGui::SetNextWindowPos(vec(bottomRight(shelf) + PointF{px(4), 0}), ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSize({px(244), 0});
  if (!ImGui::BeginPopup("colours")) return;
  label("Colours of " + part.name, colour::text, Host::Font::Bold);
  if (thumbnail && thumbnail->problem)
    paragraph(describe(*thumbnail->problem), colour::warning);
  else
    paragraph("Click one to swap it for another.");
  if (thumbnail)
    swapSwatches(ui, thumbnail->colours, part.swaps,
                 [&](Rgba from, Rgba to) { return partColourEdit(part.id, from, to); });
  ImGui::EndPopup();
}

}  // namespace

float PartShelf::heightFor(const LayerStack& stack, RectF area) {
  int rows = 1;
  for (const Layer& layer : stack.layers) rows = std::max(rows, partTileRows(layer, partTileColumns(area)));
  const float unusedByList = area.h - shelfTitleHeight() - orderControlsHeight() - (stack.layers.size() * px(28));
  const float room = std::max({partTileSide(), area.h * 0.25F, unusedByList - px(8)});
  return std::round(shelfTitleHeight() + std::min(rows * partTileSide(), room) + px(4));
}

void PartShelf::draw(Ui& ui, PartThumbnails& thumbnails, RectF area) {
  const Layer& layer = *chosenLayer(ui.editor);
  const Part* part = currentPartOf(ui.editor, layer);
  RectF rest = area;
  RectF title = cutTop(rest, shelfTitleHeight());
  fillRect(cutTop(title, 1), colour::control);
  cutBottom(rest, px(4));
  if (part) drawTitle(ui, layer, *part, {title.x + px(12), title.y + px(3), title.w - px(18), controlHeight()});
  drawTiles(ui, thumbnails, layer, rest);
  if (part) drawPartColours(ui, *part, thumbnails.of(*part), area);

  commandMenu(ui, "part menu", std::exchange(wantsMenu_, false),
              {"part.rename", "part.colours", "part.duplicate", "part.move", "part.image", "part.delete"});
}

void PartShelf::drawTitle(Ui& ui, const Layer& layer, const Part& part, RectF line) {
  moveTo(topLeft(cutRight(line, (2 * controlHeight()) + px(2))));
  ui.commandIcon("part.colours", icon::colours, part.swaps.empty() ? ButtonStyle::Quiet : ButtonStyle::On);
  ImGui::SameLine(0, px(2));
  if (iconButton(icon::more, "More for this part")) wantsMenu_ = true;
  cutRight(line, px(4));

  if (ui.editor.view().layers.request == LayersView::Request::RenamePart) renaming_ = {part.id, true};
  if (renaming_.id == part.id) {
    const auto name = typeNameIn(line, "part name", part.name, std::exchange(renaming_.isNew, false));
    if (!name) return;
    ui.post([id = part.id, name](Editor& e) { setPartName(e, id, *name); });
  }
  renaming_ = {};
  if (hitArea("part title", line) && ImGui::IsMouseDoubleClicked(0)) ui.run("part.rename");
  tooltip(part.name + ": double-click to rename it");
  const std::string place = fmt::format("{} of {}", &part - layer.parts.data() + 1, layer.parts.size());
  if (layer.parts.size() > 1)
    drawText(cutRight(line, textWidth(place, Host::Font::Small) + px(6)), place, colour::dim, Align::Right,
             Host::Font::Small);
  drawText(line, part.name, layer.worn == part.id ? colour::text : colour::faint);
}

void PartShelf::drawTiles(Ui& ui, PartThumbnails& thumbnails, const Layer& layer, RectF area) {
  const int columns = partTileColumns(area);
  const float side = partTileSide();
  beginScrolling("parts", area, px(8, 0));
  if (const Part* part = currentPartOf(ui.editor, layer); part && std::exchange(scrolledTo_, part->id) != part->id) {
    const auto row = (part - layer.parts.data()) / columns;
    scrollToShowRow(row * side, side);
  }
  const PointF corner = topLeft(freeArea());
  const int count = static_cast<int>(layer.parts.size());
  for (int index = 0; index <= count; ++index) {
    const int row = index / columns;
    const RectF tile{corner.x + ((index % columns) * side), corner.y + (row * side), side, side};
    if (isEmpty(intersection(tile, area))) continue;
    if (index < count)
      drawTile(ui, thumbnails, layer, layer.parts[index], tile);
    else
      drawAddingTile(ui, tile);
  }
  moveTo(corner);
  ImGui::Dummy({side, partTileRows(layer, columns) * side});
  ImGui::EndChild();
}

void PartShelf::drawTile(Ui& ui, PartThumbnails& thumbnails, const Layer& layer, const Part& part, RectF tile) {
  const IdScope scope(part.id);
  const PartThumbnail* thumbnail = thumbnails.of(part);
  const bool hovered = hitArea("part", tile);
  addLandmark("part", part.name, tile);
  if (ImGui::IsItemActivated()) {
    ui.post([id = part.id, owner = layer.id](Editor& e) {
      chooseLayer(e, owner, LayersView::Focus::Part);
      putOnPart(e, id);
    });
  }
  if (hovered && ImGui::IsMouseDoubleClicked(0)) ui.run("part.rename");
  wantsMenu_ = wantsMenu_ || ImGui::IsItemClicked(1);
  tooltip(thumbnail && thumbnail->problem ? describe(*thumbnail->problem) : part.name);
  if (ImGui::IsMouseDown(0) && ImGui::BeginDragDropSource()) {
    const int id = std::to_underlying(part.id);
    ImGui::SetDragDropPayload(partPayload, &id, sizeof id);
    const std::string text = fmt::format("Move {} to a layer", part.name);
    ImGui::Dummy({textWidth(text), ImGui::GetFontSize()});
    drawText(itemRect(), text);
    ImGui::EndDragDropSource();
  }
  drawPartThumbnail(thumbnail, inset(tile, px(2)));
  const bool isWorn = part.id == layer.worn;
  if (isWorn || hovered)
    strokeRect(inset(tile, px(1)), isWorn ? colour::accent : colour::dim, px(isWorn ? 2 : 1), px(6));
}

}  // namespace fb
