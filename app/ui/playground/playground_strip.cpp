// The strip of the states that the character has been through.
#include "ui/playground/playground_parts.hpp"

namespace fb {
namespace {

ImU32 stateColour(StateId state) {
  constexpr std::array colours{rgb(0x3f5f86), rgb(0x3f7d6b), rgb(0x8a6d3b), rgb(0x76558f),
                               rgb(0x94504f), rgb(0x3d7b8c), rgb(0x6f7d3f), rgb(0x8f5276)};
  return colours[static_cast<std::size_t>(state) % colours.size()];
}

void showMoment(Ui& ui, int index) {
  ui.post([index](Editor& e) {
    e.playback().playing = false;
    e.playground().rewindTo(index);
  });
}

void drawStateRuns(Ui& ui, RectF strip, int shown) {
  const Recording& recording = ui.editor.playground().recording();
  const auto count = static_cast<int>(recording.moments().size());
  // A short recording is spread out, so that its names can be read.
  const float stepWidth = strip.w / static_cast<float>(std::max(count, 5 * stepsInSecond));
  const auto xOf = [&](int index) { return strip.x + (stepWidth * index); };
  fillRect(strip, colour::canvas);
  const bool hovered = hitArea("recording", strip);
  addLandmark("playground", "recording", strip);
  const int pointed = static_cast<int>(std::clamp((mouse().x - strip.x) / stepWidth, 0.0F, static_cast<float>(count)));
  if (ImGui::IsItemActive()) showMoment(ui, pointed);

  std::string tip = "The states of the last half minute. Drag to go back.";
  for (const StateRun& run : stateRunsOf(recording)) {
    const RectF box{xOf(run.first), strip.y, std::max(1.0F, stepWidth * run.count), strip.h};
    fillRect(box, stateColour(run.state));
    const State* state = ui.editor.project().machine->findState(run.state);
    if (state == nullptr) continue;
    if (textWidth(state->name, Host::Font::Small) + px(4) <= box.w) {
      drawText(box, state->name, colour::text, Align::Centre, Host::Font::Small);
    }
    if (pointed >= run.first && pointed < run.first + run.count) tip.insert(0, state->name + "\n");
  }
  if (hovered) tooltip(tip);
  fillRect({xOf(shown + 1) - px(1), strip.y - px(2), px(2), strip.h + px(4)}, colour::accent);
}

}  // namespace

void drawRecordingStrip(Ui& ui, RectF area) {
  const Playground& playground = ui.editor.playground();
  const int shown = playground.rewoundTo().value_or(static_cast<int>(playground.recording().moments().size()) - 1);
  const bool playing = ui.editor.playback().playing;
  const IdScope scope("recording");
  moveTo({area.x + px(4), area.y + ((area.h - controlHeight()) / 2)});
  if (iconButton(icon::previous, "One step back", ButtonStyle::Quiet, "Left")) showMoment(ui, shown - 1);
  ImGui::SameLine(0, 0);
  if (iconButton(playing ? icon::pause : icon::play, playing ? "Pause the scene" : "Go on from here")) {
    if (playing && playground.rehearsal() == nullptr) {
      showMoment(ui, shown);
    } else {
      ui.post([playing](Editor& e) { e.playback().playing = !playing; });
    }
  }
  ImGui::SameLine(0, 0);
  if (iconButton(icon::next, "One step on", ButtonStyle::Quiet, "Right")) showMoment(ui, shown + 1);
  cutLeft(area, 3 * controlHeight());
  drawStateRuns(ui, inset(area, px(8)), shown);
}

}  // namespace fb
