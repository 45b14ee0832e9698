// The order in which an export changes its folder.
//
// No system replaces two files at once. Where an image is to be replaced, the main file therefore first moves on to
// interim copies of the new images, then the images are replaced, and then it moves back. Whenever the process is
// killed, the main file fits the images that it names, and its record covers every file that is still to be tidied.
#pragma once

#include <functional>

#include "export/output/export_folder.hpp"
#include "platform/files.hpp"

namespace fb {

struct ExportStep {
  Path file;
  std::optional<std::size_t> content;  ///< An index into the plan's `contents`. Without one, the file is removed.
};

struct ExportPlan {
  std::vector<FileContent> contents;  ///< The export's files, the main file first; then the interim ones.
  std::size_t fileCount = 0;          ///< How many of `contents` are the export's files.
  std::vector<ExportStep> steps;
};

/// Makes the export again in the folder that it is given, and returns the files.
using MakeInterimFiles = std::function<Result<std::vector<ExportFile>>(ExportFolder)>;

/// Takes the folder's files, and puts the record in one of them. With an empty `makeInterim`, it plans no steps.
Result<ExportPlan> planExport(ExportFolder& folder, const FolderSurvey& survey, const MakeInterimFiles& makeInterim);

}  // namespace fb
