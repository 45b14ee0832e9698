#include "edits/layer_edits.hpp"

#include <fmt/format.h>

#include <random>

#include "base/text.hpp"
#include "base/unused_name.hpp"
#include "edits/layer_order_edits.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

PartId newPartId(const LayerStack& stack) {
  std::vector<PartId> taken;
  for (const Layer& layer : stack.layers) std::ranges::transform(layer.parts, std::back_inserter(taken), &Part::id);
  return newId(taken);
}

template <class Item, class Id>
Result<> renameInStack(std::vector<Item>& items, Id id, std::string_view name, std::string_view kind) {
  const std::string text = validUtf8(trimmed(name));
  if (text.empty()) return fail(fmt::format("a {} needs a name", kind));
  const auto holder = std::ranges::find(items, text, &Item::name);
  if (holder != items.end() && holder->id != id) return fail(fmt::format("another {} is named \"{}\"", kind, text));
  findById(items, id)->name = text;
  return {};
}

Layer& editLayer(Project& project, LayerId layer) { return *findById(project.stack.edit().layers, layer); }

/// Adds a part that already has its id. Returns its layer.
LayerId putPartOnLayer(Project& project, const std::string& layer, Part part) {
  if (project.stack->findLayer(layer) == nullptr) {
    const LayerId id = newId(project.stack->layers);
    changeOwnOrders(project, [&](LayerOrder& order) {
      order = completeOrder(*project.stack, order);
      order.push_back(id);
    });
    project.stack.edit().layers.push_back({.id = id, .name = layer, .worn = part.id});
  }
  Layer& owner = editLayer(project, project.stack->findLayer(layer)->id);
  part.name = nameUnusedAmong(owner.parts, part.name);
  owner.parts.push_back(std::move(part));
  return owner.id;
}

void eraseLayer(Project& project, LayerId layer) {
  std::erase_if(project.stack.edit().layers, [&](const Layer& each) { return each.id == layer; });
  changeOwnOrders(project, [&](LayerOrder& order) { std::erase(order, layer); });
  dropNeedlessOrders(project);
  for (ExportTarget& target : project.exports) target.wears.erase(layer);
}

/// The part that comes next is worn in its place.
void erasePart(Project& project, PartId part) {
  Layer& layer = editLayer(project, layerHolding(*project.stack, part)->id);
  if (layer.parts.size() == 1) return eraseLayer(project, layer.id);
  const auto next = layer.parts.erase(findById(layer.parts, part));
  if (layer.worn == part) layer.worn = next == layer.parts.end() ? layer.parts.back().id : next->id;
  for (ExportTarget& target : project.exports)
    std::erase_if(target.wears, [&](const auto& entry) { return entry.second == part; });
}

void endLayersIfPlain(Project& project) {
  const std::vector<Layer>& layers = project.stack->layers;
  if (layers.size() != 1 || layers.front().parts.size() != 1) return;
  const Part& only = layers.front().parts.front();
  if (only.showsSheets && only.art.empty() && only.swaps.empty()) eraseLayer(project, layers.front().id);
}

/// What a layer may wear in a random outfit.
struct RandomChoice {
  Layer* layer = nullptr;
  std::vector<PartId> parts;
};

std::vector<RandomChoice> randomChoices(std::vector<Layer>& layers) {
  std::vector<RandomChoice> shown, hidden, optional;
  for (Layer& layer : layers) {
    RandomChoice choice{&layer};
    std::ranges::transform(layer.parts, std::back_inserter(choice.parts), &Part::id);
    if (layer.parts.size() > 1) {
      (layer.worn != PartId::None ? shown : hidden).push_back(std::move(choice));
    } else if (layer.parts.size() == 1 && !layer.parts.front().showsSheets) {
      choice.parts.push_back(PartId::None);
      optional.push_back(std::move(choice));
    }
  }
  if (!shown.empty()) return shown;
  if (!hidden.empty()) return hidden;
  // Something must stay on. Without a body that does, it is the backmost layer that shows.
  const auto isOn = [](const Layer& layer) { return layer.worn != PartId::None; };
  const auto isBodyOn = [&](const Layer& layer) { return isOn(layer) && layer.parts.front().showsSheets; };
  const auto backmost = std::ranges::find_if(optional, [&](const RandomChoice& each) { return isOn(*each.layer); });
  if (backmost != optional.end() && std::ranges::none_of(layers, isBodyOn)) optional.erase(backmost);
  return optional;
}

}  // namespace

