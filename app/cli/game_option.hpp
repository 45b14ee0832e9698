// What `export --for` does besides exporting.
#pragma once

#include "cli/export_command.hpp"
#include "export/shared_export.hpp"

namespace fb {

/// As `exportIfNeeded`, together with the runtime and the scene that the game lacks. Then it says what to do next.
Result<std::vector<Path>> exportIntoGame(const SharedExport::Character& character, const ExportPass& pass);

}  // namespace fb
