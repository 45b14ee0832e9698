#include "editor/session/project_watch.hpp"

#include "import/new_files.hpp"
#include "revision/part_following.hpp"

namespace fb {
namespace {

std::vector<Path> skinImagesOf(const Project& project) {
  std::vector<Path> images;
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, image] : skin.images) images.push_back(image);
  }
  return images;
}

std::vector<std::pair<Path, std::optional<Grid>>> unseenPartsOf(const Project& project) {
  std::vector<std::pair<Path, std::optional<Grid>>> unseen;
  for (const ArtOfPart& each : listPartArt(*project.stack)) {
    if (lacksFingerprints(project, each)) unseen.emplace_back(each.art->image, project.findSheet(each.sheet)->grid);
  }
  return unseen;
}

std::size_t countKnownFiles(const Project& project) {
  std::size_t count = listPartArt(*project.stack).size() + skinImagesOf(project).size();
  for (const Shared<Sheet>& sheet : project.sheets)
    count += sheet->passedOver.size() + (isLooseFrames(*sheet) ? sheet->freeCells.size() : 1);
  return count;
}

bool pollAndAccept(FileWatch& watch, std::span<const Path> files) {
  const bool changed = watch.poll(files) != FileWatch::Change::None;
  if (changed) watch.accept();
  return changed;
}

}  // namespace

ProjectWatch::ProjectWatch(const Project& project) : skinImages_(skinImagesOf(project)) {
  watchNewSheets(project);
  watchNewParts(project);
}

Flicks ProjectWatch::interval(const Project& project) {
  constexpr std::int64_t filesInAPoll = 500;
  std::int64_t files = std::ssize(listPartArt(*project.stack));
  for (const Shared<Sheet>& sheet : project.sheets) files += isLooseFrames(*sheet) ? std::ssize(sheet->freeCells) : 1;
  return Flicks(std::chrono::milliseconds(250)) * std::max(files, filesInAPoll) / filesInAPoll;
}

bool ProjectWatch::isTimeToPoll(const Project& project, Flicks elapsed) {
  watchNewSheets(project);
  sincePoll_ += elapsed;
  if (sincePoll_ < interval(project)) return false;
  sincePoll_ = {};
  return true;
}

bool ProjectWatch::pollProjectFile(const Path& file) { return pollAndAccept(projectFile_, {&file, 1}); }

bool ProjectWatch::pollSkinImages(const Project& project) { return pollAndAccept(skinImages_, skinImagesOf(project)); }

std::vector<ProjectWatch::ChangedSheet> ProjectWatch::pollSheets(const Project& project) {
  std::vector<ChangedSheet> changed;
  for (const Shared<Sheet>& sheet : project.sheets) {
    const FileWatch::Change change = sheets_[sheet->id].poll(sheetFiles(*sheet));
    if (change != FileWatch::Change::None) changed.push_back({sheet->id, change == FileWatch::Change::LastTry});
  }
  return changed;
}

std::map<Path, bool> ProjectWatch::pollParts(const Project& project) {
  watchNewParts(project);
  std::map<Path, bool> changed;
  for (const Path& image : partFiles(project)) {
    const FileWatch::Change change = parts_[image].poll({&image, 1});
    if (change != FileWatch::Change::None) changed[image] = change == FileWatch::Change::LastTry;
  }
  return changed;
}

bool ProjectWatch::pollUnseenParts(const Project& project) {
  const auto before = std::exchange(unseenParts_, unseenPartsOf(project));
  return !unseenParts_.empty() && unseenParts_ != before;
}

bool ProjectWatch::pollFolders(const Project& project) {
  const std::vector<Path> folders = foldersOfFramesAndStrips(project);
  if (folders.empty()) {
    newFiles_.clear();
    return false;
  }
  const std::size_t known = countKnownFiles(project);
  const bool projectChanged = std::exchange(knownFiles_, known) != known;
  return pollAndAccept(folders_, folders) || projectChanged;
}

bool ProjectWatch::needsPolling(const Project& project, const Path& file) const {
  const auto sheetNeedsIt = [&](const Shared<Sheet>& sheet) {
    const auto watch = sheets_.find(sheet->id);
    return watch == sheets_.end() || watch->second.needsPolling(sheetFiles(*sheet));
  };
  const auto partNeedsIt = [&](const Path& image) {
    const auto watch = parts_.find(image);
    return watch == parts_.end() || watch->second.needsPolling({&image, 1});
  };
  if (std::ranges::any_of(partFiles(project), partNeedsIt) || unseenParts_ != unseenPartsOf(project)) return true;
  const std::vector<Path> folders = foldersOfFramesAndStrips(project);
  if (folders.empty() ? !newFiles_.empty() : knownFiles_ != countKnownFiles(project) || folders_.needsPolling(folders))
    return true;
  return projectFile_.needsPolling({&file, 1}) || skinImages_.needsPolling(skinImagesOf(project)) ||
         std::ranges::any_of(project.sheets, sheetNeedsIt);
}

void ProjectWatch::watchNewParts(const Project& project) {
  for (const Path& image : partFiles(project)) parts_.try_emplace(image, std::span(&image, 1));
}

void ProjectWatch::watchNewSheets(const Project& project) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (!sheets_.contains(sheet->id)) sheets_.emplace(sheet->id, FileWatch(sheetFiles(*sheet)));
  }
}

}  // namespace fb
