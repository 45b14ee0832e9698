#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/mending_actions.hpp"
#include "editor/session/mending.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

/// Small gaps matter most, so they get most of the track.
float shareOfTrack(int nearness) { return std::log1p(nearness / 4.0F) / std::log1p(NearnessGroups::widestGap / 4.0F); }

int nearnessAtShare(float share) {
  return static_cast<int>(
      std::lround(4 * std::expm1(std::clamp(share, 0.0F, 1.0F) * std::log1p(NearnessGroups::widestGap / 4.0F))));
}

void nearnessSlider(Ui& ui) {
  if (isRestingNearnessStale(ui.editor)) ui.post(measureRestingNearness);
  const std::optional<int> slid = shownNearness(ui.editor);
  const std::optional<int> shown = slid ? slid : restingNearness(ui.editor);
  const bool somePicked = !cellsPickedToMend(ui.editor).empty();
  ImGui::Dummy({freeWidth(), px(16)});
  drawText(itemRect(), somePicked ? "Join near parts, in picked cells" : "Join near parts", colour::dim, Align::Left,
           Host::Font::Small);
  if (shown) drawText(itemRect(), fmt::format("{} px", *shown), colour::text, Align::Right, Host::Font::Small);

  ImGui::InvisibleButton("nearness", {freeWidth(), px(18)});
  const RectF whole = itemRect();
  const float knob = px(7);
  const RectF track{whole.x + knob, centre(whole).y - px(2), whole.w - (2 * knob), px(4)};
  addLandmark("slider", "nearness", track);
  tooltip("How near parts must be to count as one drawing. What is set aside is left alone.");
  const float at = track.w * shareOfTrack(shown.value_or(0));
  fillRect(track, colour::hovered, px(2));
  fillRect({track.x, track.y, at, track.h}, colour::accent, px(2));
  if (shown) fillRect(around({track.x + at, centre(track).y}, knob), colour::accent, knob);
  if (!ImGui::IsItemActive()) return;
  // A knob that is taken by its edge does not jump.
  static float grip = 0;
  const float offKnob = mouse().x - track.x - at;
  if (ImGui::IsItemActivated()) grip = shown && std::abs(offKnob) <= knob ? offKnob : 0;
  const int wanted = nearnessAtShare((mouse().x - grip - track.x) / track.w);
  if (wanted != shown) ui.post([wanted](Editor& e) { slideNearness(e, wanted); });
}

void splitFields(Ui& ui) {
  const Point pieces = mendingOf(ui.editor).pieces;
  if (const auto typed = pairProperty("Pieces", "Cols", "Rows", toFloat(pieces), 1)) {
    constexpr int mostPieces = 1000;
    const Point wanted{std::min(rounded(*typed).x, mostPieces), std::min(rounded(*typed).y, mostPieces)};
    ui.post([wanted](Editor& e) { changeMending(e, [&](Mending& mending) { mending.pieces = wanted; }); });
  }
  if (button(fmt::format("Split into {} × {}", pieces.x, pieces.y), ButtonStyle::Plain, freeWidth()))
    ui.post([](Editor& e) { splitPickedCells(e, mendingOf(e).pieces); });
  addItemLandmark("mending", "split");
  tooltip("Cut the picked cells at their gaps, or where their ink is thinnest.");
  paragraph("Or press 2 to 9 to split into that many.");
}

}  // namespace

void inspectMending(Ui& ui, const Sheet& sheet) {
  section(sheet.freeCells.empty() ? "Mend the cells" : counted(sheet.freeCells.size(), "free cell"));
  const float third = sharedWidth(3);
  ui.commandButton("tool.cut", "Cut", ButtonStyle::Plain, third - px(14));
  ImGui::SameLine();
  ui.commandButton("tool.merge", "Merge", ButtonStyle::Plain, third);
  ImGui::SameLine();
  ui.commandButton("tool.setAside", "Set aside", ButtonStyle::Plain, third + px(14));
  nearnessSlider(ui);
  if (!cellsPickedToMend(ui.editor).empty()) splitFields(ui);
  if (!sheet.setAside.empty()) {
    paragraph(fmt::format("{} set aside, in dashed outlines. A click brings one back.",
                          counted(sheet.setAside.size(), "piece")));
  }
}

}  // namespace fb
