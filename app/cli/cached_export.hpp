// Makes an export unless it is up to date, and prints its notes and files either way.
#pragma once

#include "cli/export_command.hpp"
#include "export/shared_export.hpp"

namespace fb {

/// Returns the export's files.
Result<std::vector<Path>> exportIfNeeded(const SharedExport::Character& character, const ExportPass& pass,
                                         std::span<const FileChange> alsoChanges = {});
Result<> exportSharedIfNeeded(const SharedExport& shared, const ExportPass& pass);

}  // namespace fb
