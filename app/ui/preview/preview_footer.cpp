// The controls under the preview.
#include "editor/actions/preview_actions.hpp"
#include "ui/panel/backdrop.hpp"
#include "ui/preview/preview_parts.hpp"

namespace fb {
namespace {

void speedAndLookControls(Ui& ui, RectF footer) {
  static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0};
  static constexpr std::array speedNames{"0.1×", "0.25×", "0.5×", "1×", "2×", "4×"};
  moveTo(topLeft(inset(footer, px(5))));
  const auto speed = static_cast<int>(std::ranges::lower_bound(speeds, ui.editor.playback().speed) - speeds.begin());
  if (const auto chosen = choice("speed", speedNames, speed, px(64))) {
    ui.post([chosen](Editor& e) { e.playback().speed = speeds[*chosen]; });
  }
  tooltip("Speed of the preview");
  ImGui::SameLine(0, px(4));
  backdropChoice(ui, px(98));
  ImGui::SameLine(0, px(4));
  ui.commandButton("view.actualSize", "1:1", ButtonStyle::Quiet, px(30));
  ImGui::SameLine(0, px(2));
  ui.commandIcon("view.onionSkin", icon::onion);
}

void travelAndGhostControls(Ui& ui, RectF row) {
  static constexpr std::array modes{"In place", "Travelling", "Drag frames"};
  moveTo({row.x + px(5), row.y + px(5)});
  ImGui::BeginDisabled(!ui.editor.playback().hasClip());
  if (const auto chosen = choice("preview mode", modes, static_cast<int>(ui.editor.view().previewMode), px(112)))
    ui.post([chosen](Editor& e) { setPreviewMode(e, static_cast<PreviewMode>(*chosen)); });
  tooltip("Root motion: play the clip in place or travelling, or drag its frames over the ground");
  ImGui::SameLine();
  ghostChoice(ui, std::min(freeWidth(), px(220)));
  ImGui::EndDisabled();
}

}  // namespace

void drawPreviewFooter(Ui& ui, RectF& area) {
  RectF row = cutBottom(area, px(36));
  const bool fitsOneRow = row.w >= px(500);
  speedAndLookControls(ui, cutLeft(row, px(250)));
  travelAndGhostControls(ui, fitsOneRow ? row : cutBottom(area, px(31)));
}

}  // namespace fb
