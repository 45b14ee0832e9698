#include "editor/actions/background_actions.hpp"
#include "ui/sheet/sheet_view.hpp"

namespace fb {
namespace {

class BackgroundTool : public SheetToolUi {
 public:
  void use(const SheetView& view) override {
    const Bitmap& pixels = *view.ui.editor.document().pixelsOf(view.sheet.id);
    const Point at = floored(view.canvas.pointer());
    if (!view.canvas.hovered() || !contains(pixels.bounds(), at) || pixels.at(at.x, at.y).a == 0) return;
    Rgba picked = pixels.at(at.x, at.y);
    picked.a = 255;
    drawSwatch(around(mouse() + point(px(24, 24)), px(12)), picked);
    if (view.canvas.clicked()) view.ui.post([picked](Editor& e) { addBackgroundColour(e, picked); });
  }
  std::string hint(const SheetView& view) const override {
    return view.sheet.background ? "Click another colour that should be transparent."
                                 : "Click the colour that should be transparent.";
  }
};

}  // namespace

std::unique_ptr<SheetToolUi> makeBackgroundTool() { return std::make_unique<BackgroundTool>(); }

}  // namespace fb
