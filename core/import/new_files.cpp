#include "import/new_files.hpp"

#include <deque>
#include <set>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/line_joining.hpp"
#include "image/image_file.hpp"
#include "import/asset_pack.hpp"
#include "import/loose_frames.hpp"
#include "import/packs/strip_names.hpp"
#include "import/row_clips.hpp"
#include "import/sheet_loading.hpp"
#include "import/source/frame_names.hpp"
#include "import/source/frame_numbers.hpp"
#include "model/new_ids.hpp"
#include "model/part_art.hpp"
#include "platform/disk.hpp"

namespace fb {
namespace {

/// Parts are laid out like their sheet, so a sheet that has some cannot take more frames.
bool takesMoreFrames(const Project& project, const Sheet& sheet) {
  return isLooseFrames(sheet) && !sheet.freeCells.empty() && listPartArt(*project.stack, sheet.id).empty();
}

/// The folders of the frames, and the one above them if they are sisters, as where each clip has a folder.
std::set<Path> foldersOfFrames(const Sheet& sheet) {
  std::set<Path> folders, above;
  for (const FreeCell& cell : sheet.freeCells) folders.insert(cell.file.parent_path());
  for (const Path& folder : folders) above.insert(folder.parent_path());
  if (folders.size() > 1 && above.size() == 1) folders.insert(*above.begin());
  return folders;
}

bool isStripSheet(const Sheet& sheet) {
  return sheet.grid && (sheet.grid->rows(sheet.size) == 1 || sheet.grid->columns(sheet.size) == 1);
}

/// The strips of each folder that has several.
std::map<Path, std::vector<const Sheet*>> stripsByFolder(const Project& project) {
  std::map<Path, std::vector<const Sheet*>> strips;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (isStripSheet(*sheet)) strips[sheet->image.parent_path()].push_back(&*sheet);
  }
  std::erase_if(strips, [](const auto& each) { return each.second.size() < 2; });
  return strips;
}

class NewFileFinder {
 public:
  explicit NewFileFinder(const Project& project) : project_(project) {
    for (const Shared<Sheet>& sheet : project.sheets) {
      for (const Path& file : sheetFiles(*sheet)) known_.insert(file);
      known_.insert(sheet->passedOver.begin(), sheet->passedOver.end());
    }
    for (const Path& file : partFiles(project)) known_.insert(file);
    for (const Skin& skin : project.skins) {
      for (const auto& [sheet, image] : skin.images) known_.insert(image);
    }
  }

  std::vector<Path> run() {
    for (const Shared<Sheet>& sheet : project_.sheets) {
      if (takesMoreFrames(project_, *sheet)) findFrames(*sheet);
    }
    for (const auto& [folder, strips] : stripsByFolder(project_)) {
      const std::vector<Path> images = unknownImagesIn(folder);
      if (images.size() <= strips.size()) found_.insert(images.begin(), images.end());
    }
    std::vector<Path> files(found_.begin(), found_.end());
    std::ranges::stable_sort(files, naturalLess, [](const Path& file) { return utf8(file); });
    return files;
  }

 private:
  bool isExported(const Path& file) const {
    return std::ranges::any_of(project_.exports, [&](const ExportTarget& target) {
      return target.file.parent_path() == file.parent_path() && utf8(file.stem()).starts_with(utf8(target.file.stem()));
    });
  }

  std::vector<Path> unknownImagesIn(const Path& folder) const {
    std::vector<Path> images;
    for (const disk::Entry& entry : disk::entries(folder)) {
      checkpoint(256);
      const bool isImage = entry.kind == disk::Kind::File && !entry.isHidden && isImageFile(entry.path);
      if (isImage && !known_.contains(entry.path) && !isExported(entry.path) && !isNamedAsPreview(entry.path))
        images.push_back(entry.path);
    }
    return images;
  }

