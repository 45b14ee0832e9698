#pragma once

#include <set>

#include "editor/session/document.hpp"
#include "import/row_clips.hpp"

namespace fb {

/// New clips that have no names of their own, which those of a known layout have.
struct ClipsToName {
  std::vector<ClipId> clips;
  std::vector<ClipId> guessed;  ///< Those of them that have been given a likely name.
};

/// Clips that the editor proposes for a sheet that has none yet: those of a known layout, or one for each row or
/// column.
struct Proposal {
  SheetId sheet = SheetId::None;
  Lines lines = Lines::Rows;
  Project project;  ///< The project's sheets, with only the proposed clips.
  Baked baked;
  int shown = 0;                    ///< The index of the clip that plays in the preview.
  std::string layout, shortLayout;  ///< The names of the known layout that the sheet has, if any.
  bool usesLayout = false;          ///< The clips are that layout's, and not those of `lines`.
  int clipsOfOtherSheets = 0;       ///< Taking the proposal makes these too.
  std::vector<ClipId> guessed;      ///< The clips whose names are a guess.
};

/// Returns none if a clip already uses the sheet, or it yields no clips. Without `lines`, it guesses.
std::optional<Proposal> propose(const Document& document, SheetId sheet, std::optional<Lines> lines);

/// Holds the proposal for the shown sheet, and the user's choices about proposals.
class Proposals {
 public:
  /// Call it when the project changes, or another sheet shows.
  void update(const Document& document, SheetId sheet);
  const std::optional<Proposal>& current() const { return current_; }

  /// Without `lines`, it goes back to the known layout.
  void chooseLines(const Document& document, std::optional<Lines> lines);
  /// Chooses the clip that plays in the preview. The index wraps round at both ends.
  void show(int index);
  void decline();
  bool wasDeclined(SheetId sheet) const { return declined_.contains(sheet); }
  /// Adds the proposed clips to `project`, with those of the other sheets that have none.
  ClipsToName take(Project& project, const Document& document) const;

  /// The clips that still have the likely names that they were given.
  std::set<ClipId> guessedNames;

 private:
  /// How many clips a sheet yields, kept for as long as it and its pixels stay the same.
  struct ClipCount {
    Shared<Sheet> sheet;
    std::weak_ptr<const Bitmap> pixels;
    int clips = 0;
  };
  int countClipsOfOtherSheets(const Document& document, SheetId shown);

  std::map<SheetId, ClipCount> counts_;
  std::optional<Proposal> current_;
  std::optional<Lines> lines_;  ///< None until the user has chosen.
  std::set<SheetId> declined_;
};

}  // namespace fb
