#pragma once

#include "editor/jobs/latest_result.hpp"
#include "export/export.hpp"
#include "export/formats/formats.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// Chooses a format, its options and its file, beside a picture of the result.
class ExportDialog {
 public:
  ExportDialog(const Editor& editor, const ExportRequest& request);
  void draw(Ui& ui, RectF area);

 private:
  ExportFormat format() const;
  void chooseFormat(const Editor& editor, const ExportFormat& chosen);
  void loadTarget(const ExportTarget& remembered);
  /// Returns the chosen export, with its file and only the options that its format has.
  ExportTarget target(const Editor& editor) const;

  void drawPurpose(Ui& ui) const;
  void drawFormats(Ui& ui, RectF area);
  void drawPackOptions();
  void drawPictureOptions(const Editor& editor);
  void drawScaleOptions();
  void drawOutfitOptions(const LayerStack& stack);
  void drawRemembered(Ui& ui);
  void drawResult(Ui& ui, RectF area) const;
  void drawFileRow(Ui& ui, RectF row, RectF message);

  ExportTarget options_;
  Path folder_;
  std::optional<std::string> typed_;  ///< Until the user types, the name follows the format.
  Path mayReplace_;                   ///< The file that the user has been warned about.
  bool wantsFocus_ = true, inFileField_ = false;
  LatestResult<ExportTarget, PreparedExport> preview_;  ///< What the chosen options would write.
};

}  // namespace fb
