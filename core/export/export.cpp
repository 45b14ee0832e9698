#include "export/export.hpp"

#include <fmt/core.h>

#include "bake/bake.hpp"
#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/skin_edits.hpp"
#include "export/formats/formats.hpp"
#include "export/output/export_job.hpp"
#include "image/image_file.hpp"
#include "import/loose_frames.hpp"
#include "import/sheet_loading.hpp"
#include "platform/files.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

void noteGaps(const Project& project, std::vector<std::string>& notes) {
  for (const Shared<Clip>& clip : project.clips) {
    const std::vector<Frame>& frames = project.motionOf(*clip).frames;
    if (frames.empty()) notes.push_back(fmt::format("clip \"{}\" has no frames, and is left out", clip->name));
    const auto lost = std::ranges::count_if(frames, [&](const Frame& frame) { return !cellRect(project, frame.cell); });
    if (lost == 0) continue;
    notes.push_back(fmt::format("clip \"{}\" has {} outside the grid, left blank", clip->name, counted(lost, "frame")));
  }
}

/// Reads loose frames as they are now. If that fails, it falls back on `inMemory`, which may be null.
Result<BitmapRef> currentLooseFrames(Sheet& sheet, BitmapRef inMemory) {
  Sheet present = sheet;
  const auto laid = layOutLooseFrames(present);
  auto pixels = laid ? loadSheetPixels(present) : std::unexpected(laid.error());
  if (pixels) sheet = std::move(present);
  if (!pixels && inMemory && inMemory->size() == sheet.size) return inMemory;
  return pixels;
}

/// Returns `inMemory` if there is one, unless the file now has another size and so must be newer.
Result<BitmapRef> currentImage(Sheet& sheet, BitmapRef inMemory, std::vector<std::string>& notes) {
  const bool serves = inMemory && readImageSize(sheet.image).value_or(inMemory->size()) == inMemory->size();
  auto pixels = serves ? std::move(inMemory) : loadSheetPixels(sheet);
  if (pixels && (*pixels)->size() != sheet.size) {
    notes.push_back(fmt::format("{} is now {}x{}, not {}x{}: check its grid", sheetName(sheet), (*pixels)->width(),
                                (*pixels)->height(), sheet.size.w, sheet.size.h));
    sheet.size = (*pixels)->size();
  }
  return pixels;
}

/// Also brings the sheets of `project` up to date with their files.
Result<> loadSkinVariants(ExportJob& job, Project& project, const SheetPixels& pixels) {
  const std::vector<SheetId> used = bake(project).sheets;
  for (const SheetId id : used) {
    const auto stage = ProgressStage::step(job.sheets.size(), used.size());
    Sheet& sheet = *project.editSheet(id);
    const BitmapRef inMemory = pixels.contains(id) ? pixels.at(id) : nullptr;
    const auto original =
        isLooseFrames(sheet) ? currentLooseFrames(sheet, inMemory) : currentImage(sheet, inMemory, job.notes);
    if (!original) return std::unexpected(original.error());
    job.sheets.push_back(sheet);
    SkinVariants& variants = job.variants.emplace_back(1, *original);
    for (const Skin& skin : project.skins) {
      const auto variant = skinnedPixels(skin, sheet, *original);
      if (!variant) return std::unexpected(variant.error());
      variants.push_back(*variant);
    }
  }
  return {};
}

Result<> checkMayOverwrite(const ExportFolder& folder, const Path& file, const ExportFormat& format) {
  if (folder.isProjectImage(file)) return fail(file, "is one of the project's images: export under another name");
  const std::string extension = lowerExtension(file);
  if (extension == projectExtension || (extension != ".png" && isProjectFile(file))) {
    return fail(file, fmt::format("is the name of a project: export to a {} file of its own", format.extension));
  }
  return {};
}

Result<PreparedExport> runExportJob(Project project, const ExportTarget& target, SheetPixels pixels) {
  const auto format = findExportFormat(target.format);
  if (!format) return std::unexpected(format.error());
  if (!target.file.has_filename()) return fail("is a folder: name a file in it");
  project.exports = {target};  // This makes `validate` check the target's options too.
  if (const auto valid = validate(project); !valid) return fail("cannot be made: " + describe(valid.error()));
  ExportJob job{target, ExportFolder(project, target.file)};
  if (const auto free = checkMayOverwrite(job.folder, target.file, *format); !free)
    return std::unexpected(free.error());

  ProgressStage stage(0, 0.1);
  checkArtBeforeExport(project, pixels, job.notes);
  stage.next(0.2);
  if (format->needsPixels) {
    const auto loaded = loadSkinVariants(job, project, pixels);
    if (!loaded) return std::unexpected(loaded.error());
  }
  Baked baked = bake(project);
  if (baked.clips.empty()) return fail("there is nothing to export: no clip has frames");
  if (baked.find(target.clip) != flipbook::ClipId::None) job.clip = baked.find(target.clip);
  job.descriptor = std::move(baked.descriptor);
  job.descriptor.skins.clear();
  for (const Skin& skin : project.skins) job.descriptor.skins.push_back({.name = skin.name});
  noteGaps(project, job.notes);
  if (target.pack && !format->packs)
    job.notes.push_back(fmt::format("{} has no atlas, so nothing is packed", format->name));

  stage.next(1);
  if (const auto written = format->write(job); !written) return std::unexpected(written.error());
  PreparedExport prepared{job.folder.takeFiles(), std::move(job.notes), std::move(job.pictures)};
  for (const FileContent& content : prepared.files) {
    if (const auto free = checkMayOverwrite(job.folder, content.file, *format); !free)
      return std::unexpected(free.error());
  }
  reportDone(1, 1);
  return prepared;
}

Result<ExportReport> prepareAndWrite(const Project& project, const ExportTarget& target, const SheetPixels& pixels) {
  ProgressStage stage(0, 0.9);
  auto prepared = runExportJob(project, target, pixels);
  if (!prepared) return std::unexpected(prepared.error());
  ExportReport report{.notes = std::move(prepared->notes)};
  for (const FileContent& content : prepared->files) report.files.push_back(content.file);
  stage.next(1);
  if (const auto written = writeFiles(prepared->files); !written) return std::unexpected(written.error());
  return report;
}

}  // namespace

Result<PreparedExport> prepareExport(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                     const Progress& progress) {
  auto prepared = runCancellable(progress, [&] { return runExportJob(project, target, pixels); });
  if (!prepared && prepared.error().file.empty()) return fail(target.file, prepared.error());
  return prepared;
}

Result<ExportReport> exportProject(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                   const Progress& progress) {
  auto report = runCancellable(progress, [&] { return prepareAndWrite(project, target, pixels); });
  if (!report && report.error().file.empty()) return fail(target.file, report.error());
  return report;
}

}  // namespace fb
