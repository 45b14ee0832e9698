#include "editor/actions/clipboard_actions.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "storage/marks_text.hpp"

namespace fb {
namespace {

std::string describeMarks(const std::vector<Mark>& marks) {
  if (marks.size() == 1) return fmt::format("“{}”", marks.front().name);
  return fmt::format("{} boxes, points and events", marks.size());
}

/// Returns the frames from which the selected mark is copied: those selected if they are several, or else its run.
FrameIds framesOfSelectedMark(const Editor& editor) {
  if (editor.selection().frames().size() > 1) return editor.selection().frames();
  const FrameRun run = selectedRun(editor);
  const FrameIds all = allFrameIds(*editor.motion());
  return {all.begin() + run.first, all.begin() + run.last + 1};
}

/// Returns whether there was something to copy.
bool putOnClipboard(Editor& editor, const CopiedMarks& copied) {
  const std::vector<Mark> marks = marksOf(copied.frames);
  if (marks.empty() || marks.size() > maxCopiedMarks) {
    editor.showProblem(marks.empty()
                           ? "These frames have no box, point or event to copy."
                           : fmt::format("At most {} boxes, points and events are copied at once.", maxCopiedMarks));
    return false;
  }
  editor.clipboard.write(marksToText(copied));
  editor.session().clipboard.clear();
  editor.showNotice(fmt::format("Copied {} from {}.", describeMarks(marks), counted(copied.frames.size(), "frame")));
  return true;
}

bool copySelectedMark(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  const FrameIds frames = framesOfSelectedMark(editor);
  CopiedMarks copied = copyMarks(editor.project(), *editor.clip(), frames, std::span(&mark, 1));
  if (editor.selection().inPreview() && editor.selection().frames().size() < 2 && mark.kind != MarkKind::Event &&
      hasMark(shownFrame(editor), mark))
    copied.grabbed = editor.playback().frame() - copied.first;
  return putOnClipboard(editor, copied);
}

/// Selects a single pasted mark, so that it can be shaped at once.
void showPasted(Editor& editor, const std::vector<Mark>& marks) {
  editor.preferences.showsMarks = true;
  const auto runs = marks.size() == 1 ? runsOf(*editor.motion(), marks.front()) : std::vector<FrameRun>();
  if (runs.empty() || !editor.selection().is<MarkSelected>()) return;
  const bool shows = hasMark(shownFrame(editor), marks.front());
  selectMark(editor, marks.front(), shows ? editor.playback().frame() : runs.front().first);
}

void pasteCopiedMarks(Editor& editor, const CopiedMarks& copied) {
  const Selection& selection = editor.selection();
  FrameIds frames = selection.frames();
  if (frames.empty() && selection.is<MarkSelected>() && !selection.hasSeveralClips()) frames = {shownFrame(editor).id};
  const std::vector<ClipId> clips = selectedOriginals(editor);
  const std::vector<Mark> marks = marksOf(copied.frames);
  const std::uint64_t before = editor.document().changeCount();
  const bool accepted = editor.edit("Paste " + describeMarks(marks), [&](Project& project) {
    if (!frames.empty()) return pasteMarks(project, selection.clip, frames, copied);
    for (const ClipId clip : clips) pasteMarksOnClip(project, clip, copied);
  });
  if (!accepted) return;
  if (editor.document().changeCount() == before) {
    editor.showNotice(editor.playback().hasClip() ? "It is there already." : "There are no frames to paste on.");
    return;
  }
  const std::string where = frames.empty() ? " on " + counted(selectedClips(editor).size(), "clip") : "";
  editor.showNotice(fmt::format("Pasted {}{}.", describeMarks(marks), where));
  showPasted(editor, marks);
}

}  // namespace

void copySelection(Editor& editor) {
  if (editor.selection().is<MarkSelected>()) {
    copySelectedMark(editor);
    return;
  }
  copySelectedFrames(editor);
  // This replaces marks that were copied earlier, or they would be pasted instead.
  editor.clipboard.write(
      fmt::format("{} of {}", counted(editor.session().clipboard.size(), "frame"), editor.clip()->name));
}

void cutSelection(Editor& editor) {
  if (!editor.selection().is<MarkSelected>()) {
    copySelection(editor);
    removeSelectedFrames(editor, false);
    return;
  }
  if (!copySelectedMark(editor)) return;
  const Mark mark = *editor.selection().mark();
  editor.edit("Cut " + describeMarks({mark}), framesEdit(editor.selection().clip, framesOfSelectedMark(editor),
                                                         [&](Frame& frame) { removeMark(frame, mark); }));
  // Select a frame, so that Delete does not delete the whole clip.
  if (!editor.selection().mark()) selectFrames(editor, {shownFrame(editor).id});
}

void copyAllMarks(Editor& editor) {
  const FrameIds frames = editor.selection().is<MarkSelected>() ? activeFrames(editor) : targetFrames(editor);
  putOnClipboard(editor, copyMarks(editor.project(), *editor.clip(), frames, marksOf(*editor.motion())));
}

void paste(Editor& editor) {
  const std::string text = editor.clipboard.read();
  if (isMarksText(text)) {
    if (const auto copied = marksFromText(text))
      pasteCopiedMarks(editor, *copied);
    else
      editor.showProblem("The clipboard cannot be pasted: " + describe(copied.error()));
  } else if (!editor.session().clipboard.empty()) {
    pasteFrames(editor);
  } else {
    editor.showProblem("Nothing to paste. Copy a box, a point, an event, or frames of this project first.");
  }
}

}  // namespace fb
