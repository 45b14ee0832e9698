#include "export/export.hpp"

#include <fmt/core.h>

#include "bake/bake.hpp"
#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/skin_edits.hpp"
#include "export/formats/formats.hpp"
#include "export/output/export_job.hpp"
#include "export/output/export_plan.hpp"
#include "image/image_file.hpp"
#include "import/loose_frames.hpp"
#include "import/sheet_loading.hpp"
#include "platform/file_changes.hpp"
#include "platform/files.hpp"
#include "revision/relink.hpp"
#include "storage/followed_machine.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

void noteFlaws(const Project& project, std::vector<std::string>& notes) {
  for (const DoubledId& doubled : project.doubledIds) {
    if (auto ambiguity = ambiguityOf(project, doubled)) notes.push_back(std::move(*ambiguity));
  }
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

Result<> checkMayOverwrite(const FolderSurvey& survey, const Path& file, const ExportFormat& format) {
  if (survey.isProjectImage(file)) return fail(file, "is one of the project's images: export under another name");
  const std::string extension = lowerExtension(file);
  if (extension == projectExtension || (extension != ".png" && isProjectFile(file))) {
    return fail(file, fmt::format("is the name of a project: export to a {} file of its own", format.extension));
  }
  return {};
}

Result<ExportFormat> checkTarget(Project project, const ExportTarget& target) {
  const auto format = findExportFormat(target.format);
  if (!format) return std::unexpected(format.error());
  if (!target.file.has_filename()) return fail("is a folder: name a file in it");
  project.exports = {target};  // This makes `validate` check the target's options too.
  if (const auto valid = validate(project); !valid) return fail("cannot be made: " + describe(valid.error()));
  return *format;
}

/// Gives the job what every format is written from.
Result<> loadExportJob(ExportJob& job, const ExportFormat& format, Project project, SheetPixels pixels) {
  ProgressStage stage(0, 0.5);
  checkArtBeforeExport(project, pixels, job.notes);
  if (auto followed = followBeforeExport(project, job.notes); !followed) return followed;
  stage.next(1);
  if (format.needsPixels) {
    if (auto loaded = loadSkinVariants(job, project, pixels); !loaded) return loaded;
  }
  Baked baked = bake(project);
  if (baked.clips.empty()) return fail("there is nothing to export: no clip has frames");
  if (baked.find(job.target.clip) != flipbook::ClipId::None) job.clip = baked.find(job.target.clip);
  job.descriptor = std::move(baked.descriptor);
  job.descriptor.skins.clear();
  for (const Skin& skin : project.skins) job.descriptor.skins.push_back({.name = skin.name});
  noteFlaws(project, job.notes);
  if (job.target.pack && !format.packs)
    job.notes.push_back(fmt::format("{} has no atlas, so nothing is packed", format.name));
  return {};
}

void noteClashes(ExportJob& job, const FolderSurvey& survey) {
  std::ranges::copy(job.folder.clashNotes(), std::back_inserter(job.notes));
  const std::string name = job.folder.mainName();
  if (const auto user = survey.otherUserOf(name); user && survey.listing().hasFile(name))
    job.notes.push_back(fmt::format("this replaces a file that {} uses", *user));
}

struct PlannedExport {
  ExportPlan plan;
  std::vector<std::string> notes;
  std::vector<BitmapRef> pictures;
};

enum class ExportPurpose { Preview, Writing };

Result<PlannedExport> runExportJob(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                   const FolderSurvey& survey, ExportPurpose purpose) {
  const auto format = checkTarget(project, target);
  if (!format) return std::unexpected(format.error());
  if (const auto free = checkMayOverwrite(survey, target.file, *format); !free) return std::unexpected(free.error());
  const std::string name = utf8(target.file.filename());
  // A moving picture has no record, so one that an export wrote cannot be told from art.
  const bool isForeign = survey.listing().hasFile(name) && !survey.hasEarlierExport() && !format->movingPicture;
  if (const auto owner = survey.projectUsing(name); owner && isForeign)
    return fail(fmt::format("is art of {}: export under another name", *owner));
  ExportJob job{target, ExportFolder(survey, target.file)};
  ProgressStage stage(0, 0.2);
  if (const auto loaded = loadExportJob(job, *format, project, pixels); !loaded) return std::unexpected(loaded.error());

  stage.next(purpose == ExportPurpose::Writing && !survey.replaceableFiles().empty() ? 0.6 : 1);
  if (const auto written = format->write(job); !written) return std::unexpected(written.error());
  for (const ExportFile& file : job.folder.files()) {
    const auto free = checkMayOverwrite(survey, job.folder.pathOf(file.name), *format);
    if (!free) return std::unexpected(free.error());
  }
  noteClashes(job, survey);

  stage.next(1);
  const MakeInterimFiles makeInterim = [&](ExportFolder folder) -> Result<std::vector<ExportFile>> {
    ExportJob again{target, std::move(folder), job.descriptor, job.sheets, job.variants, job.clip};
    if (const auto written = format->write(again); !written) return std::unexpected(written.error());
    return std::move(again.folder.files());
  };
  auto plan = planExport(job.folder, survey, purpose == ExportPurpose::Writing ? makeInterim : nullptr);
  if (!plan) return std::unexpected(plan.error());
  reportDone(1, 1);
  return PlannedExport{std::move(*plan), std::move(job.notes), std::move(job.pictures)};
}

Result<PreparedExport> previewExport(const Project& project, const ExportTarget& target, const SheetPixels& pixels) {
  auto planned = runExportJob(project, target, pixels, FolderSurvey(project, target.file), ExportPurpose::Preview);
  if (!planned) return std::unexpected(planned.error());
  return PreparedExport{std::move(planned->plan.contents), std::move(planned->notes), std::move(planned->pictures)};
}

/// Returns false, and changes nothing, if one of the files is no longer as the survey found it.
Result<bool> carryOut(const ExportPlan& plan, const FolderSurvey& survey, const Path& mainFile) {
  std::vector<FileChange> changes;
  for (const auto& [file, content] : plan.steps) {
    changes.push_back({file});
    if (content) changes.back().bytes = plan.contents[*content].bytes;
  }
  const auto isAsSurveyed = [&](const FileChange& change) {
    return change.file.filename() == mainFile.filename() || survey.isAsSurveyed(utf8(change.file.filename()));
  };
  return changeFilesInTurn(mainFile.parent_path(), changes, [&] { return std::ranges::all_of(changes, isAsSurveyed); });
}

/// A parallel build may run another export into the folder meanwhile. The one that comes second starts over.
Result<ExportReport> prepareAndWrite(const Project& project, const ExportTarget& target, const SheetPixels& pixels) {
  constexpr int mostAttempts = 100;
  for (int attempt = 0; attempt < mostAttempts; ++attempt) {
    ProgressStage stage(0, 0.9);
    const FolderSurvey survey(project, target.file);
    auto planned = runExportJob(project, target, pixels, survey, ExportPurpose::Writing);
    if (!planned) return std::unexpected(planned.error());
    ExportReport report{.notes = std::move(planned->notes)};
    for (std::size_t i = 0; i < planned->plan.fileCount; ++i) report.files.push_back(planned->plan.contents[i].file);
    stage.next(1);
    const auto done = carryOut(planned->plan, survey, target.file);
    if (!done) return std::unexpected(done.error());
    if (*done) return report;
  }
  return fail("cannot be written: another program keeps changing the files beside it");
}

}  // namespace

Result<PreparedExport> prepareExport(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                     const Progress& progress) {
  auto prepared = runCancellable(progress, [&] { return previewExport(project, target, pixels); });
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
