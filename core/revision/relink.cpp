#include "revision/relink.hpp"

#include <fmt/core.h>

#include <set>

#include "base/cancellation.hpp"
#include "edits/drawings.hpp"
#include "import/formats/source_formats.hpp"
#include "import/loose_frames.hpp"
#include "import/sheet_loading.hpp"
#include "import/source_sheet.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

bool isOnDisk(const Path& file) {
  checkpoint(costOfFileAccess);
  std::error_code ignored;
  return std::filesystem::exists(file, ignored);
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
  std::error_code ignored;
  const Path folder = absolutePath(std::filesystem::is_directory(found, ignored) ? found : found.parent_path());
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
      return ReloadedSheet{std::move(present), std::move(pixels)};
    }
    if (isLooseFrames(present)) dropDeletedFrames(present);
    if (const auto laid = layOutLooseFrames(present); !laid) return std::unexpected(laid.error());

    auto pixels = loadSheetPixels(present);
    if (!pixels) return std::unexpected(pixels.error());
    return ReloadedSheet{std::move(present), std::move(*pixels)};
  });
}

Result<std::vector<Revision>> relinkProject(Project& project) {
  Project followed = project;
  std::vector<Revision> revisions;
  for (const Shared<Sheet>& sheet : project.sheets) {
    const auto reloaded = reloadSheet(*sheet);
    if (!reloaded) return std::unexpected(reloaded.error());
    if (auto revision = findRevision(*sheet, *reloaded)) {
      applyRevision(followed, revisions.emplace_back(std::move(*revision)));
    } else {
      rememberDrawings(followed, sheet->id, *reloaded->pixels);
    }
  }
  if (const auto valid = validate(followed, &project); !valid) return std::unexpected(valid.error());
  project = std::move(followed);
  return revisions;
}

void checkArtBeforeExport(Project& project, SheetPixels& pixels, std::vector<std::string>& notes) {
  for (std::size_t done = 0; const Shared<Sheet>& sheet : std::vector(project.sheets)) {
    if (pixels.contains(sheet->id) || sheet->drawings->empty()) continue;
    const auto stage = ProgressStage::step(done++, project.sheets.size());
    const auto reloaded = reloadSheet(*sheet);  // What cannot be read is for the export itself to report.
    if (!reloaded) continue;
    if (!isLooseFrames(*sheet)) pixels[sheet->id] = reloaded->pixels;
    const auto revision = findRevision(*sheet, *reloaded);
    if (revision && followsSource(*sheet)) applyRevision(project, *revision);
    if (!revision || !revision->has(Change::Refitted)) continue;
    notes.push_back(fmt::format("{} has been revised ({}): run flipbook-cli relink, and export again",
                                sheetName(*sheet), summaryOf(*revision)));
  }
}

}  // namespace fb
