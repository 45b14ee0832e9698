// This panel takes the inspector's place while it is open.
#include "ui/warnings/warnings_panel.hpp"

#include "editor/actions/warning_actions.hpp"
#include "editor/file_actions/warning_remedies.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

/// Returns where the buttons go, from the corner of the first. They wrap, and the last place is that of Dismiss.
std::vector<RectF> layOutRemedies(const std::vector<Question::Answer>& remedies, float width, float dismissWidth) {
  std::vector<RectF> places;
  places.reserve(remedies.size() + 1);
  RectF next{0, 0, 0, controlHeight()};
  const auto add = [&](float wanted) {
    next.w = std::min(wanted, width);
    if (next.x > 0 && next.x + next.w > width) next = {0, next.y + next.h + px(4), next.w, next.h};
    places.push_back(next);
    next.x += next.w + px(4);
  };
  for (const Question::Answer& remedy : remedies) add(buttonWidth(remedy.label));
  add(dismissWidth);
  places.back().x = width - dismissWidth;
  return places;
}

void drawWarning(Ui& ui, const Warning& warning, int index) {
  const IdScope scope(index);
  host().needGlyphs(warning.message);
  const float wrap = freeWidth() - px(16);
  const float textHeight = ImGui::CalcTextSize(warning.message.c_str(), nullptr, false, wrap).y;
  const std::vector<Question::Answer> remedies = remediesFor(warning);
  const std::vector<RectF> places = layOutRemedies(remedies, wrap, px(64));
  const float buttonsHeight = places.back().y + controlHeight();
  const RectF card{freeArea().x, freeArea().y, freeWidth(), textHeight + buttonsHeight + px(22)};
  if (ImGui::IsRectVisible({card.w, card.h})) {
    const bool hovered = hitArea("warning", card);
    addLandmark("warning", index, card);
    if (hovered && ImGui::IsItemClicked(0)) ui.post([warning](Editor& e) { goToWarning(e, warning); });
    fillRect(card, hovered ? colour::control : colour::popup, px(6));
    if (warning.key() == ui.editor.view().visitedWarning) strokeRect(card, colour::accent, px(1), px(6));
    RectF inside = inset(card, px(8));
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, vec(toFloat(rounded(topLeft(inside)))), colour::text,
                                        warning.message.c_str(), nullptr, wrap);
    const PointF corner = topLeft(cutBottom(inside, buttonsHeight));
    for (std::size_t i = 0; i < remedies.size(); ++i) {
      moveTo(corner + topLeft(places[i]));
      if (button(remedies[i].label, i == 0 ? ButtonStyle::On : ButtonStyle::Plain, places[i].w))
        ui.post(remedies[i].action);
    }
    moveTo(corner + topLeft(places.back()));
    if (button("Dismiss", ButtonStyle::Quiet, places.back().w))
      ui.post([warning](Editor& e) { dismissWarning(e, warning); });
    tooltip("It is meant to be so: never warn of this one again");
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
