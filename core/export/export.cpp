#include "export/export.hpp"

#include "base/cancellation.hpp"
#include "export/export_steps.hpp"
#include "export/loading/job_loading.hpp"

namespace fb {
namespace {

enum class ExportPurpose { Preview, Writing };

Result<PlannedExport> runExportJob(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                   const FolderSurvey& survey, ExportPurpose purpose) {
  const auto format = checkTarget(project, target, survey);
  if (!format) return std::unexpected(format.error());
  ExportJob job{target, ExportFolder(survey, target.file)};
  ProgressStage stage(0, 0.2);
  if (const auto loaded = loadExportJob(job, *format, project, pixels); !loaded) return std::unexpected(loaded.error());

  stage.next(purpose == ExportPurpose::Writing && !survey.replaceableFiles().empty() ? 0.6 : 1);
  if (const auto written = format->write(job); !written) return std::unexpected(written.error());
  if (const auto free = checkMayOverwrite(job.folder, survey, *format); !free) return std::unexpected(free.error());
  const std::size_t lastingNotes = job.notes.size();
  std::ranges::move(notesOnFolder(job.folder, survey), std::back_inserter(job.notes));

  stage.next(1);
  const MakeInterimFiles makeInterim = [&](std::span<ExportFolder> folders) {
    ExportJob again = job.sameInputs(std::move(folders.front()));
    auto written = format->write(again);
    folders.front() = std::move(again.folder);
    return written;
  };
  auto plan = planExport({&job.folder, 1}, survey, purpose == ExportPurpose::Writing ? makeInterim : nullptr);
  if (!plan) return std::unexpected(plan.error());
  reportDone(1, 1);
  return PlannedExport{std::move(*plan), std::move(job.notes), lastingNotes, std::move(job.pictures)};
}

Result<PreparedExport> previewExport(const Project& project, const ExportTarget& target, const SheetPixels& pixels) {
  auto planned = runExportJob(project, target, pixels, FolderSurvey(project, target.file), ExportPurpose::Preview);
  if (!planned) return std::unexpected(planned.error());
  return PreparedExport{std::move(planned->plan.contents), std::move(planned->notes), std::move(planned->pictures)};
}

}  // namespace

Result<PreparedExport> prepareExport(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                     const Progress& progress) {
  auto prepared = runCancellable(progress, [&] { return previewExport(project, target, pixels); });
  if (!prepared && prepared.error().file.empty()) return fail(target.file, prepared.error());
  return prepared;
}

Result<ExportReport> exportProject(const Project& project, const ExportTarget& target, const SheetPixels& pixels,
                                   const Progress& progress, Rewrite rewrite) {
  const FolderSurvey::Main main{&project, target.file};
  auto report = runCancellable(progress, [&] {
    return planAndWrite({&main, 1}, utf8(target.file.filename()), rewrite, [&](const FolderSurvey& survey) {
      return runExportJob(project, target, pixels, survey, ExportPurpose::Writing);
    });
  });
  if (!report && report.error().file.empty()) return fail(target.file, report.error());
  return report;
}

}  // namespace fb
