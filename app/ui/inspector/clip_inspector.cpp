#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "editor/geometry/common_pivot.hpp"
#include "edits/directions.hpp"
#include "ui/inspector/gameplay_inspectors.hpp"
#include "ui/inspector/inspectors.hpp"
#include "ui/panel/clip_controls.hpp"

namespace fb {
namespace {

void timeAndMirrorProperties(Ui& ui) {
  property("Timing");
  frameTimeControl(ui, freeWidth());
  property("Total");
  totalTimeControl(ui, freeWidth());
  const Editor& editor = ui.editor;
  const std::string why = whyLongerThanTotal(editor);
  if (!why.empty() && editor.selection().frames().empty() && !editor.selection().hasSeveralClips())
    paragraph(fmt::format("It plays for {} {}.",
                          timeText(editor.playback().player().duration(), editor.preferences.unit), why));
  property("Mirror");
  const float width = sharedWidth(2);
  ui.commandButton("mirror.x", fmt::format("{}  X", icon::mirrorX), ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("mirror.y", fmt::format("{}  Y", icon::mirrorY), ButtonStyle::Plain, width);
}

/// Returns what the pivots of the selected frames, or else of the selected clips, have in common.
PivotPlace shownPivot(const Editor& editor) {
  const Project& project = editor.project();
  const FrameIds& selected = editor.selection().frames();
  std::vector<PivotInCell> pivots;
  for (const ClipId clip : targetClips(editor)) {
    const Motion& motion = project.motionOf(*project.findClip(clip));
    const bool isWhole = selected.empty() || editor.selection().hasSeveralClips();
    for (const Frame& frame : isWhole ? motion.frames : copyFrames(motion, selected))
      pivots.push_back({pivotOf(project, motion, frame), cellSize(project, frame.cell)});
  }
  return commonPivot(pivots);
}

void framePivotProperty(Ui& ui, const Frame& example) {
  const Selection& selection = ui.editor.selection();
  pivotProperty(ui, example.cell, shownPivot(ui.editor),
                std::bind_front(pivotEdit, targetClips(ui.editor), selection.frames()));
  if (selection.frames().size() == 1) return;
  property("Steady");
  const float width = sharedWidth(2);
  ui.commandButton("steady.feet", "By feet", ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("steady.mass", "By mass", ButtonStyle::Plain, width);
}

void playProperties(Ui& ui) {
  property("Plays");
  repeatControl(ui, freeWidth());
  property("Order");
  playOrderControl(ui, freeWidth());
  timeAndMirrorProperties(ui);
  if (!commonToClips(ui.editor, [](const Motion& motion) { return std::pair(motion.flipX, motion.flipY); }))
    paragraph("Mixed: only some of them are mirrored.");
  if (!ui.editor.motion()->frames.empty()) framePivotProperty(ui, ui.editor.motion()->frames.front());
}

/// Names the clips that are not selected, but share their frames with one that is.
void noteLinkedClips(const Editor& editor) {
  const std::vector<ClipId> originals = selectedOriginals(editor);
  const std::set selected(editor.selection().clips().begin(), editor.selection().clips().end());
  std::vector<const Clip*> linked;
  for (const Shared<Clip>& clip : editor.project().clips) {
    if (!selected.contains(listEntryOf(*clip)) &&
        std::ranges::binary_search(originals, originalOf(editor.project(), *clip).id))
      linked.push_back(&*clip);
  }
  if (linked.empty()) return;
  const std::string others = linked.size() > 1 ? " and " + counted(linked.size() - 1, "other clip") : "";
  paragraph(
      fmt::format("An edit also changes “{}”{}, as a mirrored copy shares its frames.", linked.front()->name, others));
}

}  // namespace

void inspectClip(Ui& ui, const Clip& clip) {
  property("Name");
  if (const TextOutcome name = textField({.id = "name"}, listedName(clip)); name.ended) {
    ui.post([id = clip.id, name](Editor& e) { setClipName(e, id, name.text); });
  }
  if (const Clip* original = ui.editor.project().findClip(clip.mirrorOf)) {
    paragraph(fmt::format("This is “{}”, mirrored. An edit of either changes both.", original->name));
    ui.commandButton("clip.unlink", fmt::format("{}  Unlink", icon::unlink), ButtonStyle::Plain, freeWidth());
  }
  playProperties(ui);
  if (clip.set != ClipId::None) {
    paragraph("Its directions share their timing and their order of frames.");
  } else if (clip.mirrorOf == ClipId::None) {
    ui.commandButton("clip.mirroredCopy", fmt::format("{}  Mirrored copy", icon::copy), ButtonStyle::Plain,
                     freeWidth());
  }
  inspectRootMotion(ui);
}

void inspectSeveralClips(Ui& ui) {
  label(counted(ui.editor.selection().clips().size(), "clip"), colour::text, Host::Font::Bold);
  alignRight((2 * controlHeight()) + px(2));
  ui.commandIcon("clip.duplicate", icon::copy);
  ImGui::SameLine(0, px(2));
  ui.commandIcon("clip.delete", icon::trash);
  playProperties(ui);
  paragraph("A box or point that you draw or paste goes on all their frames.");
  noteLinkedClips(ui.editor);
  inspectRootMotion(ui);
}

void inspectFrames(Ui& ui) {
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
  if (!marksOf(frames).empty())
    ui.commandButton("marks.copyAll", "Copy boxes, points and events", ButtonStyle::Plain, freeWidth());
  inspectValues(ui);
  inspectRootMotion(ui);
}

}  // namespace fb
