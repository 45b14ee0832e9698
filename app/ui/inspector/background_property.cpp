// What counts as transparent, on the inspector's page for the sheet.
#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/background_actions.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

void postBackground(Ui& ui, const Background& changed) {
  ui.post([changed](Editor& e) { setBackgroundColour(e, changed); });
}

/// Draws a swatch for each colour, which a click removes. They wrap, and leave `reserved` free at the right.
void backgroundSwatches(Ui& ui, const Background& background, float reserved) {
  const float side = controlHeight();
  const std::size_t perLine = std::max(1, static_cast<int>((freeWidth() - reserved) / side));
  ImGui::BeginGroup();
  for (std::size_t i = 0; i < background.colours.size(); ++i) {
    const IdScope scope(i);
    const Rgba key = background.colours[i];
    if (i % perLine != 0) ImGui::SameLine(0, 0);
    if (ImGui::InvisibleButton("key", {side, side})) ui.post([i](Editor& e) { removeBackgroundColour(e, i); });
    addItemLandmark("key", hexColour(key));
    const RectF swatch = inset(itemRect(), px(3));
    drawSwatch(swatch, key);
    if (ImGui::IsItemHovered()) {
      fillRect(swatch, faded(colour::canvas, 0.6F), px(3));
      drawText(swatch, icon::close, colour::text, Align::Centre, Host::Font::Small);
    }
    tooltip(fmt::format("Stop clearing {}", lowerAscii(hexColour(key))));
  }
  ImGui::EndGroup();
}

void toleranceProperties(Ui& ui, const Background& background) {
  Background changed = background;
  property("Tolerance");
  // The image is read again for each change, so a number counts only once it is finished.
  const TextOutcome typed = textField({.id = "tolerance"}, std::to_string(background.tolerance));
  tooltip(
      fmt::format("How far a pixel may be from a colour and still be cleared, from 0 to {}", Background::maxTolerance));
  if (const auto number = parseNumber<int>(typed.text); typed.ended && number)
    changed.tolerance = std::clamp(*number, 0, Background::maxTolerance);
  else if (typed.ended)
    ui.post([](Editor& e) {
      e.showProblem(fmt::format("The tolerance is a whole number from 0 to {}.", Background::maxTolerance));
    });
  if (background.tolerance > 0 || background.cleanEdges) {
    property("");
    if (checkbox("Clean edges", background.cleanEdges)) changed.cleanEdges = !changed.cleanEdges;
    tooltip("Also clear the halos and specks of a JPEG, and keep white or grey that a drawing encloses");
  }
  if (background.colours.size() > 1) {
    property("");
    if (checkbox("Chequers", background.chequered)) changed.chequered = !changed.chequered;
    tooltip("Clear the first two colours only where they form chequers, so that drawings keep them");
  }
  if (changed != background) postBackground(ui, changed);
}

}  // namespace

void backgroundColourProperty(Ui& ui, const Sheet& sheet) {
  property("Clear");
  tooltip("Background colours that are shown and exported as transparent");
  ui.commandIcon("tool.background", icon::eyedropper, ButtonStyle::Plain);
  ImGui::SameLine();
  if (!sheet.background) {
    label("no colour", colour::dim);
    return;
  }
  const Background& background = *sheet.background;
  if (background.colours.empty()) {
    label("faint dust");
    tooltip(fmt::format("Pixels with an alpha of up to {}", background.faintAlpha));
  } else {
    backgroundSwatches(ui, background, controlHeight());
  }
  if (background.colours.size() == 1) {
    ImGui::SameLine(0, px(2));
    label(lowerAscii(hexColour(background.colours.front())));
  }
  alignRight(controlHeight());
  if (iconButton(icon::close, "Keep the background colour")) ui.post([](Editor& e) { setBackgroundColour(e, {}); });
  if (!background.colours.empty()) toleranceProperties(ui, background);
}

}  // namespace fb
