#include "export/ownership/project_inputs.hpp"

#include "import/formats/source_formats.hpp"
#include "model/part_art.hpp"
#include "platform/files.hpp"
#include "storage/followed_machine.hpp"

namespace fb {
namespace {

std::set<Path> imagesAsSpelled(const Project& project) {
  std::set<Path> images;
  for (const Shared<Sheet>& sheet : project.sheets) {
    for (const Path& file : sheetFiles(*sheet)) images.insert(file);
  }
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, file] : skin.images) images.insert(file);
  }
  for (const Path& file : partFiles(project)) images.insert(file);
  return images;
}

}  // namespace

std::set<Path> imagesOfProject(const Project& project) {
  std::set<Path> images;
  for (const Path& file : imagesAsSpelled(project)) images.insert(realPath(file));
  return images;
}

std::set<Path> inputsOfProject(const Project& project, const Path& file) {
  std::set<Path> inputs = imagesAsSpelled(project);
  inputs.insert(absolutePath(file));
  const Leader leader = readLeader(project.machineFrom, file);
  inputs.insert(leader.files.begin(), leader.files.end());
  return inputs;
}

std::set<Path> currentAtlasPages(const Project& project) {
  std::set<Path> pages;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (sheet->source->images.empty()) continue;
    if (const auto source = readSource(sheet->image))
      pages.insert(source->outline.images.begin(), source->outline.images.end());
  }
  return pages;
}

}  // namespace fb
