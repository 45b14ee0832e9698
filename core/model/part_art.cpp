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

void setPartArt(Project& project, PartId part, SheetId sheet, PartArt art) {
  if (project.stack->findPart(part) == nullptr || project.findSheet(sheet) == nullptr) return;
  for (Layer& layer : project.stack.edit().layers) {
    const auto found = findById(layer.parts, part);
    if (found == layer.parts.end()) continue;
    found->art[sheet] = std::move(art);
    return;
  }
}

}  // namespace fb
