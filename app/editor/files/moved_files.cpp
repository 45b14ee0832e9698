#include "editor/files/moved_files.hpp"

#include "model/part_art.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "revision/relink.hpp"

namespace fb {
namespace {

/// A folder and its new place, which also says where the folders around it went.
struct FolderMove {
  Path from, to;

  /// It is empty for a file on another drive.
  Path placeOf(const Path& file) const {
    const Path way = relativePath(file, from);
    return way.empty() ? way : absolutePath(joinPaths(to, way));
  }
};

/// Returns the folder below `chosen` whose path ends most like that of `old`, or else `chosen`.
Path folderLikeBelow(const Path& chosen, const Path& old) {
  Path best = chosen, tail;
  for (Path head = old; head.has_filename() && !isRoot(head); head = head.parent_path()) {
    tail = tail.empty() ? head.filename() : head.filename() / tail;
    if (disk::isFolder(chosen / tail)) best = chosen / tail;
  }
  return best;
}

bool sheetHasFile(const Sheet& sheet, const Path& file) { return std::ranges::count(sheetFiles(sheet), file) > 0; }

}  // namespace

Path nearestFolderThatExists(Path folder) {
  while (!folder.empty() && !isRoot(folder) && !disk::isFolder(folder)) folder = folder.parent_path();
  return disk::isFolder(folder) ? folder : Path();
}

bool usesFile(const Project& project, const Path& file) {
  const auto skinHasFile = [&](const Skin& skin) {
    return std::ranges::any_of(skin.images, [&](const auto& image) { return image.second == file; });
  };
  return !file.empty() &&
         (project.machineFrom == file || std::ranges::count(partFiles(project), file) > 0 ||
          std::ranges::any_of(project.skins, skinHasFile) ||
          std::ranges::any_of(project.sheets, [&](const Shared<Sheet>& sheet) { return sheetHasFile(*sheet, file); }));
}

const Sheet* atlasNaming(const Project& project, const Path& image) {
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (std::ranges::count(sheet->source->images, image) > 0) return &*sheet;
  }
  return nullptr;
}

Result<Project> withFileLocated(Project project, const Path& sought, const Path& found) {
  const Path chosen = absolutePath(found);
  FolderMove move{sought.parent_path(), chosen.parent_path()};
  if (disk::isFolder(chosen)) move.to = folderLikeBelow(chosen, move.from);
  const auto placeOf = [&](const Path& file) {
    if (file == sought && !disk::isFolder(chosen)) return Path(chosen);
    if (file.empty() || disk::exists(file)) return file;
    const Path moved = move.placeOf(file);
    return disk::isFile(moved) ? moved : file;
  };

  for (Shared<Sheet>& sheet : project.sheets) {
    if (!isLooseFrames(*sheet)) {
      if (const Path image = placeOf(sheet->image); image != sheet->image) sheet.edit().image = image;
    } else if (sheetHasFile(*sheet, sought)) {
      auto moved = relocated(*sheet, chosen);
      if (!moved) return std::unexpected(moved.error());
      sheet.edit() = std::move(*moved);
    } else if (!missingFiles(*sheet).empty()) {
      for (FreeCell& cell : sheet.edit().freeCells) cell.file = placeOf(cell.file);
    }
  }
  for (Skin& skin : project.skins) {
    for (auto& [sheet, image] : skin.images) image = placeOf(image);
  }
  const Shared<LayerStack> stack = project.stack;
  for (const ArtOfPart& each : listPartArt(*stack)) {
    PartArt art = *each.art;
    art.image = placeOf(art.image);
    if (art.image != each.art->image) setPartArt(project, each.part->id, each.sheet, std::move(art));
  }
  project.machineFrom = placeOf(project.machineFrom);
  return project;
}

void relocateExports(Project& project, const Path& file, const Path& folder) {
  const Path chosen = absolutePath(folder), old = file.parent_path();
  const FolderMove move{old, disk::exists(chosen / file.filename()) ? chosen : folderLikeBelow(chosen, old)};
  std::vector<ExportTarget> targets;
  for (ExportTarget target : project.exports) {
    const Path moved = move.placeOf(target.file);
    if (!disk::isFolder(target.file.parent_path()) && disk::isFolder(moved.parent_path())) target.file = moved;
    // The project may have been exported to the new place already. The later export has the newer options.
    std::erase_if(targets, [&](const ExportTarget& earlier) { return earlier.file == target.file; });
    targets.push_back(std::move(target));
  }
  project.exports = std::move(targets);
}

}  // namespace fb
