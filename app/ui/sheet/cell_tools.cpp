// The tools for free cells, and for detecting a region.
#include "editor/actions/sheet_actions.hpp"
#include "editor/actions/slicing_actions.hpp"
#include "editor/geometry/rect_drag.hpp"
#include "edits/cell_edits.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

/// Shows the rectangle that is being drawn, and returns it when it is let go.
std::optional<Rect> drawnRect(const SheetView& view) {
  const Rect rect = pixelsBetween(view.canvas.pressedAt(), view.canvas.pointer());
  if (view.canvas.dragging()) {
    fillRect(view.onScreen(rect), faded(colour::accent, 0.12F));
    strokeRect(view.onScreen(rect), colour::accent);
  }
  return view.canvas.dropped() ? std::optional(rect) : std::nullopt;
}

class FreeCellTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    const Canvas& canvas = view.canvas;
    if (canvas.pressed() || (!canvas.held() && !canvas.dropped())) grab(view);
    if (canvas.clicked()) click(view);
    if (!drag_) {
      if (const auto rect = drawnRect(view)) view.ui.post([rect](Editor& e) { drawFreeCell(e, *rect); });
      return;
    }
    if (canvas.hovered() || canvas.held()) showDragCursor(drag_->edge);
    if (!canvas.dragging()) return;
    const RectF moved = drag_->moved(canvas.pointer() - canvas.pressedAt());
    view.ui.gesture(drag_->edge == Point{} ? "Move cell" : "Resize cell",
                    [cell = CellRef{view.sheet.id, cell_}, rect = pixelsBetween(topLeft(moved), bottomRight(moved)),
                     pixels = view.ui.editor.document().pixelsOf(view.sheet.id)](Project& project) {
                      setFreeCellRect(project, cell, rect, *pixels);
                    });
  }

  std::string hint(const SheetView& /*view*/) const override {
    return "Drag to draw a cell, or to move or resize one.";
  }

 private:
  /// A cell under the pointer wins over one whose edge is only near it.
  void grab(const SheetView& view) {
    drag_.reset();
    const PointF pointer = view.canvas.pointer();
    for (const FreeCell& cell : view.sheet.freeCells) {
      const auto drag = RectDrag::grab(toFloat(cell.rect), pointer, px(5) / view.canvas.camera().zoom);
      if (!drag || (drag_ && !contains(toFloat(cell.rect), pointer))) continue;
      drag_ = drag;
      cell_ = {CellKey::freeRow, cell.id};
    }
  }

  void click(const SheetView& view) const {
    view.ui.post([hit = drag_.has_value(), cell = cell_](Editor& e) {
      if (hit)
        clickCell(e, cell, false, false);
      else
        pickCells(e, {});
    });
  }

  std::optional<RectDrag> drag_;
  CellKey cell_;
};

class RegionTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    if (const auto region = drawnRect(view)) view.ui.post([region](Editor& e) { detectInRegion(e, *region); });
  }
  std::string hint(const SheetView& /*view*/) const override {
    return "Drag round a part of the sheet to find its cells on their own.";
  }
};

}  // namespace

std::unique_ptr<SheetToolUi> makeFreeCellTool() { return std::make_unique<FreeCellTool>(); }
std::unique_ptr<SheetToolUi> makeRegionTool() { return std::make_unique<RegionTool>(); }

}  // namespace fb
