#include "editor/actions/value_actions.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"

namespace fb {
namespace {

FrameIds framesForValues(const Editor& editor) {
  return editor.selection().is<FramesSelected>() ? editor.selection().frames() : activeFrames(editor);
}

}  // namespace

void addValue(Editor& editor, const Value& value) {
  const FrameIds frames = framesForValues(editor);
  selectFrames(editor, frames);
  editor.view().showsWarnings = false;  // The warnings panel would hide the value's fields.
  editor.edit("Add value", framesEdit(editor.selection().clip, frames, [&](Frame& frame) {
                if (!findValue(frame, value.name)) putValue(frame, value);
              }));
  editor.view().valueFocus = {value.name, false};
}

void addNewValue(Editor& editor) {
  const std::vector<std::string> taken = valueNames(copyFrames(*editor.motion(), framesForValues(editor)));
  std::string name = "value";
  for (int number = 2; std::ranges::count(taken, name) > 0; ++number) name = fmt::format("value_{}", number);
  addValue(editor, {.name = name});
  editor.view().valueFocus = {name, true};
}

void setValueName(Editor& editor, const FrameIds& frames, const std::string& name, const std::string& renamed) {
  if (trimmed(renamed).empty()) return;
  Result<> done;
  editor.edit("Rename value", motionEdit(editor.selection().clip, [&](Motion& motion) {
                done = renameValue(motion, frames, name, trimmed(renamed));
              }));
  if (!done) editor.showProblem(done.error().cause);
}

Edit valueEdit(ClipId clip, FrameIds frames, std::string name, std::string typed) {
  return motionEdit(clip, [ids = std::move(frames), name = std::move(name), typed = std::move(typed)](Motion& motion) {
    const auto keepsText = [&](const Frame& frame) {
      const Value* old = findValue(frame, name);
      return old && isNumberKeptAsText(*old);
    };
    const Value value = typedValue(name, typed, std::ranges::all_of(copyFrames(motion, ids), keepsText));
    const std::set chosen(ids.begin(), ids.end());
    for (Frame& frame : motion.frames) {
      if (chosen.contains(frame.id)) putValue(frame, value);
    }
  });
}

Edit valueKindEdit(ClipId clip, FrameIds frames, std::string name, bool asText) {
  return framesEdit(clip, std::move(frames), [name = std::move(name), asText](Frame& frame) {
    if (const Value* value = findValue(frame, name)) putValue(frame, typedValue(name, valueText(*value), asText));
  });
}

Edit valueRemoval(ClipId clip, FrameIds frames, std::string name) {
  return framesEdit(clip, std::move(frames), [name = std::move(name)](Frame& frame) { removeValue(frame, name); });
}

std::map<ClipId, FrameIds> framesOfEvent(const Editor& editor, const Mark& event) {
  std::map<ClipId, FrameIds> frames;
  if (editor.selection().hasSeveralClips()) {
    for (const ClipId clip : targetClips(editor)) {
      for (const Frame& frame : editor.project().findClip(clip)->motion.frames) {
        if (hasMark(frame, event)) frames[clip].push_back(frame.id);
      }
    }
    return frames;
  }
  const Motion& motion = *editor.motion();
  const FrameIds active = activeFrames(editor);
  const std::set chosen(active.begin(), active.end());
  for (const FrameRun run : runsOf(motion, event)) {
    const auto covered = std::span(motion.frames).subspan(run.first, run.count());
    if (std::ranges::any_of(covered, [&](const Frame& frame) { return chosen.contains(frame.id); }))
      std::ranges::transform(covered, std::back_inserter(frames[editor.selection().clip]), &Frame::id);
  }
  return frames;
}

}  // namespace fb
