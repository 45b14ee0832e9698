#pragma once

#include "editor/editor.hpp"

namespace fb {

/// Stops at the first export that fails. `then` runs only if none did. It first asks about a remembered export
/// whose folder is gone, or whose file is no longer Flipbook's.
void writeExports(Editor& editor, std::vector<ExportTarget> targets, const Action& then = {});
void reportCancelledExport(Editor& editor, std::span<const ExportTarget> written = {});
/// Repeats the project's exports; asks only if it has none.
void exportAll(Editor& editor);
void askToExport(Editor& editor);
/// Stores the export in the project, replacing any other export to the same file.
void rememberExport(Editor& editor, const ExportTarget& target);
void forgetExport(Editor& editor, const Path& file);
/// Writes the export, and remembers it.
void addExport(Editor& editor, const ExportTarget& target);
/// As `addExport`, after asking for the file.
void askWhereToExport(Editor& editor, const ExportTarget& target);

/// Returns `hero`, `hero_godot4` or `hero_run`, so that exports can share a folder with each other and with the art.
std::string defaultExportName(const Editor& editor, const ExportTarget& target);

}  // namespace fb
