#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// Lays the panels out side by side, with splitters between them.
class Workspace {
 public:
  Workspace();
  void draw(Ui& ui, RectF area);

 private:
  std::vector<std::unique_ptr<Panel>> panels_;
};

}  // namespace fb
