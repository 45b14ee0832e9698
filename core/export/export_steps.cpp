#include "export/export_steps.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "export/ownership/file_names.hpp"
#include "platform/disk.hpp"
#include "platform/file_changes.hpp"
#include "platform/held_files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

Result<> checkIsNoSource(const FolderSurvey& survey, const Path& file, const ExportFormat& format) {
  if (survey.isProjectImage(file)) return fail(file, "is one of the project's images: export under another name");
  const std::string extension = lowerExtension(file);
  if (extension == projectExtension || (extension != ".png" && isProjectFile(file))) {
    return fail(file, fmt::format("is the name of a project: export to a {} file of its own", format.extension));
  }
  return {};
}

/// Two exports that a project remembers may be one file here, if they were chosen where case counts.
Result<> checkIsNoEarlierTarget(const Project& project, const Path& file) {
  const auto own = std::ranges::find(project.exports, file, &ExportTarget::file);
  if (own == project.exports.end()) return {};
  for (const ExportTarget& earlier : std::span(project.exports.begin(), own)) {
    if (foldedCase(utf8(earlier.file)) == foldedCase(utf8(file)) && isSameFile(earlier.file, file)) {
      return fail(fmt::format("differs only in case from {}, which the project also exports: give it another name",
                              validUtf8(utf8(earlier.file.filename()))));
    }
  }
  return {};
}

/// A file that passes through an interim content, or whose name changes its case, has several steps and needs them all.
void dropNeedlessSteps(ExportPlan& plan) {
  const auto nameOf = [](const ExportStep& step) { return foldedCase(utf8(step.file.filename())); };
  std::map<std::string, int> stepsOfFile;
  for (const ExportStep& step : plan.steps) ++stepsOfFile[nameOf(step)];
  std::erase_if(plan.steps, [&](const ExportStep& step) {
    if (!step.content || stepsOfFile[nameOf(step)] > 1) return false;
    const std::string& bytes = plan.contents[*step.content].bytes;
    return disk::statusOf(step.file).size == bytes.size() && readFile(step.file) == bytes;
  });
}

/// A file that cannot be read counts as someone else's, so the export would move to another name for no good reason.
Result<> checkNoneIsHeld(const HeldFiles& held, const FolderSurvey& survey, const ExportPlan& plan,
                         std::string_view name) {
  const std::string stem = foldedCase(portableStem(pathFromUtf8(name)));
  for (const auto& [file, use] : held.all()) {
    const std::string own = utf8(file.filename()), extension = lowerExtension(file);
    const auto isOfItsKind = [&](const FileContent& each) { return lowerExtension(each.file) == extension; };
    const bool looksOurs = foldedCase(own).starts_with(stem) && std::ranges::any_of(plan.contents, isOfItsKind);
    if (survey.isProjectImage(file)) continue;
    if ((looksOurs || survey.wasUsed(own)) && isSameFile(file, survey.listing().pathOf(own)))
      return fail(file, fmt::format("cannot be replaced: {}", heldCause));
  }
  return {};
}

/// Returns false, and changes nothing, if one of the files is no longer as the survey found it.
Result<bool> carryOut(const ExportPlan& plan, const FolderSurvey& survey, const Path& folder,
                      std::span<const FileChange> others) {
  std::vector<FileChange> changes(others.begin(), others.end());
  for (const auto& [file, content] : plan.steps) {
    changes.push_back({file});
    if (content) changes.back().bytes = plan.contents[*content].bytes;
  }
  const auto isAsSurveyed = [&](const FileChange& change) {
    const std::string name = utf8(change.file.filename());
    return survey.isMain(name) || survey.isAsSurveyed(name);
  };
  return changeFilesInTurn(
      folder, changes, [&] { return std::ranges::all_of(std::span(changes).subspan(others.size()), isAsSurveyed); });
}

}  // namespace

Result<ExportFormat> checkTarget(Project project, const ExportTarget& target, const FolderSurvey& survey) {
  const auto format = findExportFormat(target.format);
  if (!format) return std::unexpected(format.error());
  if (isOnAbsentDrive(target.file))
    return fail("is a path of Windows, on another drive than its project: export to a folder of this system");
  if (!target.file.has_filename()) return fail("is a folder: name a file in it");
  if (const auto free = checkIsNoEarlierTarget(project, target.file); !free) return std::unexpected(free.error());
  project.exports = {target};  // This makes `validate` check the target's options too.
  if (const auto valid = validate(project); !valid) return fail("cannot be made: " + describe(valid.error()));
  if (const auto free = checkIsNoSource(survey, target.file, *format); !free) return std::unexpected(free.error());
  const std::string name = utf8(target.file.filename());
  // A moving picture has no record, so one that an export wrote cannot be told from art.
  const bool isThere = survey.listing().hasFile(survey.listing().entryOpenedBy(name));
  const bool isForeign = isThere && !survey.hasEarlierExport(name) && !format->movingPicture;
  if (const auto owner = survey.projectUsing(name); owner && isForeign)
    return fail(fmt::format("is art of {}: export under another name", *owner));
  return *format;
}

Result<> checkMayOverwrite(ExportFolder& folder, const FolderSurvey& survey, const ExportFormat& format) {
  for (const ExportFile& file : folder.files()) {
    if (auto free = checkIsNoSource(survey, folder.pathOf(file.name), format); !free) return free;
  }
  return {};
}

std::vector<std::string> notesOnFolder(const ExportFolder& folder, const FolderSurvey& survey) {
  std::vector<std::string> notes = folder.clashNotes();
  const std::string name = folder.mainName();
  if (const auto user = survey.otherUserOf(name);
      user && survey.listing().hasFile(survey.listing().entryOpenedBy(name)))
    notes.push_back(fmt::format("this replaces a file that {} uses", *user));
  return notes;
}

Result<ExportReport> planAndWrite(std::span<const FolderSurvey::Main> mains, std::string_view name,
                                  ExportWriting writing,
                                  const std::function<Result<PlannedExport>(const FolderSurvey&)>& plan) {
  constexpr int mostAttempts = 100;
  for (int attempt = 0; attempt < mostAttempts; ++attempt) {
    ProgressStage stage(0, 0.9);
    const HeldFiles held;
    const FolderSurvey survey(mains, name, writing.memory);
    auto planned = plan(survey);
    if (!planned) return std::unexpected(planned.error());
    if (const auto free = checkNoneIsHeld(held, survey, planned->plan, name); !free)
      return std::unexpected(free.error());
    if (writing.sparesEqualMain) dropNeedlessSteps(planned->plan);
    ExportReport report{.notes = std::move(planned->notes),
                        .lastingNotes = planned->lastingNotes,
                        .usedAsTheyLie = planned->plan.usedAsTheyLie,
                        .changedNothing = planned->plan.steps.empty()};
    for (std::size_t i = 0; i < planned->plan.fileCount; ++i) report.files.push_back(planned->plan.contents[i].file);
    stage.next(1);
    // Even with no step, this removes the temporary files of an export that was killed.
    const Path& mainFile = mains.front().file;
    const auto done = carryOut(planned->plan, survey, mainFile.parent_path(), writing.alsoChanges);
    if (!done) {
      // The images are written first, but a folder that cannot be made is not their fault.
      const bool lacksFolder = !isCancelled(done.error()) && !disk::isFolder(absolutePath(mainFile).parent_path()) &&
                               survey.listing().holds(pathFromUtf8(done.error().file));
      return lacksFolder ? fail(mainFile, done.error()) : std::unexpected(done.error());
    }
    if (*done) return report;
  }
  return fail("cannot be written: another program keeps changing the files beside it");
}

}  // namespace fb
