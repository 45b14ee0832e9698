#include "model/validation.hpp"

namespace fb {
namespace {

Result<> checkPart(const Project& project, const Part& part, std::set<PartId>& seen) {
  const int id = std::to_underlying(part.id);
  if (id < 1 || id > highestId) return invalidAt("id", fmt::format("must be from 1 to {}", highestId));
  if (!seen.insert(part.id).second) return invalidAt("id", fmt::format("{} is used twice", id));
  for (const auto& [sheet, art] : part.art) {
    if (project.findSheet(sheet) == nullptr)
      return invalidAt("art", fmt::format("no sheet has the id {}", std::to_underlying(sheet)));
    if (art.sourceLayer != validUtf8(art.sourceLayer)) return invalidAt("art", "a layer's name is not UTF-8 text");
  }
  return {};
}

Result<> checkLayer(const Project& project, const Layer& layer, std::set<PartId>& seen) {
  if (std::ssize(layer.parts) > flipbook::limits::parts)
    return invalidAt("parts", fmt::format("a layer has at most {} parts", flipbook::limits::parts));
  if (auto valid = checkNamesIn("parts", layer.parts, &Part::name); !valid) return valid;
  for (std::size_t i = 0; i < layer.parts.size(); ++i) {
    if (const auto valid = checkPart(project, layer.parts[i], seen); !valid)
      return invalidItem("parts", i, valid.error());
  }
  if (layer.worn != PartId::None && std::ranges::count(layer.parts, layer.worn, &Part::id) == 0)
    return invalidAt("worn", fmt::format("none of its parts has the id {}", std::to_underlying(layer.worn)));
  return {};
}

}  // namespace

Result<> validateLayers(const Project& project) {
  const std::vector<Layer>& layers = project.stack->layers;
  if (std::ssize(layers) > flipbook::limits::layers)
    return invalidAt("layers", fmt::format("a character has at most {} layers", flipbook::limits::layers));
  if (auto valid = checkNamesIn("layers", layers, &Layer::name); !valid) return valid;
  const IdIndex<LayerId> ids(layers);
  std::set<PartId> parts;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    auto valid = checkId(ids, layers[i].id, i);
    if (valid) valid = checkLayer(project, layers[i], parts);
    if (!valid) return invalidItem("layers", i, valid.error());
  }
  return {};
}

}  // namespace fb
