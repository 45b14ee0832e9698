// The tools that cut, merge and set aside by dragging over cells.
#include "editor/actions/mending_actions.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

/// Shows the cells that the drag touches, and returns its rectangle when it is let go.
std::optional<Rect> sweptArea(const SheetView& view, ImU32 ink) {
  const Point from = floored(view.canvas.pressedAt()), to = floored(view.canvas.pointer());
  const Rect area = united(Rect{from.x, from.y, 1, 1}, Rect{to.x, to.y, 1, 1});
  if (view.canvas.dragging()) {
    for (const CellKey key : cellsTouching(view.sheet, area)) {
      if (const auto rect = cellRect(view.sheet, key)) markOnSheet(view, *rect, ink);
    }
    strokeRect(view.onScreen(area), colour::text);
  }
  return view.canvas.dropped() ? std::optional(area) : std::nullopt;
}

class CutTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    const Canvas& canvas = view.canvas;
    if (canvas.dragging()) {
      ImGui::GetWindowDrawList()->AddLine(vec(canvas.camera().toView(canvas.pressedAt())), vec(mouse()), colour::accent,
                                          px(2));
    }
    if (!canvas.dropped()) return;
    const int reach = std::max(1, static_cast<int>(px(4) / canvas.camera().zoom));
    view.ui.post(
        [from = canvas.pressedAt(), to = canvas.pointer(), reach](Editor& e) { cutCellsAlong(e, from, to, reach); });
  }
  std::string hint(const SheetView& /*view*/) const override { return "Draw a line through the cells to split."; }
};

class MergeTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    if (const auto area = sweptArea(view, colour::accent)) view.ui.post([area](Editor& e) { mergeCellsIn(e, *area); });
  }
  std::string hint(const SheetView& view) const override {
    return view.ui.editor.selection().cells.empty() ? "Drag over the parts of one drawing."
                                                    : "Press 2 to 9 to split it into that many, or drag to merge more.";
  }
};

class SetAsideTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    auto area = sweptArea(view, colour::warning);
    const Point at = floored(view.canvas.pointer());
    if (!useSetAsideUnderPointer(view) && view.canvas.clicked()) area = Rect{at.x, at.y, 1, 1};
    if (area) view.ui.post([area](Editor& e) { setAsideCellsIn(e, *area); });
  }
  std::string hint(const SheetView& /*view*/) const override {
    return "Drag over captions and credits. Click in a dashed outline to bring it back.";
  }
};

}  // namespace

std::unique_ptr<SheetToolUi> makeCutTool() { return std::make_unique<CutTool>(); }
std::unique_ptr<SheetToolUi> makeMergeTool() { return std::make_unique<MergeTool>(); }
std::unique_ptr<SheetToolUi> makeSetAsideTool() { return std::make_unique<SetAsideTool>(); }

}  // namespace fb
