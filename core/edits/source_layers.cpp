#include "edits/source_layers.hpp"

#include "base/unused_name.hpp"
#include "edits/layer_edits.hpp"
#include "model/part_art.hpp"

namespace fb {
namespace {

LayerId layerShowing(const LayerStack& stack, SheetId sheet, const std::string& sourceLayer) {
  for (const ArtOfPart& each : listPartArt(stack, sheet)) {
    if (each.art->sourceLayer == sourceLayer) return each.layer->id;
  }
  return LayerId::None;
}

/// Such a part would show the flattened file too, so it is told which sheets are its own.
void keepOwnDrawingsOffSheet(Project& project, SheetId layered) {
  for (Layer& layer : project.stack.edit().layers) {
    for (Part& part : layer.parts) {
      if (!std::exchange(part.showsSheets, false)) continue;
      for (const Shared<Sheet>& sheet : project.sheets) {
        if (sheet->id != layered && sheet->source->layers.empty()) part.art.try_emplace(sheet->id);
      }
    }
  }
}

/// Returns the part that already shows another file's layer of that name, or else has the name, if it has room.
PartId partToShare(const LayerStack& stack, SheetId sheet, const std::string& name) {
  for (const ArtOfPart& each : listPartArt(stack)) {
    const bool named = each.layer->name == name && each.part->name == name;
    if ((named || each.art->sourceLayer == name) && !each.part->art.contains(sheet)) return each.part->id;
  }
  return PartId::None;
}

/// Moves the newest layer in among the other layers of the source.
void placeAmongSourceLayers(LayerStack& stack, const Sheet& sheet, std::size_t position) {
  const std::vector<SourceLayer>& all = sheet.source->layers;
  const auto find = [&](std::size_t i) { return findById(stack.layers, layerShowing(stack, sheet.id, all[i].name)); };
  const auto moveTo = [&](auto place) { std::rotate(place, stack.layers.end() - 1, stack.layers.end()); };
  for (std::size_t i = position; i-- > 0;) {
    if (const auto behind = find(i); behind != stack.layers.end()) return moveTo(behind + 1);
  }
  for (std::size_t i = position + 1; i < all.size(); ++i) {
    if (const auto ahead = find(i); ahead != stack.layers.end()) return moveTo(ahead);
  }
}

}  // namespace

void addSourceLayers(Project& project, SheetId sheet, const std::vector<std::string>& names) {
  if (names.empty()) return;
  keepOwnDrawingsOffSheet(project, sheet);
  std::vector<std::string> unshared;
  for (const std::string& name : names) {
    if (const PartId shared = partToShare(*project.stack, sheet, name); shared != PartId::None) {
      setPartArt(project, shared, sheet, {.sourceLayer = name});
    } else {
      unshared.push_back(name);
    }
  }
  const std::vector<SourceLayer>& all = project.findSheet(sheet)->source->layers;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const std::string& name = all[i].name;
    if (std::ranges::count(unshared, name) == 0) continue;
    const std::string layer = nameUnusedAmong(project.stack->layers, name);
    addPart(project, layer, {.name = name, .art = {{sheet, PartArt{.sourceLayer = name}}}});
    if (!all[i].shown) project.stack.edit().layers.back().worn = PartId::None;
    placeAmongSourceLayers(project.stack.edit(), *project.findSheet(sheet), i);
  }
}

std::vector<std::string> unshownSourceLayers(const LayerStack& stack, const Sheet& sheet) {
  std::vector<std::string> names;
  for (const SourceLayer& layer : sheet.source->layers) {
    if (layerShowing(stack, sheet.id, layer.name) == LayerId::None) names.push_back(layer.name);
  }
  return names;
}

LayerOrder orderLikeSource(const LayerStack& stack, const Sheet& sheet, const std::vector<int>& positions) {
  LayerOrder wanted;
  for (const int position : positions) {
    const LayerId id = layerShowing(stack, sheet.id, sheet.source->layers[position].name);
    if (id != LayerId::None && std::ranges::count(wanted, id) == 0) wanted.push_back(id);
  }
  LayerOrder order = completeOrder(stack, {});
  for (auto next = wanted.begin(); LayerId & id : order) {
    if (std::ranges::count(wanted, id) > 0) id = *next++;
  }
  return order;
}

std::vector<int> sourcePositionsOf(const Sheet& sheet, CellKey key) {
  if (key.row == CellKey::lostRow || key.column < 0) return {};
  // A file that is sliced as a plain sheet has all its cells in the first frame.
  const auto order = sheet.source->layerOrders.find(followsSource(sheet) ? key.column - 1 : 0);
  return order == sheet.source->layerOrders.end() ? std::vector<int>() : order->second;
}

LayerOrder sourceOrderOf(const LayerStack& stack, const Sheet& sheet, CellKey key) {
  const std::vector<int> positions = sourcePositionsOf(sheet, key);
  return positions.empty() ? LayerOrder() : orderLikeSource(stack, sheet, positions);
}

void orderNewFramesAsSource(Project& edited, const Project& before) {
  const auto hasOrders = [](const Shared<Sheet>& sheet) { return !sheet->source->layerOrders.empty(); };
  if (std::ranges::none_of(edited.sheets, hasOrders)) return;
  for (Shared<Clip>& clip : edited.clips) {
    const Clip* old = before.findClip(clip->id);
    if (old == &*clip) continue;
    const IdIndex<FrameId> known = old != nullptr ? IdIndex<FrameId>(old->motion.frames) : IdIndex<FrameId>();
    for (std::size_t i = 0; i < clip->motion.frames.size(); ++i) {
      const Frame& frame = clip->motion.frames[i];
      const Sheet* sheet = edited.findSheet(frame.cell.sheet);
      if (sheet == nullptr || known.find(frame.id) || !frame.layerOrder.empty()) continue;
      LayerOrder order = sourceOrderOf(*edited.stack, *sheet, frame.cell.key);
      if (!order.empty()) clip.edit().motion.frames[i].layerOrder = std::move(order);
    }
  }
}

}  // namespace fb
