#include "revision/relink.hpp"

#include <fmt/format.h>

#include <set>

#include "base/cancellation.hpp"
#include "edits/drawings.hpp"
#include "import/formats/source_formats.hpp"
#include "import/layered_sources.hpp"
#include "import/loose_frames.hpp"
#include "import/part_cells.hpp"
#include "import/sheet_loading.hpp"
#include "import/source_sheet.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "revision/layer_matching.hpp"

namespace fb {
namespace {

bool isOnDisk(const Path& file) {
  checkpoint(costOfFileAccess);
  return disk::exists(file);
}

/// Drops the loose frames whose files are gone. If a whole folder is gone it was probably moved, so its frames stay.
void dropDeletedFrames(Sheet& sheet) {
  std::set<Path> foldersInUse;
  for (const FreeCell& cell : sheet.freeCells) {
    if (isOnDisk(cell.file)) foldersInUse.insert(cell.file.parent_path());
  }
  std::erase_if(sheet.freeCells, [&](const FreeCell& cell) {
    return !isOnDisk(cell.file) && foldersInUse.contains(cell.file.parent_path());
  });
  indexFreeCells(sheet);
}

/// Looks for `file` under `folder`, trying each tail of its old path. The longest match wins.
std::optional<Path> findUnder(const Path& folder, const Path& file) {
  std::optional<Path> found;
  Path tail = file.filename();
  for (Path head = file.parent_path(); head.has_filename(); head = head.parent_path()) {
    if (isOnDisk(folder / tail)) found = folder / tail;
    tail = head.filename() / tail;
  }
  return found;
}

/// A source's new outline lists no layers, so they are read for a sheet that had them apart.
Result<ReloadedSheet> withSourceLayers(const Sheet& before, ReloadedSheet reloaded) {
  if (before.source->layers.empty()) return reloaded;
  if (!isAsepriteFile(before.image))
    return fail(before.image, "has no layers, but the project is made of those it had");
  if (const auto read = readSourceLayers(reloaded.sheet); !read) return std::unexpected(read.error());
  if (reloaded.sheet.source->layers.empty()) return fail(before.image, "has no layers left");
  return reloaded;
}

/// Returns false if the revision needs a review, or would not give a valid project.
bool applyWithoutReview(Project& project, const Revision& revision) {
  const bool isLayered = !revision.before.source->layers.empty();
  if (!followsSource(revision.before) && (!isLayered || revision.has(Change::Refitted))) return false;
  Project followed = project;
  applyRevision(followed, revision);
  if (isLayered && !validate(followed, &project)) return false;
  project = std::move(followed);
  return true;
}

void noteFlawedParts(const Project& project, const SheetPixels& pixels, std::vector<std::string>& notes) {
  Project followed = project;
  const PartRevisions parts = findPartRevisions(project, pixels);
  applyPartRevisions(followed, parts.revised);
  for (const auto& [image, error] : parts.unread) notes.push_back(describe(error));
  for (const ArtOfPart& each : listPartArt(*followed.stack)) {
    if (each.art->seen->moved.empty() || !pixels.contains(each.sheet)) continue;
    notes.push_back(fmt::format("{} is {}", utf8(each.art->image.filename()),
                                describeMovedDrawings(*each.art->seen, *project.findSheet(each.sheet))));
  }
}

}  // namespace

std::vector<Path> missingFiles(const Sheet& sheet) {
  std::vector<Path> files = sheetFiles(sheet);
  std::erase_if(files, isOnDisk);
  return files;
}

Result<Sheet> relocated(Sheet sheet, const Path& found) {
  if (!isLooseFrames(sheet)) {
    sheet.image = absolutePath(found);
    return sheet;
  }
  const Path folder = absolutePath(disk::isFolder(found) ? found : found.parent_path());
  bool any = false;
  for (FreeCell& cell : sheet.freeCells) {
    if (isOnDisk(cell.file)) continue;
    // Frames may be named by number alone, in a folder for each clip, so a sister folder comes first.
    const Path sister = folder.parent_path() / cell.file.parent_path().filename() / cell.file.filename();
    const auto file = isOnDisk(sister) ? sister : findUnder(folder, cell.file);
    cell.file = file.value_or(cell.file);
    any = any || file;
  }
  if (!any) return fail(folder, "holds none of the missing frames");
  return sheet;
}

Result<ReloadedSheet> reloadSheet(const Sheet& sheet, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<ReloadedSheet> {
    Sheet present = sheet;
    if (followsSource(present)) {
      auto source = readSource(present.image);
      if (!source) return std::unexpected(source.error());
      BitmapRef pixels = takeSource(present, std::move(*source));
      return withSourceLayers(sheet, {std::move(present), std::move(pixels)});
    }
    if (isLooseFrames(present)) dropDeletedFrames(present);
    if (const auto laid = layOutLooseFrames(present); !laid) return std::unexpected(laid.error());

    auto pixels = loadSheetPixels(present);
    if (!pixels) return std::unexpected(pixels.error());
    return withSourceLayers(sheet, {std::move(present), std::move(*pixels)});
  });
}

Result<std::vector<Revision>> relinkProject(Project& project, PartRevisions* parts) {
  SheetPixels pixels;
  Project followed = project;
  std::vector<Revision> revisions;
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto reloaded = reloadSheet(*sheet);
    if (!reloaded) return std::unexpected(reloaded.error());
    pixels[sheet->id] = reloaded->pixels;
    if (auto revision = findRevision(followed, *reloaded)) {
      applyRevision(followed, revisions.emplace_back(std::move(*revision)));
    } else {
      rememberDrawings(followed, sheet->id, *reloaded->pixels);
    }
  }
  PartRevisions found = findPartRevisions(followed, pixels);
  applyPartRevisions(followed, found.revised);
  if (const auto valid = validate(followed, &project); !valid) return std::unexpected(valid.error());
  if (parts != nullptr) *parts = std::move(found);
  project = std::move(followed);
  return revisions;
}

void checkArtBeforeExport(Project& project, SheetPixels& pixels, std::vector<std::string>& notes) {
  SheetPixels read;
  for (std::size_t done = 0; const Shared<Sheet>& sheet : std::vector(project.sheets)) {
    if (pixels.contains(sheet->id) || sheet->drawings->empty()) continue;
    const auto stage = ProgressStage::step(done++, project.sheets.size());
    const auto reloaded = reloadSheet(*sheet);  // What cannot be read is for the export itself to report.
    if (!reloaded) continue;
    if (!isLooseFrames(*sheet)) pixels[sheet->id] = reloaded->pixels;
    read[sheet->id] = reloaded->pixels;
    const auto revision = findRevision(project, *reloaded);
    if (!revision) continue;
    if (const std::string outgrown = describeOutgrownCells(*revision); !outgrown.empty())
      notes.push_back(fmt::format("{}: {}", sheetName(*sheet), outgrown));
    const bool applied = applyWithoutReview(project, *revision);
    const bool hasNewLayers = !describeLayerChanges(*sheet->source, *revision->after.source).empty();
    if (!revision->has(Change::Refitted) && (applied || !hasNewLayers)) {
      if (hasNewLayers) notes.push_back(fmt::format("followed {}: {}", sheetName(*sheet), summaryOf(*revision)));
      continue;
    }
    notes.push_back(fmt::format("{} has been revised ({}): run flipbook-cli relink, and export again",
                                sheetName(*sheet), summaryOf(*revision)));
  }
  const ProgressStage stage(1, 1);
  noteFlawedParts(project, read, notes);
}

}  // namespace fb
