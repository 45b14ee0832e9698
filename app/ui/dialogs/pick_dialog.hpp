#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// A list that typing narrows, and from which the arrow keys and Enter pick.
class PickDialog {
 public:
  void draw(Ui& ui, const PickRequest& request, RectF area);

 private:
  std::string typed_;
  std::optional<int> current_;
};

/// Lists every command that has a shortcut, grouped by menu.
void drawShortcuts(Ui& ui, RectF area);

}  // namespace fb
