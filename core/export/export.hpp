// These share no state, so they may run on any thread, given a project and pixels that nothing changes meanwhile.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"
#include "platform/file_changes.hpp"
#include "platform/files.hpp"

namespace fb {

struct PreparedExport {
  std::vector<FileContent> files;  ///< The main file first.
  std::vector<std::string> notes;  ///< What the user should know, such as what the format cannot carry.
  /// The pages, without skins. For a moving picture or numbered frames, it is the first frame.
  std::vector<BitmapRef> pictures;
};

struct ExportReport {
  std::vector<Path> files;  ///< What was written, the main file first.
  std::vector<std::string> notes;
  /// How many of `notes`, from the first, the same export would give again. The rest tell what it found in the folder.
  std::size_t lastingNotes = 0;
  std::vector<Path> usedAsTheyLie;  ///< The files that it needs and did not write.
  bool changedNothing = false;
};

class SurveyMemory;

struct ExportWriting {
  bool sparesEqualMain = false;    ///< The main file is not written if it has the right bytes. Other files never are.
  SurveyMemory* memory = nullptr;  ///< Give the same one to many exports in a row.
  std::span<const FileChange> alsoChanges;  ///< They are made with the export's own: all, or none.
};

/// Makes the bytes of `target` and of the files that it needs beside it, and writes nothing. None would overwrite a
/// source image or a project. Sheets missing from `pixels` are read from disk.
Result<PreparedExport> prepareExport(const Project& project, const ExportTarget& target, const SheetPixels& pixels = {},
                                     const Progress& progress = {});
/// Prepares, then writes all the files or, if it fails or is cancelled, none.
Result<ExportReport> exportProject(const Project& project, const ExportTarget& target, const SheetPixels& pixels = {},
                                   const Progress& progress = {}, ExportWriting writing = {});

}  // namespace fb
