#pragma once

#include "ui/panel/canvas.hpp"

namespace fb {

/// The sheet as one frame shows it; what its drawing and its tools share.
struct SheetView {
  Ui& ui;
  const Sheet& sheet;
  const Canvas& canvas;
  RectF area;

  RectF onScreen(Rect rect) const { return canvas.camera().toView(toFloat(rect)); }
  /// The first column and row of the grid that are in view, and how many.
  Rect visibleCells() const;
};

/// A way of using the left button on the sheet.
class SheetToolUi {
 public:
  virtual ~SheetToolUi() = default;
  virtual void use(const SheetView& view) = 0;
  /// One line that says what the pointer does now.
  virtual std::string hint(const SheetView& view) const = 0;
};

std::unique_ptr<SheetToolUi> makePickTool();
std::unique_ptr<SheetToolUi> makeGridTool();
std::unique_ptr<SheetToolUi> makeFreeCellTool();
std::unique_ptr<SheetToolUi> makeRegionTool();
std::unique_ptr<SheetToolUi> makeBackgroundTool();

/// The image, its cells, and on them the numbers of the selection or of the clip's frames.
void drawSheet(const SheetView& view);
/// Numbered tabs beside the rows and above the columns; a click picks all their cells.
void drawRowsAndColumns(const SheetView& view);
float sheetGutter();

}  // namespace fb
