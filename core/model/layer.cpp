#include "model/layer.hpp"

namespace fb {

const Layer* LayerStack::findLayer(LayerId id) const {
  const auto found = std::ranges::find(layers, id, &Layer::id);
  return found == layers.end() ? nullptr : &*found;
}

const Layer* LayerStack::findLayer(std::string_view name) const {
  const auto found = std::ranges::find(layers, name, &Layer::name);
  return found == layers.end() ? nullptr : &*found;
}

const Part* LayerStack::findPart(PartId id) const {
  for (const Layer& layer : layers) {
    if (const auto found = std::ranges::find(layer.parts, id, &Part::id); found != layer.parts.end()) return &*found;
  }
  return nullptr;
}

std::optional<PartArt> artOf(const LayerStack& stack, const Part& part, SheetId sheet) {
  if (const auto own = part.art.find(sheet); own != part.art.end()) return own->second;
  if (part.showsSheets) return PartArt{};
  if (stack.layers.empty() || std::ranges::count(stack.layers.front().parts, part.id, &Part::id) == 0)
    return std::nullopt;
  const auto drawsSheet = [&](const Part& each) { return each.showsSheets || each.art.contains(sheet); };
  const auto hasSuchPart = [&](const Layer& layer) { return std::ranges::any_of(layer.parts, drawsSheet); };
  return std::ranges::any_of(stack.layers, hasSuchPart) ? std::nullopt : std::optional(PartArt{});
}

LayerOrder completeOrder(const LayerStack& stack, const LayerOrder& order) {
  LayerOrder complete;
  for (const LayerId id : order) {
    if (stack.findLayer(id) != nullptr && std::ranges::count(complete, id) == 0) complete.push_back(id);
  }
  std::ptrdiff_t next = 0;
  for (const Layer& layer : stack.layers) {
    auto place = std::ranges::find(complete, layer.id);
    if (place == complete.end()) place = complete.insert(complete.begin() + next, layer.id);
    next = place - complete.begin() + 1;
  }
  return complete;
}

LayerOrder layerOrderOf(const LayerStack& stack, const Clip& clip, const Frame* frame) {
  if (frame != nullptr && !frame->layerOrder.empty()) return completeOrder(stack, frame->layerOrder);
  const auto facing = clip.set == ClipId::None ? stack.facingOrders.end() : stack.facingOrders.find(clip.facing);
  const bool followsFacing = clip.layerOrder.empty() && facing != stack.facingOrders.end();
  return completeOrder(stack, followsFacing ? facing->second : clip.layerOrder);
}

}  // namespace fb
