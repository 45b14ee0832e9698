// Brings a project in line with its files on disk.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"
#include "revision/revision.hpp"

namespace fb {

/// The sheet's files that do not exist.
std::vector<Path> missingFiles(const Sheet& sheet);
/// Points the sheet at `found`. Of loose frames, those that are missing are sought by name in or beside `found`.
Result<Sheet> relocated(Sheet sheet, const Path& found);

/// A loose frame that was deleted from among others is left out.
Result<ReloadedSheet> reloadSheet(const Sheet& sheet, const Progress& progress = {});

/// Follows every sheet, and returns the revisions that it found. A failure changes nothing.
Result<std::vector<Revision>> relinkProject(Project& project);

/// For an export. Sources are followed, as they say themselves what changed; any sheet whose frames need a look gets a
/// note. Sheets in `pixels` count as followed already; images that it has to read are added to them.
void catchUpWithArt(Project& project, SheetPixels& pixels, std::vector<std::string>& notes);

}  // namespace fb
