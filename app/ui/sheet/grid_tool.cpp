#include "editor/actions/sheet_actions.hpp"
#include "editor/geometry/grid_drag.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

class GridTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    if (!view.sheet.grid) return;
    const Canvas& canvas = view.canvas;
    if (!canvas.held() || canvas.pressed()) {
      drag_ = GridDrag::grab(*view.sheet.grid, view.sheet.size, canvas.pointer(), px(7) / canvas.camera().zoom);
    }
    const RectF first = view.onScreen(view.sheet.grid->rect(0, 0));
    fillRect(first, faded(colour::accent, 0.15F));
    fillRect(around(bottomRight(first), px(4)), colour::accent, px(2));
    if (canvas.hovered() || canvas.held()) showDragCursor({drag_.rightEdge ? 1 : 0, drag_.bottomEdge ? 1 : 0});
    if (canvas.dragging()) {
      view.ui.gesture("Change grid", gridEdit(view.sheet.id, drag_.moved(canvas.pointer() - canvas.pressedAt())));
    }
  }

  std::string hint(const SheetView& /*view*/) const override {
    return "Drag a line for the size, the first cell for the offset, another for the spacing.";
  }

 private:
  GridDrag drag_;
};

}  // namespace

std::unique_ptr<SheetToolUi> makeGridTool() { return std::make_unique<GridTool>(); }

}  // namespace fb