void startLayers(Project& project, const std::string& name) {
  if (project.stack->layers.empty()) addPart(project, name, {.name = name, .showsSheets = true});
}

PartId addPart(Project& project, const std::string& layer, Part part) {
  const PartId id = part.id = newPartId(*project.stack);
  putPartOnLayer(project, layer, std::move(part));
  return id;
}

void wearPart(Project& project, LayerId layer, PartId part) {
  if (project.stack->findLayer(layer) != nullptr) editLayer(project, layer).worn = part;
}

void wearRandomOutfit(Project& project, unsigned seed) {
  std::mt19937 random(seed);
  std::vector<RandomChoice> choices = randomChoices(project.stack.edit().layers);
  if (choices.empty()) return;
  // One layer must change, so that the outfit does.
  RandomChoice& changing = choices[random() % choices.size()];
  std::erase(changing.parts, changing.layer->worn);
  for (const auto& [layer, parts] : choices) layer->worn = parts[random() % parts.size()];
}

const Layer* layerHolding(const LayerStack& stack, PartId part) {
  const auto holds = [&](const Layer& layer) { return std::ranges::count(layer.parts, part, &Part::id) > 0; };
  const auto found = std::ranges::find_if(stack.layers, holds);
  return found == stack.layers.end() ? nullptr : &*found;
}

Part* editPart(Project& project, PartId part) {
  const Layer* layer = layerHolding(*project.stack, part);
  return layer == nullptr ? nullptr : &*findById(editLayer(project, layer->id).parts, part);
}

Result<> renameLayer(Project& project, LayerId layer, std::string_view name) {
  if (project.stack->findLayer(layer) == nullptr) return {};
  return renameInStack(project.stack.edit().layers, layer, name, "layer");
}

Result<> renamePart(Project& project, PartId part, std::string_view name) {
  const Layer* layer = layerHolding(*project.stack, part);
  return layer == nullptr ? Result<>() : renameInStack(editLayer(project, layer->id).parts, part, name, "part");
}

PartId duplicatePart(Project& project, PartId part) {
  const Layer* holder = layerHolding(*project.stack, part);
  if (holder == nullptr) return PartId::None;
  Layer& layer = editLayer(project, holder->id);
  const auto original = findById(layer.parts, part);
  Part copy = *original;
  layer.worn = copy.id = newPartId(*project.stack);
  copy.name = nameUnusedAmong(layer.parts, copy.name);
  layer.parts.insert(original + 1, std::move(copy));
  return layer.worn;
}

void movePartToLayer(Project& project, PartId part, const std::string& layer) {
  const Layer* holder = layerHolding(*project.stack, part);
  if (holder == nullptr || holder->name == layer) return;
  Part moved = *project.stack->findPart(part);
  erasePart(project, part);
  wearPart(project, putPartOnLayer(project, layer, std::move(moved)), part);
}

std::string unusedLayerName(const LayerStack& stack, const std::string& wanted) {
  return nameUnusedAmong(stack.layers, wanted);
}

void removePart(Project& project, PartId part) {
  if (project.stack->findPart(part) == nullptr) return;
  erasePart(project, part);
  endLayersIfPlain(project);
}

void removeLayer(Project& project, LayerId layer) {
  if (project.stack->findLayer(layer) == nullptr) return;
  eraseLayer(project, layer);
  endLayersIfPlain(project);
}

LayerStack withWornPartsOnly(const LayerStack& stack) {
  LayerStack worn{.facingOrders = stack.facingOrders};
  for (const Layer& layer : stack.layers) {
    worn.layers.push_back({.id = layer.id, .name = layer.name, .worn = layer.worn});
    std::ranges::copy_if(layer.parts, std::back_inserter(worn.layers.back().parts),
                         [&](const Part& part) { return part.id == layer.worn; });
  }
  return worn;
}

void keepShowingSheet(Project& project, SheetId sheet) {
  const Shared<LayerStack> before = project.stack;
  if (before->layers.empty()) return;
  for (const Part& part : before->layers.front().parts) {
    if (!part.showsSheets && artOf(*before, part, sheet)) editPart(project, part.id)->art.try_emplace(sheet);
  }
}

void forgetPartArt(Project& project, SheetId sheet) {
  if (project.stack->layers.empty()) return;
  for (Layer& layer : project.stack.edit().layers) {
    for (Part& part : layer.parts) part.art.erase(sheet);
  }
}

}  // namespace fb
