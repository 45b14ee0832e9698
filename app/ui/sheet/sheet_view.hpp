#pragma once

#include "ui/panel/canvas.hpp"

namespace fb {

/// What the sheet's drawing and tools share during one frame.
struct SheetView {
  Ui& ui;
  const Sheet& sheet;
  const Canvas& canvas;
  RectF area;

  RectF onScreen(Rect rect) const { return canvas.camera().toView(toFloat(rect)); }
  /// Returns the first column and row of the grid that are in view, and how many of each are.
  Rect visibleCells() const;
};

/// A way of using the left button on the sheet.
class SheetToolUi {
 public:
  virtual ~SheetToolUi() = default;
  virtual void use(const SheetView& view) = 0;
  /// Returns one line that says what the pointer does now.
  virtual std::string hint(const SheetView& view) const = 0;
};

std::unique_ptr<SheetToolUi> makePickTool();
std::unique_ptr<SheetToolUi> makeGridTool();
std::unique_ptr<SheetToolUi> makeFreeCellTool();
std::unique_ptr<SheetToolUi> makeRegionTool();
std::unique_ptr<SheetToolUi> makeBackgroundTool();
std::unique_ptr<SheetToolUi> makeCutTool();
std::unique_ptr<SheetToolUi> makeMergeTool();
std::unique_ptr<SheetToolUi> makeSetAsideTool();

/// Draws the image and its cells, and numbers the picked cells or else the clip's frames.
void drawSheet(const SheetView& view);
/// Draws the worn parts. A cell has the order of layers of the first frame that shows it.
void drawOutfitOnSheet(const SheetView& view);
/// Draws numbered tabs beside the rows and above the columns. A click on one picks its cells.
void drawRowsAndColumns(const SheetView& view);
float sheetGutter();

/// Tints and outlines a rectangle of the sheet.
void markOnSheet(const SheetView& view, Rect rect, ImU32 ink);
/// Draws grey, on which black and white can be read, where the image has ink set aside or a free cell of dark ink.
void drawPlatesUnderCaptions(const SheetView& view);
void drawSetAside(const SheetView& view);
/// Lets a click bring back what is set aside under the pointer. Returns whether anything is.
bool useSetAsideUnderPointer(const SheetView& view);
/// These show what taking the offer would do, and its buttons, which take their room from `footer`.
void drawAlikeOffer(const SheetView& view);
void drawAlikeOfferButtons(Ui& ui, RectF& footer);

}  // namespace fb
