// "Locate…", which is offered wherever a file of the project is said to be missing.
#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Asks for the file that takes the place of one of the project's. Other missing files that moved with it follow.
void askToLocate(Editor& editor, const Path& file);
/// The same for the first of the sheet's files that is missing.
void askToLocate(Editor& editor, SheetId sheet);

/// Takes a file that has the name of a sheet's missing one in its place. Returns false if there is no such file.
bool locateAmong(Editor& editor, const std::vector<Path>& files);

/// Returns "Locate…" if the error is about a missing file of the project.
std::optional<Question::Answer> answerToLocate(const Editor& editor, const Error& error);
/// These are as `showProblem` and `errorAction`, with that answer.
void showFileProblem(Editor& editor, const Error& error);
Action fileErrorAction(std::string title, Error error);
/// For a project that has opened without the pixels of that sheet.
void offerToLocateSheet(Editor& editor, SheetId sheet, const Error& error);

}  // namespace fb
