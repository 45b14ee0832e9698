// Actions that open files. None of them discards unsaved work without asking.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Opens a project, or starts one from images. If anything cannot be read, the open project stays as it is.
/// Sheets that look like a body and its parts are offered as one layered character.
void openFiles(Editor& editor, const std::vector<Path>& files);
/// As `openFiles`, but images join the open project: those that are plainly parts at once, and others after a question.
void dropFiles(Editor& editor, const std::vector<Path>& files);
void addSheets(Editor& editor, const std::vector<Path>& images);

/// Replaces the open project with that of `file`, after offering to save. `then` runs once it shows.
void openProject(Editor& editor, const Path& file, const Action& then = {});
/// Reads a project's file in a job. If that fails, the message has the title `failure`.
void readProjectThen(Editor& editor, const Path& file, const char* failure,
                     const std::function<void(Editor&, const StoredProject&)>& then);

/// Returns a request for any files or folder that can become sheets.
FileRequest requestForArt(const Editor& editor, std::string title, std::string verb,
                          std::function<void(Editor&, const std::vector<Path>&)> then);
void askToOpen(Editor& editor);
void askToAddSheet(Editor& editor);

/// True if the project has several sheets, and all are plain images.
bool hasStrips(const Editor& editor);
/// Starts a project in which each of the open one's images is one frame.
void reopenAsLooseFrames(Editor& editor);

bool isSample(const Editor& editor, const Path& file);
/// Returns the folder in which a file dialog starts.
Path startFolder(const Editor& editor);
void addRecentFile(Editor& editor, const Path& file);

}  // namespace fb
