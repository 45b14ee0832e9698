// Brings a project in line with its files on disk.
#pragma once

#include "base/progress.hpp"
#include "model/sheet_pixels.hpp"
#include "revision/part_following.hpp"
#include "revision/revision.hpp"

namespace fb {

/// The sheet's files that do not exist.
std::vector<Path> missingFiles(const Sheet& sheet);
/// Points the sheet at `found`. Missing loose frames are looked for by name in or beside `found`.
Result<Sheet> relocated(Sheet sheet, const Path& found);

/// A loose frame that was deleted from among others is left out.
Result<ReloadedSheet> reloadSheet(const Sheet& sheet, const Progress& progress = {});

/// Follows every sheet and part, and returns the sheets' revisions. A failure changes nothing. A part that cannot be
/// read is no failure: `parts` is told of it, and of those that were revised.
Result<std::vector<Revision>> relinkProject(Project& project, PartRevisions* parts = nullptr);

/// Applies the changes of sources, which need no review, and adds a note for any sheet that needs `relink`, and
/// for any part that is not laid out like its sheet. Sheets in `pixels` are skipped, and images that it reads are added
/// to `pixels`.
void checkArtBeforeExport(Project& project, SheetPixels& pixels, std::vector<std::string>& notes);

}  // namespace fb
