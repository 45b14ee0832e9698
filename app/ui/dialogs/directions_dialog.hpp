#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Asks which way each row of a block of cells faces.
class DirectionsDialog {
 public:
  void draw(Ui& ui, const DirectionsRequest& request, RectF area);

 private:
  void drawCommonOrders(RectF area);
  void drawLine(Ui& ui, const std::vector<CellRef>& cells, std::size_t index, RectF card);

  Lines lines_ = Lines::Rows;
  std::vector<Facing> facings_;
};

}  // namespace fb
