#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "edits/directions.hpp"
#include "ui/inspector/gameplay_inspectors.hpp"
#include "ui/inspector/inspectors.hpp"
#include "ui/panel/clip_controls.hpp"

namespace fb {
namespace {

void timeAndMirrorProperties(Ui& ui) {
  property("Timing");
  frameTimeControl(ui, freeWidth());
  property("Mirror");
  const float width = sharedWidth(2);
  ui.commandButton("mirror.x", fmt::format("{}  X", icon::mirrorX), ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("mirror.y", fmt::format("{}  Y", icon::mirrorY), ButtonStyle::Plain, width);
}

void framePivotProperty(Ui& ui, const Frame& example) {
  const Selection& selection = ui.editor.selection();
  pivotProperty(ui, example.cell, pivotOf(ui.editor.project(), *ui.editor.motion(), example),
                std::bind_front(pivotEdit, selection.clip, selection.frames()));
  if (selection.frames().size() == 1) return;
  property("Steady");
  const float width = sharedWidth(2);
  ui.commandButton("steady.feet", "By feet", ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("steady.mass", "By mass", ButtonStyle::Plain, width);
}

}  // namespace

void inspectClip(Ui& ui, const Clip& clip) {
  const Motion& motion = *ui.editor.motion();
  property("Name");
  if (const TextOutcome name = textField({.id = "name"}, listedName(clip)); name.ended) {
    ui.post([id = clip.id, name](Editor& e) { setClipName(e, id, name.text); });
  }
  if (const Clip* original = ui.editor.project().findClip(clip.mirrorOf)) {
    paragraph(fmt::format("This is “{}”, mirrored. An edit of either changes both.", original->name));
    ui.commandButton("clip.unlink", fmt::format("{}  Unlink", icon::unlink), ButtonStyle::Plain, freeWidth());
  }
  property("Plays");
  repeatControl(ui, freeWidth());
  property("Order");
  playOrderControl(ui, freeWidth());
  timeAndMirrorProperties(ui);
  if (!motion.frames.empty()) framePivotProperty(ui, motion.frames.front());
  if (clip.set != ClipId::None) {
    paragraph("Its directions share their timing and their order of frames.");
  } else if (clip.mirrorOf == ClipId::None) {
    ui.commandButton("clip.mirroredCopy", fmt::format("{}  Mirrored copy", icon::copy), ButtonStyle::Plain,
                     freeWidth());
  }
  inspectRootMotion(ui);
}

void inspectFrames(Ui& ui, const Clip& /*clip*/) {
  const Motion& motion = *ui.editor.motion();
  const std::vector<Frame> frames = copyFrames(motion, ui.editor.selection().frames());
  const std::string which = frames.size() == 1 ? fmt::format("Frame {}", *frameIndex(motion, frames.front().id) + 1)
                                               : counted(frames.size(), "frame");
  label(fmt::format("{} of {}", which, motion.frames.size()), colour::text, Host::Font::Bold);
  alignRight((2 * controlHeight()) + px(2));
  ui.commandIcon("frames.duplicate", icon::copy);
  ImGui::SameLine(0, px(2));
  ui.commandIcon("frames.delete", icon::trash);
  if (!cellRect(ui.editor.project(), frames.front().cell)) {
    paragraph("Its cell is no longer in the sheet, so it shows nothing.", colour::warning);
  }
  timeAndMirrorProperties(ui);
  framePivotProperty(ui, frames.front());
  inspectValues(ui);
  inspectRootMotion(ui);
}

}  // namespace fb
