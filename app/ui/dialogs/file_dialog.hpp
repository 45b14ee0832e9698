#pragma once

#include "editor/files/file_browser.hpp"
#include "ui/panel/ui.hpp"

namespace fb {

/// Chooses files inside the window, by thumbnail or by a typed path.
class FileDialog {
 public:
  explicit FileDialog(const FileRequest& request);
  void draw(Ui& ui, const FileRequest& request, RectF area);

 private:
  void drawPlaces(const Ui& ui, RectF area);
  void drawEntries(Ui& ui, const FileRequest& request, RectF area);
  void drawEntry(Ui& ui, const FileRequest& request, int index, RectF tile);
  void pick(const FileRequest& request, int index);
  void goTo(Path folder);
  void accept(Ui& ui, const FileRequest& request);

  FileBrowser browser_;
  std::string typed_;
  std::vector<Path> picked_;
  int anchor_ = 0;
  std::string problem_;
  Path mayReplace_;  ///< The file that the user has been warned about.
  std::optional<Path> nextFolder_;
  bool wantsFocus_ = true;
};

}  // namespace fb
