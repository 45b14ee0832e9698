#pragma once

#include <set>

#include "editor/session/document.hpp"
#include "import/row_clips.hpp"

namespace fb {

/// Clips that the editor proposes for a sheet that has none yet: one for each row, or for each column.
struct Proposal {
  SheetId sheet = SheetId::None;
  Lines lines = Lines::Rows;
  Project project;  ///< The project's sheets, with only the proposed clips.
  Baked baked;
  int shown = 0;  ///< The index of the clip that plays in the preview.
};

/// Returns none if a clip already uses the sheet, or it yields no clips. Without `lines`, it guesses rows or columns.
std::optional<Proposal> propose(const Document& document, SheetId sheet, std::optional<Lines> lines);

/// Holds the proposal for the shown sheet, and the user's choices about proposals.
class Proposals {
 public:
  /// Call it when the project changes, or another sheet shows.
  void update(const Document& document, SheetId sheet);
  const std::optional<Proposal>& current() const { return current_; }

  /// These three act on the current proposal, if there is one.
  void chooseLines(const Document& document, Lines lines);
  /// Chooses the clip that plays in the preview. The index wraps round at both ends.
  void show(int index);
  void decline();
  bool wasDeclined(SheetId sheet) const { return declined_.contains(sheet); }

 private:
  std::optional<Proposal> current_;
  std::optional<Lines> lines_;  ///< None until the user has chosen.
  std::set<SheetId> declined_;
};

}  // namespace fb
