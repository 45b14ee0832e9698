// Opening, saving and exporting. None of them loses work without asking.
#pragma once

#include "editor.hpp"

namespace fb {

/// A project, or images that start a new one. If anything cannot be read, the open project stays as it is.
void openFiles(Editor& editor, const std::vector<Path>& files);
/// As `openFiles`, but asks whether images join the open project.
void dropFiles(Editor& editor, const std::vector<Path>& files);
void addSheets(Editor& editor, const std::vector<Path>& images);

void askToOpen(Editor& editor);
void askToAddSheet(Editor& editor);
void closeProject(Editor& editor);
void askToQuit(Editor& editor);

/// `then` runs only once the project is on disk.
void save(Editor& editor, const Action& then = {});
void askToSaveAs(Editor& editor, const Action& then = {});
/// Repeats the project's exports; asks where only if it has none.
void exportAll(Editor& editor);
void askToExport(Editor& editor);

}  // namespace fb
