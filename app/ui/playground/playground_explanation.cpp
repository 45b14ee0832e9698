// The words under the scene, on why the character does what it does.
#include "editor/playground/explanations.hpp"
#include "ui/playground/playground_parts.hpp"

namespace fb {
namespace {

std::string explainSelection(const Editor& editor) {
  if (editor.playground().rehearsal() != nullptr)
    return "This arrow plays over and over, whatever its conditions. Move to go back to the scene.";
  const LiveMachine live = editor.liveMachine();
  const Transition* transition = editor.project().machine->findTransition(editor.selection().transition());
  if (transition != nullptr && !transition->isStay()) return explainTransition(editor.project(), live, transition->id);
  const StateId selected = editor.selection().state();
  return explainState(editor.project(), live, selected == StateId::None ? live.state() : selected);
}

}  // namespace

void drawExplanation(Ui& ui, RectF area) {
  const std::string text = explainSelection(ui.editor);
  area = {area.x + px(10), area.y + px(6), area.w - px(20), area.h - px(6)};
  addLandmark("playground", "explanation", area);
  const auto lineHeight = [](Host::Font font) { return px(font == Host::Font::Body ? 19 : 15); };
  const bool fitsInBody = wrapText(text, area.w, Host::Font::Body).size() * lineHeight(Host::Font::Body) <= area.h;
  const Host::Font font = fitsInBody ? Host::Font::Body : Host::Font::Small;
  const bool hovered = hitArea("explanation", area);
  for (const std::string_view line : wrapText(text, area.w, font)) {
    const bool isLastThatFits = area.h < 2 * lineHeight(font);
    // The last line takes all that is left, and so ends in an ellipsis if there is more.
    const std::string_view shown = isLastThatFits ? std::string_view(text).substr(line.data() - text.data()) : line;
    drawText(cutTop(area, lineHeight(font)), shown, colour::text, Align::Left, font);
    if (!isLastThatFits) continue;
    if (hovered && shown.size() > line.size()) tooltip(text);
    break;
  }
}

}  // namespace fb
