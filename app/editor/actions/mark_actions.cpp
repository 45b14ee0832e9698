#include "editor/actions/mark_actions.hpp"

#include "base/text.hpp"
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/pivot_edits.hpp"

namespace fb {
namespace {

std::string markEditName(std::string_view verb, MarkKind kind) {
  constexpr std::array nouns{" box", " point", " event"};
  return std::string(verb) + nouns[std::to_underlying(kind)];
}

/// Returns the frame nearest to `index` that has the mark.
const Frame& nearestWith(const Motion& motion, const Mark& mark, int index) {
  const auto distance = [&](const Frame& frame) {
    return hasMark(frame, mark) ? std::abs(&frame - motion.frames.data() - index) : std::ssize(motion.frames);
  };
  return *std::ranges::min_element(motion.frames, {}, distance);
}

}  // namespace

const Frame& shownFrame(const Editor& editor) { return editor.motion()->frames[editor.playback().frame()]; }

FrameIds activeFrames(const Editor& editor) {
  const FrameId shown = shownFrame(editor).id;
  return std::ranges::count(editor.selection().frames(), shown) > 0 ? editor.selection().frames() : FrameIds{shown};
}

void pauseOnActiveFrame(Editor& editor) {
  const FrameIds& selected = editor.selection().frames();
  const bool elsewhere = !selected.empty() && activeFrames(editor) != selected;
  editor.playback().showFrame(elsewhere ? *frameIndex(*editor.motion(), selected.front()) : editor.playback().frame());
}

void selectMark(Editor& editor, const Mark& mark, int frame, bool inPreview) {
  editor.playback().showFrame(frame);
  const Selection& selection = editor.selection();
  const FrameIds frames = activeFrames(editor) == selection.frames() ? selection.frames() : FrameIds{};
  editor.session().select(MarkSelected{mark, frames, inPreview || selection.inPreview()});
  editor.view().showsWarnings = false;  // The warnings panel would hide the mark's fields.
}

void addMark(Editor& editor, MarkKind kind, RectF place) {
  pauseOnActiveFrame(editor);
  FrameIds ids = activeFrames(editor);
  if (kind == MarkKind::Event) {
    // Put the event on the first frame only, or it would fire once for each.
    ids = {copyFrames(*editor.motion(), ids).front().id};
    editor.playback().showFrame(*frameIndex(*editor.motion(), ids.front()));
  }
  const std::vector<Frame> frames = copyFrames(*editor.motion(), ids);
  const std::optional<Mark> lane = editor.selection().mark();
  const bool continues = lane && lane->kind == kind && kind != MarkKind::Event &&
                         std::ranges::none_of(frames, [&](const Frame& frame) { return hasMark(frame, *lane); });
  const Mark mark = continues ? *lane : Mark{kind, defaultMarkName(kind, editor.motion()->frames)};
  editor.edit(markEditName("Add", kind),
              framesEdit(editor.selection().clip, ids, [&](Frame& frame) { putMark(frame, mark, place); }));
  selectMark(editor, mark, editor.playback().frame());
  editor.view().placing.reset();
  editor.view().namingMark = kind == MarkKind::Event;
}

void extendMarkTo(Editor& editor, const Mark& mark, int frame) {
  editor.edit(markEditName("Add", mark.kind), motionEdit(editor.selection().clip, [&](Motion& motion) {
                putMark(motion.frames[frame], mark,
                        markPlace(nearestWith(motion, mark, frame), mark).value_or(RectF{}));
              }));
  selectMark(editor, mark, frame);
}

void setMarkName(Editor& editor, const Mark& mark, const std::string& name) {
  const Mark renamed{mark.kind, validUtf8(trimmed(name))};
  if (renamed.name.empty() || !editor.motion()) return;
  const bool selected = editor.selection().mark() == mark;
  Result<> done;
  editor.edit(markEditName("Rename", mark.kind), [&](Project& project) {
    done = renameMark(*project.editMotion(editor.selection().clip), mark, renamed.name);
    const auto attached = project.attachments.find(mark.name);
    if (done && mark.kind == MarkKind::Point && attached != project.attachments.end())
      project.attachments.try_emplace(renamed.name, attached->second);
  });
  if (!done)
    editor.showProblem(done.error().cause);
  else if (selected)
    selectMark(editor, renamed, editor.playback().frame());
}

void deleteSelectedMark(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  editor.edit(markEditName("Delete", mark.kind), motionEdit(editor.selection().clip, [&](Motion& motion) {
                FrameRun deleted{0, static_cast<int>(motion.frames.size()) - 1};
                for (const FrameRun run : runsOf(motion, mark)) {
                  if (run.contains(editor.playback().frame())) deleted = run;
                }
                for (int i = deleted.first; i <= deleted.last; ++i) removeMark(motion.frames[i], mark);
              }));
  // Select a frame, so that pressing Delete again does not delete the whole clip.
  if (!editor.selection().mark()) selectFrames(editor, {shownFrame(editor).id});
}

void fitBoxToInk(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  editor.edit("Fit box", framesEdit(editor.selection().clip, allFrameIds(*editor.motion()), [&](Frame& frame) {
                const auto cell = cellRect(editor.project(), frame.cell);
                const BitmapRef pixels = editor.document().pixelsOf(frame.cell.sheet);
                const Rect ink = cell && pixels && hasMark(frame, mark) ? inkBounds(*pixels, *cell) : Rect{};
                if (!isEmpty(ink)) putMark(frame, mark, toFloat(Rect{ink.x - cell->x, ink.y - cell->y, ink.w, ink.h}));
              }));
}

void copyMarkToAllFrames(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  const RectF place = markPlace(nearestWith(*editor.motion(), mark, editor.playback().frame()), mark).value_or(RectF{});
  editor.edit(markEditName("Copy", mark.kind), framesEdit(editor.selection().clip, allFrameIds(*editor.motion()),
                                                          [&](Frame& frame) { putMark(frame, mark, place); }));
}

void copyMarkToDirections(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  editor.edit(markEditName("Copy", mark.kind),
              [&](Project& project) { copyMarkToOtherDirections(project, editor.selection().clip, mark); });
  editor.showNotice("Every direction now has " + mark.name + ".");
}

Edit markEdit(ClipId clip, FrameIds frames, Mark mark, std::function<RectF(RectF)> change) {
  return framesEdit(clip, std::move(frames), [mark = std::move(mark), change = std::move(change)](Frame& frame) {
    if (const auto place = markPlace(frame, mark)) putMark(frame, mark, change(*place));
  });
}

PointF toCellSpace(const flipbook::Pose& pose, PointF direction) {
  return {pose.flipX ? -direction.x : direction.x, pose.flipY ? -direction.y : direction.y};
}

void nudge(Editor& editor, Point by) {
  pauseOnActiveFrame(editor);
  const std::optional<Mark> mark = editor.selection().mark();
  if (!editor.selection().is<MarkSelected>() || mark->kind == MarkKind::Event) {
    editor.edit("Nudge frame", pivotDrag(editor.selection().clip, activeFrames(editor), toFloat(Point{-by.x, -by.y})));
    return;
  }
  const PointF step = toCellSpace(editor.playback().player().pose(), toFloat(by));
  editor.edit(markEditName("Nudge", mark->kind),
              markEdit(editor.selection().clip, activeFrames(editor), *mark,
                       [step](RectF place) { return RectF{place.x + step.x, place.y + step.y, place.w, place.h}; }));
}

}  // namespace fb
