#pragma once

#include "ui/dialogs/directions_dialog.hpp"
#include "ui/dialogs/export_dialog.hpp"
#include "ui/dialogs/file_dialog.hpp"
#include "ui/dialogs/game_dialog.hpp"
#include "ui/dialogs/pick_dialog.hpp"
#include "ui/dialogs/revision_dialog.hpp"

namespace fb {

/// Shows the editor's dialog over everything else.
class DialogHost {
 public:
  void draw(Ui& ui);

 private:
  /// Drops the state of each dialog but this one.
  void forgetClosedDialogs(const Dialog& dialog);
  void drawDialog(Ui& ui);

  std::optional<ExportDialog> export_;
  std::optional<GameDialog> game_;
  GameLinesDialog gameLines_;
  std::optional<FileDialog> files_;
  std::string filesTitle_;
  DirectionsDialog directions_;
  PickDialog pick_;
  std::string pickHint_;
  RevisionDialog revision_;
};

}  // namespace fb
