#include "edits/part_files.hpp"

#include <numeric>
#include <set>

#include "edits/layer_edits.hpp"
#include "edits/layer_order_edits.hpp"
#include "edits/part_names.hpp"
#include "edits/source_layers.hpp"
#include "model/part_art.hpp"

namespace fb {
namespace {

const Layer* layerOfBody(const LayerStack& stack) {
  const auto showsSheets = [](const Layer& layer) { return std::ranges::any_of(layer.parts, &Part::showsSheets); };
  const auto found = std::ranges::find_if(stack.layers, showsSheets);
  return found == stack.layers.end() ? nullptr : &*found;
}

PartNames namesOfPartFile(const Project& project, const PartFile& file, LayerId chosen) {
  PartNames names = guessPartNames(file.file, project.findSheet(file.sheet)->image, *project.stack);
  const Layer* body = layerOfBody(*project.stack);
  const Layer* layer = project.stack->findLayer(chosen);
  if (layer == nullptr && file.isBody) layer = body;
  if (file.isSheet)
    return {.layer = layer != nullptr ? layer->name : std::string(bodyLayerName),
            .part = bodyPartName(file.file),
            .goesBehind = true};
  if (layer != nullptr && layer->name != names.layer) {
    // The word that was taken for a layer belongs to the part's name after all.
    const bool isOneWord = names.part.starts_with(names.layer);
    return {layer->name, isOneWord ? names.part : names.layer + '_' + names.part};
  }
  // `body_armor` beside `knight` is worn over the body, not in its place.
  if (layer == nullptr && body != nullptr && names.layer == body->name && !isNamedAsBody(file.file))
    names.layer = names.part;
  return names;
}

PartId addOrExtendPart(Project& project, const PartNames& names, const PartFile& file) {
  const Layer* layer = project.stack->findLayer(names.layer);
  if (layer != nullptr) {
    const auto same = std::ranges::find(layer->parts, names.part, &Part::name);
    if (same != layer->parts.end() && !same->art.empty() && !same->art.contains(file.sheet)) {
      Part& extended = *editPart(project, same->id);
      extended.art[file.sheet] = file.art();
      return extended.id;
    }
  }
  // Another body shows the sheets that it has no image for, so that no clip is blank while it is worn.
  const bool isBody = layer != nullptr && layer == layerOfBody(*project.stack);
  const bool startsBehind = layer == nullptr && names.goesBehind;
  Part added{.name = names.part, .showsSheets = isBody || file.isSheet};
  if (!file.isSheet) added.art[file.sheet] = file.art();
  const PartId part = addPart(project, names.layer, std::move(added));
  if (startsBehind) {
    const LayerOrder order = completeOrder(*project.stack, {});
    moveLayer(project, layerMoveIn(order, order.back(), order.front(), false), {});
  }
  return part;
}

/// Brings back the deleted layers of the sheet's source. Returns the part of one, or `None` if there are none.
PartId restoreSourceLayers(Project& project, SheetId sheet) {
  const std::vector<std::string> names = unshownSourceLayers(*project.stack, *project.findSheet(sheet));
  addSourceLayers(project, sheet, names);
  for (const ArtOfPart& each : listPartArt(*project.stack, sheet)) {
    if (std::ranges::count(names, each.art->sourceLayer) > 0) return each.part->id;
  }
  return PartId::None;
}

}  // namespace

std::vector<PartId> addPartFiles(Project& project, std::span<const PartFile> files, LayerId layer) {
  if (files.empty()) return {};
  if (project.stack->layers.empty()) {
    addPart(project, std::string(bodyLayerName),
            {.name = bodyPartName(project.findSheet(files.front().sheet)->image), .showsSheets = true});
  }
  std::vector<PartNames> names;
  std::vector<int> depths;
  for (const PartFile& file : files) {
    names.push_back(namesOfPartFile(project, file, layer));
    depths.push_back(usualDepthOfLayer(names.back().layer));
  }
  std::vector<std::size_t> backToFront(files.size());
  std::iota(backToFront.begin(), backToFront.end(), 0);
  std::ranges::stable_sort(backToFront, {}, [&](std::size_t i) { return depths[i]; });

  std::vector<PartId> parts(files.size());
  std::set<LayerId> dressed;
  for (const std::size_t i : backToFront) {
    if (files[i].isSheet) parts[i] = restoreSourceLayers(project, files[i].sheet);
    if (parts[i] != PartId::None) continue;
    keepShowingSheet(project, files[i].sheet);
    parts[i] = addOrExtendPart(project, names[i], files[i]);
    const LayerId owner = project.stack->findLayer(names[i].layer)->id;
    if (dressed.insert(owner).second) wearPart(project, owner, parts[i]);
  }
  return parts;
}

}  // namespace fb
