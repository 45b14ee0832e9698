#include "model/part_art.hpp"

#include <set>

namespace fb {

std::vector<ArtOfPart> listPartArt(const LayerStack& stack, SheetId sheet) {
  std::vector<ArtOfPart> all;
  for (const Layer& layer : stack.layers) {
    for (const Part& part : layer.parts) {
      for (const auto& [id, art] : part.art) {
        if (sheet == SheetId::None || id == sheet) all.push_back({&layer, &part, id, &art});
      }
    }
  }
  return all;
}

std::vector<Path> partFiles(const Project& project) {
  std::set<Path> files;
  for (const ArtOfPart& each : listPartArt(*project.stack)) {
    if (!each.art->image.empty()) files.insert(each.art->image);
  }
  return {files.begin(), files.end()};
}

Part* editPart(Project& project, PartId id) {
  if (project.stack->findPart(id) == nullptr) return nullptr;
  for (Layer& layer : project.stack.edit().layers) {
    if (const auto found = findById(layer.parts, id); found != layer.parts.end()) return &*found;
  }
  return nullptr;
}

}  // namespace fb
