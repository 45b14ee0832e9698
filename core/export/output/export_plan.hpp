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
  std::vector<Path> usedAsTheyLie;  ///< The files that it needs and does not write.
};

/// Makes the export again, in folders that stand for those of the plan.
using MakeInterimFiles = std::function<Result<>(std::span<ExportFolder>)>;

/// Takes the files of `folders`, and puts a record in one file of each. There is one folder, or one for each character
/// of a shared atlas and a last one for its pages. With an empty `makeInterim`, it plans no steps.
Result<ExportPlan> planExport(std::span<ExportFolder> folders, const FolderSurvey& survey,
                              const MakeInterimFiles& makeInterim);

}  // namespace fb
