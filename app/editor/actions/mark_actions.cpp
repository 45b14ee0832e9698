#include "editor/actions/mark_actions.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/pivot_edits.hpp"
#include "edits/directions.hpp"
#include "edits/mark_copying.hpp"

namespace fb {
namespace {

/// Returns the frame nearest to `index` that has the mark.
const Frame& nearestWith(const Motion& motion, const Mark& mark, int index) {
  const auto distance = [&](const Frame& frame) {
    return hasMark(frame, mark) ? std::abs(&frame - motion.frames.data() - index) : std::ssize(motion.frames);
  };
  return *std::ranges::min_element(motion.frames, {}, distance);
}

/// Makes an edit of every frame of the target clips.
Edit everyFrameEdit(const Editor& editor, std::function<void(Frame&)> change) {
  return motionsEdit(targetClips(editor),
                     [change = std::move(change)](Motion& motion) { std::ranges::for_each(motion.frames, change); });
}

/// Pastes the mark of one of the shown clip's frames on each of `clips`.
void spreadOverClips(Project& project, ClipId shown, FrameId frame, const Mark& mark, std::span<const ClipId> clips) {
  const CopiedMarks copied = copyMarks(project, *project.findClip(shown), {frame}, std::span(&mark, 1));
  for (const ClipId clip : clips) pasteMarksOnClip(project, clip, copied);
}

/// A box on every frame of several clips is most likely the one where the character can be hurt.
Mark newMarkForClips(const Project& project, std::span<const ClipId> clips, MarkKind kind) {
  Frame taken;
  for (const ClipId clip : clips) {
    for (const Mark& mark : marksOf(project.findClip(clip)->motion)) putMark(taken, mark);
  }
  const Mark hurt{MarkKind::Box, "hurt"};
  return kind == hurt.kind && !hasMark(taken, hurt) ? hurt : Mark{kind, defaultMarkName(kind, std::span(&taken, 1))};
}

void addMarkToClips(Editor& editor, MarkKind kind, RectF place) {
  const std::vector<ClipId> clips = selectedOriginals(editor);
  const Mark mark = newMarkForClips(editor.project(), clips, kind);
  const ClipId shown = editor.selection().clip;
  const int index = editor.playback().frame();
  editor.edit(markEditName("Add", kind), [&](Project& project) {
    Frame& frame = project.editMotion(shown)->frames[index];
    putMark(frame, mark, place);
    spreadOverClips(project, shown, frame.id, mark, clips);
  });
  selectMark(editor, mark, index);
  editor.view().placing.reset();
  editor.view().namingMark = true;
}

/// Moves and grows the mark on every frame of the clip, by as much as `by` has. That is measured from the pivot.
void reshapeOnClip(Project& project, ClipId id, const Mark& mark, RectF by) {
  Clip* clip = project.editClip(id);
  if (!clip) return;
  for (Frame& frame : clip->motion.frames) {
    const auto place = markPlace(frame, mark);
    if (!place) continue;
    const RectF was = placeFromPivot(project, *clip, frame, *place);
    const auto grown = [](float size, float more) { return std::max(size + more, std::min(size, 1.0F)); };
    putMark(frame, mark,
            placeInCell(project, *clip, frame, {was.x + by.x, was.y + by.y, grown(was.w, by.w), grown(was.h, by.h)}));
  }
}

}  // namespace

std::string markEditName(std::string_view verb, MarkKind kind) {
  constexpr std::array nouns{" box", " point", " event"};
  return std::string(verb) + nouns[std::to_underlying(kind)];
}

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
  editor.session().select(MarkSelected{mark, frames, inPreview, selection.clips()});
  editor.view().showsWarnings = false;  // The warnings panel would hide the mark's fields.
}

void addMark(Editor& editor, MarkKind kind, RectF place) {
  pauseOnActiveFrame(editor);
  if (editor.selection().hasSeveralClips()) return addMarkToClips(editor, kind, place);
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
  selectMark(editor, mark, editor.playback().frame(), editor.selection().inPreview());
  editor.view().placing.reset();
  editor.view().namingMark = kind == MarkKind::Event;
}

void extendMarkTo(Editor& editor, const Mark& mark, int frame) {
  editor.edit(markEditName("Add", mark.kind), motionEdit(editor.selection().clip, [&](Motion& motion) {
                const Frame nearest = nearestWith(motion, mark, frame);
                copyMark(nearest, mark, motion.frames[frame]);
                // A click in an event's lane adds one that fires, whatever the nearest is.
                if (mark.kind == MarkKind::Event && std::erase(motion.frames[frame].spans, mark.name) > 0)
                  motion.frames[frame].events.push_back(mark.name);
              }));
  selectMark(editor, mark, frame);
}