  void findFrames(const Sheet& sheet) {
    std::set<Path> folders = foldersOfFrames(sheet);
    if (const Path above = sheet.freeCells.front().file.parent_path().parent_path(); folders.contains(above)) {
      for (const disk::Entry& entry : disk::entries(above)) {
        if (entry.kind == disk::Kind::Folder && !entry.isHidden && !entry.isLink) folders.insert(entry.path);
      }
    }
    std::vector<Path> files = sheetFiles(sheet);
    const std::size_t own = files.size();
    for (const Path& folder : folders) std::ranges::move(unknownImagesIn(folder), std::back_inserter(files));
    if (files.size() == own) return;
    const std::vector<FrameGroup> groups = groupFrames(files);
    const auto isOwn = [&](std::size_t i) { return i < own; };
    const auto hasOwn = [&](const FrameGroup& group) { return std::ranges::any_of(group.members, isOwn); };
    const bool isMostlyOurs = std::ssize(groups) <= (2 * std::ranges::count_if(groups, hasOwn)) + 1;
    for (const FrameGroup& group : groups) {
      if (!isMostlyOurs && !hasOwn(group)) continue;
      for (const std::size_t i : group.members) {
        if (!isOwn(i)) found_.insert(files[i]);
      }
    }
  }

  const Project& project_;
  std::set<Path> known_, found_;
};

/// Sorts the files by the sheet of loose frames that each lies nearest to. Strips come under `SheetId::None`.
std::map<SheetId, std::vector<Path>> filesBySheet(const Project& project, std::span<const Path> files) {
  std::map<Path, SheetId> owners;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (!takesMoreFrames(project, *sheet)) continue;
    for (const Path& folder : foldersOfFrames(*sheet)) owners.emplace(folder, sheet->id);
  }
  for (const auto& [folder, strips] : stripsByFolder(project)) owners.emplace(folder, SheetId::None);
  std::map<SheetId, std::vector<Path>> sorted;
  for (const Path& file : files) {
    auto owner = owners.find(file.parent_path());
    if (owner == owners.end()) owner = owners.find(file.parent_path().parent_path());
    sorted[owner != owners.end() ? owner->second : SheetId::None].push_back(file);
  }
  return sorted;
}

/// A new frame stands as the others of its size do, and else on its feet.
void alignNewFrames(Sheet& sheet, std::size_t oldCount, const Bitmap& pixels) {
  std::map<std::pair<int, int>, std::optional<PointF>> pivots;
  for (const FreeCell& cell : std::span(sheet.freeCells).first(oldCount))
    pivots.emplace(std::pair(cell.rect.w, cell.rect.h), cell.pivot);
  Sheet aligned = sheet;
  alignLooseFrames(aligned, pixels);
  for (std::size_t i = oldCount; i < sheet.freeCells.size(); ++i) {
    FreeCell& cell = sheet.freeCells[i];
    const auto known = pivots.find({cell.rect.w, cell.rect.h});
    cell.pivot = known != pivots.end() ? known->second : aligned.freeCells[i].pivot;
  }
}

/// Files that come back stand beside the frames that lost them. Those frames get them, and so keep their data.
void refillLostFrames(std::vector<Frame>& frames, const Sheet& sheet, const std::set<CellRef>& added) {
  const auto isLost = [&](const Frame& frame) {
    return frame.cell.sheet == sheet.id && !cellRect(sheet, frame.cell.key);
  };
  std::vector<Frame> kept;
  std::deque<std::size_t> lost;  // These two are of the frames since the last ordinary one.
  std::deque<Frame> fresh;
  const auto pairUp = [&] {
    for (; !lost.empty() && !fresh.empty(); lost.pop_front(), fresh.pop_front())
      kept[lost.front()].cell = fresh.front().cell;
    kept.insert(kept.end(), fresh.begin(), fresh.end());
    lost.clear();
    fresh.clear();
  };
  for (Frame& frame : frames) {
    if (added.contains(frame.cell)) {
      fresh.push_back(std::move(frame));
      continue;
    }
    if (isLost(frame))
      lost.push_back(kept.size());
    else
      pairUp();
    kept.push_back(std::move(frame));
  }
  pairUp();
  frames = std::move(kept);
}

