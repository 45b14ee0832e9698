// What `check` has found. It takes the inspector's place while it is open.
#include "ui/findings/findings_panel.hpp"

#include "editor/actions/finding_actions.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

void drawFinding(Ui& ui, const Finding& finding, int index) {
  const IdScope scope(index);
  host().needGlyphs(finding.message);
  const float wrap = freeWidth() - px(16);
  const float textHeight = ImGui::CalcTextSize(finding.message.c_str(), nullptr, false, wrap).y;
  const RectF card{freeArea().x, freeArea().y, freeWidth(), textHeight + controlHeight() + px(22)};
  if (ImGui::IsRectVisible({card.w, card.h})) {
    const bool hovered = surface("finding", card);
    mark("finding", index, card);
    if (hovered && ImGui::IsItemClicked(0)) ui.post([finding](Editor& e) { goToFinding(e, finding); });
    fillRect(card, hovered ? colour::control : colour::popup, px(6));
    if (finding.key() == ui.editor.view().visitedFinding) strokeRect(card, colour::accent, px(1), px(6));
    RectF inside = inset(card, px(8));
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, vec(toFloat(rounded(topLeft(inside)))), colour::text,
                                        finding.message.c_str(), nullptr, wrap);
    RectF buttons = cutBottom(inside, controlHeight());
    moveTo(topLeft(cutRight(buttons, px(64))));
    if (button("Dismiss", Look::Quiet, px(64))) ui.post([finding](Editor& e) { dismissFinding(e, finding); });
    tooltip("It is meant to be so: never warn of this one again");
    moveTo(topLeft(buttons));
    if (finding.fix && button(finding.fix->title, Look::On)) ui.post([finding](Editor& e) { fixFinding(e, finding); });
  }
  moveTo(topLeft(card));
  ImGui::Dummy({card.w, card.h});
}

class FindingsPanel : public Panel {
 public:
  void draw(Ui& ui, RectF area) override {
    panelHeader(area, "Warnings");
    alignRight(controlHeight());
    if (iconButton(icon::close, "Back to the inspector")) ui.run("check.show");
    if (!ui.editor.project().dismissed.empty()) {
      const RectF footer = inset(cutBottom(area, px(38)), px(6));
      moveTo(topLeft(footer));
      ui.commandButton("check.restore", "Bring back dismissed ones", Look::Quiet, footer.w);
    }
    const std::vector<Finding>& findings = ui.editor.session().findings();
    if (findings.empty())
      emptyState(area, icon::check, "Nothing to mend", "Frames, cells and states are\nchecked as you work.");
    beginScrolling("findings", area, px(8, 0));
    constexpr int mostShown = 200;
    for (int i = 0; i < std::min<int>(mostShown, findings.size()); ++i) drawFinding(ui, findings[i], i);
    if (findings.size() > mostShown) paragraph("More show as these are mended.");
    ImGui::EndChild();
  }
};

}  // namespace

std::unique_ptr<Panel> makeFindingsPanel() { return std::make_unique<FindingsPanel>(); }

}  // namespace fb
