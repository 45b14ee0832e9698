// The two steps of an export for a game: choosing the game, and then the lines to paste.
#pragma once

#include "editor/file_actions/game_actions.hpp"
#include "editor/jobs/latest_result.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// Asks for the game's folder, and says what will be written there.
class GameDialog {
 public:
  GameDialog(const Editor& editor, const GameExportRequest& request);
  GameEngine engine() const { return engine_; }
  void draw(Ui& ui, RectF area);

 private:
  /// It is empty until something is typed.
  Path folder() const;
  const GameExport* currentPlan() const;
  static bool replacesAnother(const Editor& editor, const GameExport& plan);
  void drawHeading(Ui& ui, RectF area) const;
  void drawFolderRow(Ui& ui, RectF row);
  void drawFindings(const Editor& editor, RectF area);
  void drawPlan(const Editor& editor, const GameExport& plan);
  void drawButtons(Ui& ui, RectF row);

  GameEngine engine_;
  Path startFolder_;
  std::string typed_;
  bool isGodotsLast_;
  GameExportChoices choices_;
  Path mayReplace_;  ///< The file that the user has been asked about.
  bool wantsFocus_ = true;
  bool wantsExport_ = false;  ///< Enter may come before the folder has been looked at.
  LatestResult<Path, GameExport> plan_;
};

/// Says what an export for a game has written, and what to do in the game.
class GameLinesDialog {
 public:
  void draw(Ui& ui, const GameExportReport& report, RectF area);

 private:
  int shown_ = 0;
  float textHeight_ = 100;  ///< What the text above the code needed in the last frame.
  bool isCopied_ = false;
};

}  // namespace fb