FrameRun selectedRun(const Editor& editor) {
  for (const FrameRun run : runsOf(*editor.motion(), *editor.selection().mark())) {
    if (run.contains(editor.playback().frame())) return run;
  }
  return {0, static_cast<int>(editor.motion()->frames.size()) - 1};
}

void deleteSelectedMark(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  const bool everywhere = editor.selection().hasSeveralClips();
  const FrameRun run = selectedRun(editor);
  editor.edit(markEditName("Delete", mark.kind), motionsEdit(targetClips(editor), [&](Motion& motion) {
                for (int i = 0; i < std::ssize(motion.frames); ++i) {
                  if (everywhere || run.contains(i)) removeMark(motion.frames[i], mark);
                }
              }));
  // Select a frame, so that pressing Delete again does not delete the whole clip.
  if (!editor.selection().mark()) selectFrames(editor, {shownFrame(editor).id});
}

void fitBoxToInk(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  const SheetPixels shown = editor.session().shownInk(cellsOfClips(editor.project(), targetClips(editor)));
  editor.edit("Fit box", everyFrameEdit(editor, [&](Frame& frame) {
                const auto cell = cellRect(editor.project(), frame.cell);
                const BitmapRef pixels = shown.contains(frame.cell.sheet) ? shown.at(frame.cell.sheet) : nullptr;
                const Rect ink = cell && pixels && hasMark(frame, mark) ? inkBounds(*pixels, *cell) : Rect{};
                if (!isEmpty(ink)) putMark(frame, mark, toFloat(Rect{ink.x - cell->x, ink.y - cell->y, ink.w, ink.h}));
              }));
}

void copyMarkToAllFrames(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  const Frame source = nearestWith(*editor.motion(), mark, editor.playback().frame());
  const Edit onClips = [&](Project& project) {
    spreadOverClips(project, editor.selection().clip, source.id, mark, selectedOriginals(editor));
  };
  editor.edit(markEditName("Copy", mark.kind),
              editor.selection().hasSeveralClips() ? onClips : everyFrameEdit(editor, [&](Frame& frame) {
                copyMark(source, mark, frame);
              }));
}

void copyMarkToDirections(Editor& editor) {
  const Mark mark = *editor.selection().mark();
  editor.edit(markEditName("Copy", mark.kind),
              [&](Project& project) { copyMarkToOtherDirections(project, editor.selection().clip, mark); });
  editor.showNotice("Every direction now has " + mark.name + ".");
}

Edit activeMarkEdit(const Editor& editor, Mark mark, std::function<RectF(RectF)> change) {
  const ClipId shown = editor.selection().clip;
  if (!editor.selection().hasSeveralClips()) {
    return framesEdit(shown, activeFrames(editor), [mark = std::move(mark), change = std::move(change)](Frame& frame) {
      if (const auto place = markPlace(frame, mark)) putMark(frame, mark, change(*place));
    });
  }
  return [shown, id = shownFrame(editor).id, clips = selectedOriginals(editor), mark = std::move(mark),
          change = std::move(change)](Project& project) {
    if (!project.findClip(shown)) return;
    const Clip& original = originalOf(project, *project.findClip(shown));
    const auto frame = findById(original.motion.frames, id);
    const auto place = frame == original.motion.frames.end() ? std::nullopt : markPlace(*frame, mark);
    if (!place) return;
    const RectF was = placeFromPivot(project, original, *frame, *place);
    const RectF now = placeFromPivot(project, original, *frame, change(*place));
    for (const ClipId clip : clips)
      reshapeOnClip(project, clip, mark, {now.x - was.x, now.y - was.y, now.w - was.w, now.h - was.h});
  };
}

PointF toCellSpace(const flipbook::Pose& pose, PointF direction) {
  return {pose.flipX ? -direction.x : direction.x, pose.flipY ? -direction.y : direction.y};
}

void nudge(Editor& editor, Point by) {
  pauseOnActiveFrame(editor);
  const std::optional<Mark> mark = editor.selection().mark();
  if (!editor.selection().is<MarkSelected>() || mark->kind == MarkKind::Event) {
    const PointF back = toFloat(Point{-by.x, -by.y});
    editor.edit("Nudge frame", editor.selection().hasSeveralClips()
                                   ? selectedPivotDrag(editor, back)
                                   : pivotDrag(editor.selection().clip, activeFrames(editor), back));
    return;
  }
  const PointF step = toCellSpace(editor.playback().player().pose(), toFloat(by));
  editor.edit(markEditName("Nudge", mark->kind), activeMarkEdit(editor, *mark, [step](RectF place) {
                return RectF{place.x + step.x, place.y + step.y, place.w, place.h};
              }));
}

}  // namespace fb
