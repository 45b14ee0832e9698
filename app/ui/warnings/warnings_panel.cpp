// This panel takes the inspector's place while it is open.
#include "ui/warnings/warnings_panel.hpp"

#include "editor/actions/warning_actions.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

void drawWarning(Ui& ui, const Warning& warning, int index) {
  const IdScope scope(index);
  host().needGlyphs(warning.message);
  const float wrap = freeWidth() - px(16);
  const float textHeight = ImGui::CalcTextSize(warning.message.c_str(), nullptr, false, wrap).y;
  const RectF card{freeArea().x, freeArea().y, freeWidth(), textHeight + controlHeight() + px(22)};
  if (ImGui::IsRectVisible({card.w, card.h})) {
    const bool hovered = hitArea("warning", card);
    addLandmark("warning", index, card);
    if (hovered && ImGui::IsItemClicked(0)) ui.post([warning](Editor& e) { goToWarning(e, warning); });
    fillRect(card, hovered ? colour::control : colour::popup, px(6));
    if (warning.key() == ui.editor.view().visitedWarning) strokeRect(card, colour::accent, px(1), px(6));
    RectF inside = inset(card, px(8));
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, vec(toFloat(rounded(topLeft(inside)))), colour::text,
                                        warning.message.c_str(), nullptr, wrap);
    RectF buttons = cutBottom(inside, controlHeight());
    moveTo(topLeft(cutRight(buttons, px(64))));
    if (button("Dismiss", ButtonStyle::Quiet, px(64))) ui.post([warning](Editor& e) { dismissWarning(e, warning); });
    tooltip("It is meant to be so: never warn of this one again");
    moveTo(topLeft(buttons));
    if (warning.fix && button(warning.fix->title, ButtonStyle::On))
      ui.post([warning](Editor& e) { fixWarning(e, warning); });
  }
  moveTo(topLeft(card));
  ImGui::Dummy({card.w, card.h});
}

class WarningsPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    panelHeader(area, "Warnings");
    alignRight(controlHeight());
    if (iconButton(icon::close, "Back to the inspector")) ui.run("check.show");
    if (!ui.editor.project().dismissed.empty()) {
      const RectF footer = inset(cutBottom(area, px(38)), px(6));
      moveTo(topLeft(footer));
      ui.commandButton("check.restore", "Bring back dismissed ones", ButtonStyle::Quiet, footer.w);
    }
    const std::vector<Warning>& warnings = ui.editor.session().warnings();
    if (warnings.empty())
      emptyState(area, icon::check, "Nothing to mend", "Frames, cells and states are\nchecked as you work.");
    beginScrolling("warnings", area, px(8, 0));
    constexpr int maxShown = 200;
    for (int i = 0; i < std::min<int>(maxShown, warnings.size()); ++i) drawWarning(ui, warnings[i], i);
    if (warnings.size() > maxShown) paragraph("More show as these are mended.");
    ImGui::EndChild();
  }
};

}  // namespace

std::unique_ptr<Panel> makeWarningsPanel() { return std::make_unique<WarningsPanel>(); }

}  // namespace fb
