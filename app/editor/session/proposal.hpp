#pragma once

#include "editor/session/document.hpp"
#include "import/row_clips.hpp"

namespace fb {

/// Clips that the editor offers for a sheet that has none yet: one for each row, or for each column.
struct Proposal {
  SheetId sheet = SheetId::None;
  Lines lines = Lines::Rows;
  Project project;  ///< The sheets, with only the offered clips.
  Baked baked;
  int shown = 0;  ///< The one that plays in the preview.
};

/// None if a clip already uses the sheet, or it has nothing to offer. With no `lines`, the likelier.
std::optional<Proposal> propose(const Document& document, SheetId sheet, std::optional<Lines> lines);

}  // namespace fb