Result<> takeFrames(Project& project, SheetId id, std::span<const Path> files, TakenFiles& taken) {
  Sheet sheet = *project.findSheet(id);
  const std::size_t oldCount = sheet.freeCells.size();
  const std::vector<int> ids = newIds(sheet.freeCells, files.size());
  for (std::size_t i = 0; i < files.size(); ++i) sheet.freeCells.push_back({.id = ids[i], .file = files[i]});
  if (auto laid = layOutLooseFrames(sheet); !laid) return laid;
  const auto pixels = loadSheetPixels(sheet);
  if (!pixels) return std::unexpected(pixels.error());
  alignNewFrames(sheet, oldCount, **pixels);

  std::vector<FreeCell> inOrder;
  for (const FrameGroup& group : groupFrames(sheetFiles(sheet))) {
    std::vector<CellRef> line, added;
    std::map<CellRef, Flicks> delays;
    for (const std::size_t i : group.members) {
      const FreeCell& cell = inOrder.emplace_back(sheet.freeCells[i]);
      line.push_back({id, freeKey(cell.id)});
      if (i < oldCount) continue;
      added.push_back(line.back());
      if (const auto delay = delayInName(utf8(cell.file.stem()))) delays[line.back()] = *delay;
    }
    if (added.empty()) continue;
    taken.clips.push_back(joinClipOfLine(project, line, added, group.name));
    std::vector<Frame>& frames = project.editMotion(taken.clips.back())->frames;
    refillLostFrames(frames, sheet, {added.begin(), added.end()});
    for (Frame& frame : frames) {
      if (delays.contains(frame.cell)) frame.duration = delays.at(frame.cell);
    }
  }
  sheet.freeCells = std::move(inOrder);
  indexFreeCells(sheet);
  *project.editSheet(id) = std::move(sheet);
  taken.pixels[id] = *pixels;
  return {};
}

Result<> takeStrip(Project& project, const Path& file, TakenFiles& taken) {
  const std::vector<const Sheet*> others = stripsByFolder(project)[file.parent_path()];
  auto image = others.empty() ? sliceImage(file) : sliceStripLike(file, *others.front());
  if (!image) return std::unexpected(image.error());
  std::vector<Path> files{file};
  for (const Shared<Sheet>& other : project.sheets) {
    if (isStripSheet(*other)) files.push_back(other->image);
  }
  const std::size_t first = project.clips.size();
  const SheetId id = addSheet(project, std::move(image->sheet));
  if (!addStripClip(project, id, *image->pixels, clipNamesOfStrips(files).front()))
    addRowClips(project, id, *image->pixels);
  for (const Shared<Clip>& clip : std::span(project.clips).subspan(first)) taken.clips.push_back(clip->id);
  taken.pixels[id] = image->pixels;
  return {};
}

}  // namespace

std::vector<Path> foldersOfFramesAndStrips(const Project& project) {
  std::set<Path> folders;
  for (const Shared<Sheet>& sheet : project.sheets) {
    if (takesMoreFrames(project, *sheet)) folders.merge(foldersOfFrames(*sheet));
  }
  for (const auto& [folder, strips] : stripsByFolder(project)) folders.insert(folder);
  return {folders.begin(), folders.end()};
}

std::vector<Path> findNewFiles(const Project& project) { return NewFileFinder(project).run(); }

std::string listFileNames(std::span<const Path> files) {
  const std::size_t named = std::min<std::size_t>(files.size(), 3);
  std::string text;
  for (const Path& file : files.first(named)) text += (text.empty() ? "" : ", ") + validUtf8(utf8(file.filename()));
  return named == files.size() ? text : text + " and " + std::to_string(files.size() - named) + " more";
}

void passOverFiles(Project& project, std::span<const Path> files) {
  for (const auto& [sheet, ofSheet] : filesBySheet(project, files)) {
    std::vector<Path>& list =
        (sheet == SheetId::None ? project.sheets.front().edit() : *project.editSheet(sheet)).passedOver;
    list.insert(list.end(), ofSheet.begin(), ofSheet.end());
  }
}

Result<TakenFiles> takeNewFiles(Project& project, std::span<const Path> files) {
  Project edited = project;
  TakenFiles taken;
  for (const auto& [sheet, ofSheet] : filesBySheet(project, files)) {
    if (sheet != SheetId::None) {
      if (auto took = takeFrames(edited, sheet, ofSheet, taken); !took) return std::unexpected(took.error());
      continue;
    }
    for (const Path& file : ofSheet) {
      if (auto took = takeStrip(edited, file, taken); !took) return std::unexpected(took.error());
    }
  }
  project = withDrawings(std::move(edited), taken.pixels);
  return taken;
}

}  // namespace fb
