#include "edits/layer_edits.hpp"

#include <fmt/format.h>

#include "model/new_ids.hpp"

namespace fb {
namespace {

PartId newPartId(const LayerStack& stack) {
  std::vector<PartId> taken;
  for (const Layer& layer : stack.layers) std::ranges::transform(layer.parts, std::back_inserter(taken), &Part::id);
  return newId(taken);
}

}  // namespace

void startLayers(Project& project, std::string name) {
  if (project.stack->layers.empty()) addPart(project, name, {.name = name, .showsSheets = true});
}

PartId addPart(Project& project, const std::string& layer, Part part) {
  LayerStack& stack = project.stack.edit();
  part.id = newPartId(stack);
  auto owner = std::ranges::find(stack.layers, layer, &Layer::name);
  if (owner == stack.layers.end())
    owner = stack.layers.insert(owner, {.id = newId(stack.layers), .name = layer, .worn = part.id});
  const std::string wanted = part.name;
  for (int number = 2; std::ranges::count(owner->parts, part.name, &Part::name) > 0; ++number) {
    part.name = fmt::format("{}_{}", wanted, number);
  }
  owner->parts.push_back(std::move(part));
  return owner->parts.back().id;
}

void wearPart(Project& project, LayerId layer, PartId part) {
  if (project.stack->findLayer(layer) != nullptr) findById(project.stack.edit().layers, layer)->worn = part;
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

void forgetPartArt(Project& project, SheetId sheet) {
  if (project.stack->layers.empty()) return;
  for (Layer& layer : project.stack.edit().layers) {
    for (Part& part : layer.parts) part.art.erase(sheet);
  }
}

}  // namespace fb
