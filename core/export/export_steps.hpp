// What the export of one project and that of a shared atlas have in common.
#pragma once

#include "export/export.hpp"
#include "export/formats/formats.hpp"
#include "export/output/export_plan.hpp"

namespace fb {

/// Refuses a target that is wrong, or whose file must not be replaced.
Result<ExportFormat> checkTarget(Project project, const ExportTarget& target, const FolderSurvey& survey);
Result<> checkMayOverwrite(ExportFolder& folder, const FolderSurvey& survey, const ExportFormat& format);
/// Says which files did not get their names, and whether the main file replaces one that is in use.
std::vector<std::string> notesOnFolder(const ExportFolder& folder, const FolderSurvey& survey);

struct PlannedExport {
  ExportPlan plan;
  std::vector<std::string> notes;
  std::size_t lastingNotes = 0;
  std::vector<BitmapRef> pictures;
};

/// Surveys the folder, plans, and writes. A parallel build may run another export into the folder meanwhile. The one
/// that comes second starts over.
Result<ExportReport> planAndWrite(std::span<const FolderSurvey::Main> mains, std::string_view name, Rewrite rewrite,
                                  const std::function<Result<PlannedExport>(const FolderSurvey&)>& plan);

}  // namespace fb
