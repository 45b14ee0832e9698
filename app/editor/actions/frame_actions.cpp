#include "editor/actions/frame_actions.hpp"

#include <numeric>
#include <set>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "edits/root_motion.hpp"
#include "edits/stretch.hpp"

namespace fb {
namespace {

void editAndSelect(Editor& editor, std::string name, const std::function<FrameIds(Motion&)>& change) {
  FrameIds added;
  if (editor.edit(std::move(name),
                  motionEdit(editor.selection().clip, [&](Motion& motion) { added = change(motion); }))) {
    selectFrames(editor, std::move(added));
  }
}

/// Returns the selection's first index and one past its last. With no selection, both are the number of frames.
std::pair<int, int> selectedRange(const Editor& editor) {
  const Motion& motion = *editor.motion();
  const std::vector<Frame> frames = copyFrames(motion, editor.selection().frames());
  const auto end = static_cast<int>(motion.frames.size());
  if (frames.empty()) return {end, end};
  return {*frameIndex(motion, frames.front().id), *frameIndex(motion, frames.back().id) + 1};
}

/// Returns the times of the selected frames, or else of all frames of `motion`.
std::vector<Flicks> targetTimes(const Editor& editor, const Motion& motion) {
  const FrameIds& selected = editor.selection().frames();
  std::vector<Flicks> times;
  if (selected.empty()) {
    for (const Frame& frame : motion.frames) times.push_back(frame.duration);
  } else {
    for (const int index : placesOf(motion, selected)) times.push_back(motion.frames[index].duration);
  }
  return times;
}

}  // namespace

void selectFrames(Editor& editor, FrameIds frames, bool inPreview) {
  editor.session().select(FramesSelected{std::move(frames), editor.selection().mark(), inPreview});
}

void clickFrame(Editor& editor, int index, bool shift, bool ctrl) {
  const Motion& motion = *editor.motion();
  const FrameId clicked = motion.frames[index].id;
  FrameIds frames = editor.selection().frames();
  if (shift && !frames.empty()) {
    const int anchor = frameIndex(motion, frames.front()).value_or(index);
    const int step = index >= anchor ? 1 : -1;
    frames.clear();
    for (int i = anchor; i != index + step; i += step) frames.push_back(motion.frames[i].id);
  } else if (!ctrl) {
    frames = {clicked};
  } else if (std::erase(frames, clicked) == 0) {
    frames.push_back(clicked);
  }
  selectFrames(editor, std::move(frames));
  if (!editor.playback().playing) editor.playback().showFrame(index);
}

void stepFrame(Editor& editor, int count) {
  editor.playback().stepFrames(count);
  const Selection& selection = editor.selection();
  if (!editor.playback().hasClip() || selection.frames().empty()) return;
  const FrameIds shown{editor.motion()->frames[editor.playback().frame()].id};
  if (selection.is<MarkSelected>())
    editor.session().select(MarkSelected{*selection.mark(), shown, selection.inPreview()});
  else
    selectFrames(editor, shown, selection.inPreview());
}

FrameIds targetFrames(const Editor& editor) {
  return editor.selection().frames().empty() ? allFrameIds(*editor.motion()) : editor.selection().frames();
}

void insertCellsAt(Editor& editor, int index, const std::vector<CellRef>& cells) {
  editAndSelect(editor, "Add frames", [&](Motion& motion) { return insertCells(motion, index, cells); });
  unpickCells(editor);
}

void moveSelectedFrames(Editor& editor, int index) {
  editor.edit("Reorder frames", motionEdit(editor.selection().clip, [&](Motion& motion) {
                moveFrames(motion, editor.selection().frames(), index);
              }));
}

void shiftSelectedFrames(Editor& editor, int step) {
  const auto [first, end] = selectedRange(editor);
  moveSelectedFrames(editor, step < 0 ? first - 1 : end + 1);
}

void copySelectedFrames(Editor& editor) {
  editor.session().clipboard = copyFrames(*editor.motion(), targetFrames(editor));
}

void pasteFrames(Editor& editor) {
  std::vector<Frame> frames = editor.session().clipboard;
  std::erase_if(frames, [&](const Frame& frame) { return !editor.project().findSheet(frame.cell.sheet); });
  const int index = selectedRange(editor).second;
  editAndSelect(editor, "Paste frames", [&](Motion& motion) { return insertFrames(motion, index, frames); });
}

void duplicateSelectedFrames(Editor& editor) {
  editAndSelect(editor, "Duplicate frames",
                [&](Motion& motion) { return duplicateFrames(motion, editor.selection().frames()); });
}

void reverseTargetFrames(Editor& editor) {
  editor.edit("Reverse frames", targetFramesEdit(editor, [](Motion& motion, const FrameIds& frames) {
                reverseFrames(motion, frames.size() > 1 ? frames : allFrameIds(motion));
              }));
}

void removeSelectedFrames(Editor& editor, bool keepsTravel) {
  // Select a neighbour, so that pressing Delete again does not delete the whole clip.
  const int first = selectedRange(editor).first;
  editAndSelect(editor, "Delete frames", [&](Motion& motion) {
    if (keepsTravel) handOverMoves(motion, placesOf(motion, editor.selection().frames()));
    removeFrames(motion, editor.selection().frames());
    if (motion.frames.empty()) return FrameIds{};
    return FrameIds{motion.frames[std::min<std::size_t>(first, motion.frames.size() - 1)].id};
  });
}

void deleteSelectedFrames(Editor& editor) { removeSelectedFrames(editor, true); }

bool isMirrored(const Editor& editor, bool vertically) {
  const Motion& motion = *editor.motion();
  if (editor.selection().frames().empty())
    return commonToClips(editor, vertically ? &Motion::flipY : &Motion::flipX).value_or(false);
  return std::ranges::all_of(copyFrames(motion, editor.selection().frames()),
                             vertically ? &Frame::flipY : &Frame::flipX);
}

void toggleMirror(Editor& editor, bool vertically) {
  const bool on = !isMirrored(editor, vertically);
  const auto set = [=](auto& target) { (vertically ? target.flipY : target.flipX) = on; };
  const Selection& selection = editor.selection();
  if (selection.frames().empty())
    editor.edit("Mirror clip", motionsEdit(targetClips(editor), set));
  else
    editor.edit("Mirror frames", framesEdit(selection.clip, selection.frames(), set));
}

Edit framesEdit(ClipId clip, FrameIds frames, std::function<void(Frame&)> change) {
  return motionEdit(clip, [ids = std::set(frames.begin(), frames.end()), change = std::move(change)](Motion& motion) {
    for (Frame& frame : motion.frames) {
      if (ids.contains(frame.id)) change(frame);
    }
  });
}

Edit targetFramesEdit(const Editor& editor, std::function<void(Motion&, const FrameIds&)> change) {
  return motionsEdit(targetClips(editor),
                     [frames = editor.selection().frames(), change = std::move(change)](Motion& motion) {
                       change(motion, frames.empty() ? allFrameIds(motion) : frames);
                     });
}

Edit stretchEdit(const Editor& editor, Flicks total) {
  const FrameIds& frames = editor.selection().frames();
  return motionsEdit(frames.empty() ? selectedOriginals(editor) : targetClips(editor), [=](Motion& motion) {
    stretchFrames(motion, frames.empty() ? allFrameIds(motion) : frames, total);
  });
}

std::optional<Flicks> commonFrameTime(const Editor& editor) {
  Flicks least = Flicks::max(), most{};
  for (const ClipId clip : targetClips(editor)) {
    for (const Flicks time : targetTimes(editor, editor.project().findClip(clip)->motion)) {
      least = std::min(least, time);
      most = std::max(most, time);
    }
  }
  // Equal frames that were stretched to an exact total may be a flick apart.
  return least <= most && most - least <= Flicks(1) ? std::optional(most) : std::nullopt;
}

std::optional<Flicks> commonTotalTime(const Editor& editor) {
  return commonToClips(editor, [&](const Motion& motion) {
    const std::vector<Flicks> times = targetTimes(editor, motion);
    return std::accumulate(times.begin(), times.end(), Flicks{});
  });
}

}  // namespace fb
