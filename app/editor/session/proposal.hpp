#pragma once

#include <set>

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

/// The proposal for the sheet that shows, and what the user has said about proposals.
class Proposals {
 public:
  /// Call it when the project changes, or another sheet shows.
  void update(const Document& document, SheetId sheet);
  const std::optional<Proposal>& current() const { return current_; }

  /// These three act on the current proposal, if there is one.
  void chooseLines(const Document& document, Lines lines);
  /// Which of its clips plays in the preview; it wraps round at both ends.
  void show(int index);
  void decline();
  bool wasDeclined(SheetId sheet) const { return declined_.contains(sheet); }

 private:
  std::optional<Proposal> current_;
  std::optional<Lines> lines_;  ///< None until the user has chosen.
  std::set<SheetId> declined_;
};

}  // namespace fb
