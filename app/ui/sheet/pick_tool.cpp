#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "ui/panel/drag_payloads.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

class PickTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    const Canvas& canvas = view.canvas;
    const auto under = cellAt(view.sheet, floored(canvas.pointer()));
    if (canvas.pressed()) press(view, under);
    if (canvas.hovered() && under && !canvas.dragging()) {
      strokeRect(view.onScreen(*cellRect(view.sheet, *under)), colour::text);
    }
    if (!useSetAsideUnderPointer(view) && canvas.clicked()) {
      view.ui.post([under, shift = ImGui::GetIO().KeyShift, ctrl = ImGui::GetIO().KeyCtrl](Editor& e) {
        if (under)
          clickCell(e, *under, shift, ctrl);
        else
          pickCells(e, {});
      });
    }
    if (canvas.dragging()) drag(view);
  }

  std::string hint(const SheetView& view) const override {
    if (view.ui.editor.selection().cells.empty() && view.ui.editor.clip())
      return "Click cells for another clip. Shift+click goes on from this clip’s end.";
    if (view.ui.editor.selection().cells.empty())
      return view.ui.editor.sheet()->grid ? "Click cells in playing order, drag over them, or click a row’s number."
                                          : "Click cells in playing order, or drag over them.";
    return "Shift+click adds a range. Drag to the timeline to add frames.";
  }

 private:
  void press(const SheetView& view, std::optional<CellKey> under) {
    const Cells& selected = view.ui.editor.selection().cells;
    const bool adds = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
    pressed_ = under ? std::optional(CellRef{view.sheet.id, *under}) : std::nullopt;
    carrying_ = !adds && pressed_ && std::ranges::find(selected, *pressed_) != selected.end();
    kept_ = adds ? selected : Cells{};
    lastCorner_.reset();
  }

  void drag(const SheetView& view) {
    // A drag that leaves the panel carries the cell on which it began, instead of picking a block.
    const bool outside = !contains(inset(view.area, -px(36)), mouse());
    if (!carrying_ && outside && pressed_) {
      view.ui.post([cell = *pressed_](Editor& e) { pickCells(e, {cell}); });
      lastCorner_.reset();
    }
    if (carrying_ || (outside && pressed_))
      carry(view);
    else
      pickBlock(view);
  }

  static void carry(const SheetView& view) {
    if (!ImGui::BeginDragDropSource()) return;
    ImGui::SetDragDropPayload(cellsPayload, nullptr, 0);
    ImGui::TextUnformatted(counted(view.ui.editor.selection().cells.size(), "cell").c_str());
    ImGui::EndDragDropSource();
  }

  void pickBlock(const SheetView& view) {
    const Canvas& canvas = view.canvas;
    strokeRect(between(canvas.camera().toView(canvas.pressedAt()), mouse()), colour::accent);
    const Point corner = floored(canvas.pointer());
    if (std::exchange(lastCorner_, corner) == corner) return;
    view.ui.post([kept = kept_, from = floored(canvas.pressedAt()), corner](Editor& e) {
      pickCells(e, pickerOf(e).block(from, corner), kept);
    });
  }

  std::optional<CellRef> pressed_;
  std::optional<Point> lastCorner_;
  Cells kept_;
  bool carrying_ = false;
};

}  // namespace

std::unique_ptr<SheetToolUi> makePickTool() { return std::make_unique<PickTool>(); }

}  // namespace fb
