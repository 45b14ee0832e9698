#include "edits/part_adding.hpp"

#include <numeric>
#include <set>

#include "edits/layer_edits.hpp"
#include "edits/layer_order_edits.hpp"
#include "edits/part_names.hpp"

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
  if (const Layer* layer = project.stack->findLayer(names.layer)) {
    const auto same = std::ranges::find(layer->parts, names.part, &Part::name);
    if (same != layer->parts.end() && !same->showsSheets && !same->art.contains(file.sheet)) {
      Part& extended = *editPart(project, same->id);
      extended.art[file.sheet] = {file.file};
      return extended.id;
    }
    return addPart(project, names.layer, {.name = names.part, .art = {{file.sheet, {file.file}}}});
  }
  const PartId part = addPart(project, names.layer, {.name = names.part, .art = {{file.sheet, {file.file}}}});
  if (names.goesBehind)
    moveLayer(project, {project.stack->layers.back().id, false, completeOrder(*project.stack, {})}, {});
  return part;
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
    parts[i] = addOrExtendPart(project, names[i], files[i]);
    const LayerId owner = project.stack->findLayer(names[i].layer)->id;
    if (dressed.insert(owner).second) wearPart(project, owner, parts[i]);
  }
  return parts;
}

}  // namespace fb
