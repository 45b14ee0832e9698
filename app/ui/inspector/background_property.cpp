#include <fmt/format.h>

#include "editor/actions/background_actions.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {

void backgroundColourProperty(Ui& ui, const Sheet& sheet) {
  property("Clear");
  tooltip("A background colour that is shown and exported as transparent");
  ui.commandIcon("tool.background", icon::eyedropper, ButtonStyle::Plain);
  ImGui::SameLine();
  if (!sheet.background) {
    label("no colour", colour::dim);
    return;
  }
  ImGui::Dummy({controlHeight(), controlHeight()});
  const Rgba key = sheet.background->colours.front();
  drawSwatch(inset(itemRect(), px(3)), key);
  ImGui::SameLine(0, px(2));
  label(fmt::format("{:02x}{:02x}{:02x}", key.r, key.g, key.b));
  alignRight(controlHeight());
  if (iconButton(icon::close, "Keep the background colour")) ui.post([](Editor& e) { setBackgroundColour(e, {}); });
}

}  // namespace fb
