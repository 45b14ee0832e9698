#include "editor/actions/layer_actions.hpp"

#include <fmt/format.h>

#include <ranges>

#include "base/text.hpp"
#include "edits/layer_edits.hpp"
#include "edits/skin_edits.hpp"

namespace fb {
namespace {

const Layer* frontLayerWithAChoice(const LayerStack& stack) {
  for (const Layer& layer : std::views::reverse(stack.layers)) {
    if (layer.parts.size() > 1) return &layer;
  }
  return nullptr;
}

void renameInLayerList(Editor& editor, const char* step, const std::function<Result<>(Project&)>& rename) {
  Result<> renamed;
  editor.edit(step, [&](Project& project) { renamed = rename(project); });
  if (!renamed) editor.showProblem(renamed.error().cause);
}

}  // namespace

bool hasLayers(const Editor& editor) { return !editor.project().stack->layers.empty(); }

bool canHaveParts(const Editor& editor) {
  return editor.sheet() && !isLooseFrames(*editor.sheet()) && editor.document().pixelsOf(editor.sheet()->id);
}

bool hasChosenPart(const Editor& editor) { return chosenPart(editor) != nullptr; }

bool isLayerInFocus(const Editor& editor) {
  return hasLayers(editor) && editor.view().layers.focus == LayersView::Focus::Layer;
}

bool isPartInFocus(const Editor& editor) {
  return hasChosenPart(editor) && editor.view().layers.focus == LayersView::Focus::Part;
}

const Layer* chosenLayer(const Editor& editor) {
  const LayerStack& stack = *editor.project().stack;
  if (const Layer* chosen = stack.findLayer(editor.view().layers.chosen)) return chosen;
  if (const Layer* front = frontLayerWithAChoice(stack)) return front;
  return stack.layers.empty() ? nullptr : &stack.layers.back();
}

const Part* currentPartOf(const Editor& editor, const Layer& layer) {
  const std::map<LayerId, PartId>& takenOff = editor.view().layers.takenOff;
  const bool remembers = layer.worn == PartId::None && takenOff.contains(layer.id);
  const auto found = std::ranges::find(layer.parts, remembers ? takenOff.at(layer.id) : layer.worn, &Part::id);
  if (found != layer.parts.end()) return &*found;
  return layer.parts.empty() ? nullptr : &layer.parts.front();
}

const Part* chosenPart(const Editor& editor) {
  const Layer* layer = chosenLayer(editor);
  return layer ? currentPartOf(editor, *layer) : nullptr;
}

void chooseLayer(Editor& editor, LayerId layer, LayersView::Focus focus) {
  editor.view().layers.chosen = layer;
  editor.view().layers.focus = focus;
}

void putOnPart(Editor& editor, PartId part) {
  const Layer* holder = layerHolding(*editor.project().stack, part);
  if (!holder) return;
  const LayerId layer = editor.view().layers.chosen = holder->id;
  editor.edit("Wear part", [&](Project& project) { wearPart(project, layer, part); });
}

void showOrHideLayer(Editor& editor, LayerId layer) {
  const Layer* found = editor.project().stack->findLayer(layer);
  const Part* part = found ? currentPartOf(editor, *found) : nullptr;
  if (!part) return;
  const bool shows = found->worn == PartId::None;
  const PartId current = editor.view().layers.takenOff[layer] = part->id;
  editor.edit(shows ? "Show layer" : "Hide layer",
              [&](Project& project) { wearPart(project, layer, shows ? current : PartId::None); });
}

const Layer* layerChangedByKey(const Editor& editor) {
  const Layer* chosen = chosenLayer(editor);
  const Layer* other = frontLayerWithAChoice(*editor.project().stack);
  return other && chosen->parts.size() < 2 ? other : chosen;
}

void wearNeighbourPart(Editor& editor, int step) {
  const Layer& layer = *layerChangedByKey(editor);
  if (layer.parts.size() < 2) return showOrHideLayer(editor, layer.id);
  const auto count = std::ssize(layer.parts);
  const auto index = currentPartOf(editor, layer) - layer.parts.data();
  putOnPart(editor, layer.parts[(index + count + (layer.worn == PartId::None ? 0 : step)) % count].id);
}

void putOnRandomOutfit(Editor& editor) {
  // Seeded by the number of changes, the outfits vary, and the same work still gives the same project.
  const auto seed = static_cast<unsigned>(editor.document().changeCount());
  editor.edit("Random outfit", [&](Project& project) { wearRandomOutfit(project, seed); });
}

void askWhichPartToWear(Editor& editor) {
  PickRequest request{.hint = "Find a part to wear"};
  for (const Layer& layer : std::views::reverse(editor.project().stack->layers)) {
    for (const Part& part : layer.parts) {
      if (&part == chosenPart(editor)) request.first = request.choices.size();
      request.choices.push_back({part.name, layer.name, part.id == layer.worn ? "worn" : "",
                                 [id = part.id](Editor& e) { putOnPart(e, id); }});
    }
  }
  editor.dialog = std::move(request);
}

void setLayerName(Editor& editor, LayerId layer, const std::string& name) {
  renameInLayerList(editor, "Rename layer", [&](Project& project) { return renameLayer(project, layer, name); });
}

void setPartName(Editor& editor, PartId part, const std::string& name) {
  renameInLayerList(editor, "Rename part", [&](Project& project) { return renamePart(project, part, name); });
}

void duplicateChosenPart(Editor& editor) {
  editor.view().layers.chosen = chosenLayer(editor)->id;
  if (editor.edit("Duplicate part",
                  [part = chosenPart(editor)->id](Project& project) { duplicatePart(project, part); }))
    editor.view().layers.request = LayersView::Request::SwapColours;
}

void sendPartToLayer(Editor& editor, PartId part, const std::string& layer) {
  editor.edit("Move part", [&](Project& project) { movePartToLayer(project, part, layer); });
  if (const Layer* holder = layerHolding(*editor.project().stack, part)) editor.view().layers.chosen = holder->id;
}

void askWhereToMovePart(Editor& editor) {
  const LayerStack& stack = *editor.project().stack;
  const Part& part = *chosenPart(editor);
  const auto moveTo = [id = part.id](const std::string& layer) {
    return [id, layer](Editor& e) { sendPartToLayer(e, id, layer); };
  };
  PickRequest request{.hint = fmt::format("Move {} to which layer?", part.name)};
  request.choices.push_back({"A new layer", "", "", moveTo(unusedLayerName(stack, part.name))});
  for (const Layer& layer : std::views::reverse(stack.layers)) {
    if (&layer != chosenLayer(editor))
      request.choices.push_back({layer.name, "", counted(layer.parts.size(), "part"), moveTo(layer.name)});
  }
  editor.dialog = std::move(request);
}

void deleteChosenPart(Editor& editor) {
  editor.view().layers.chosen = chosenLayer(editor)->id;
  const Part part = *chosenPart(editor);
  if (editor.edit("Delete part", [&](Project& project) { removePart(project, part.id); }))
    editor.showNotice(fmt::format("Deleted the part {}.", part.name));
}

void deleteChosenLayer(Editor& editor) {
  const Layer layer = *chosenLayer(editor);
  if (editor.edit("Delete layer", [&](Project& project) { removeLayer(project, layer.id); }))
    editor.showNotice(fmt::format("Deleted the layer {}.", layer.name));
}

Edit partColourEdit(PartId part, Rgba from, Rgba to) {
  return [=](Project& project) {
    if (Part* edited = editPart(project, part)) swapColour(edited->swaps, from, to);
  };
}

}  // namespace fb
