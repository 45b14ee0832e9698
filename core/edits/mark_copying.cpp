#include "edits/mark_copying.hpp"

#include <numeric>

#include "edits/art_facing.hpp"
#include "edits/directions.hpp"
#include "edits/values.hpp"

namespace fb {
namespace {

/// How a frame's cell lies against a character that stands on its pivot and looks right.
struct CellStance {
  CellStance(const Project& project, const Clip& original, const Frame& frame)
      : pivot(pivotOf(project, original.motion, frame)),
        flipX(looksLeftInCell(project, original, frame)),
        flipY(original.motion.flipY != frame.flipY) {}

  RectF flipped(RectF r) const { return {flipX ? 0 - r.x - r.w : r.x, flipY ? 0 - r.y - r.h : r.y, r.w, r.h}; }
  RectF fromPivot(RectF r) const { return flipped({r.x - pivot.x, r.y - pivot.y, r.w, r.h}); }
  RectF inCell(RectF r) const {
    const RectF offset = flipped(r);
    return {offset.x + pivot.x, offset.y + pivot.y, offset.w, offset.h};
  }

  /// Returns `marks` with each box and point passed through `convert`, which is one of the two above.
  Frame converted(Frame marks, RectF (CellStance::*convert)(RectF) const) const {
    for (flipbook::Box& box : marks.boxes) box.rect = (this->*convert)(box.rect);
    for (FramePoint& point : marks.points) {
      const RectF place = (this->*convert)({point.at.x, point.at.y, 0, 0});
      point.at = {place.x, place.y};
      if (flipX != flipY) point.angle = 0 - point.angle;  // A plain minus would store -0.
    }
    return marks;
  }

  PointF pivot;
  bool flipX, flipY;
};

void copyMarkAndValue(const Frame& from, const Mark& mark, Frame& to) {
  copyMark(from, mark, to);
  if (const flipbook::Value* value = findValue(from, mark.name)) putValue(to, *value);
}

std::vector<int> frameIndices(int first, int count) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), first);
  return indices;
}

/// Returns the part of `wanted` frames that stands for a run among `had` frames. It is never empty.
FrameRun scaledRun(FrameRun run, std::int64_t had, std::int64_t wanted) {
  const auto first = static_cast<int>(run.first * wanted / had);
  return {first, std::max(first, static_cast<int>((run.last + 1) * wanted / had) - 1)};
}

/// Puts a mark of `source` on the frames at `targets`, each source frame on its share of them.
void spreadMark(const Project& project, Clip& original, std::span<const Frame> source, const Mark& mark,
                std::span<const int> targets) {
  std::vector<Frame>& frames = original.motion.frames;
  for (const int target : targets) removeMark(frames[target], mark);
  for (int i = 0; i < std::ssize(source); ++i) {
    if (!hasMark(source[i], mark)) continue;
    FrameRun share = scaledRun({i, i}, std::ssize(source), std::ssize(targets));
    const bool firesOnce = mark.kind == MarkKind::Event && std::ranges::count(source[i].spans, mark.name) == 0;
    if (firesOnce && source.size() > 1) share.last = share.first;
    Frame alone;
    copyMarkAndValue(source[i], mark, alone);
    for (const int target : targets.subspan(share.first, share.count())) {
      Frame& frame = frames[target];
      if (hasMark(frame, mark)) continue;
      copyMarkAndValue(CellStance(project, original, frame).converted(alone, &CellStance::inCell), mark, frame);
    }
  }
}

bool lastsOrChanges(const std::vector<Frame>& frames) {
  return !frames.front().spans.empty() || !frames.front().events.empty() ||
         std::ranges::adjacent_find(frames, std::not_equal_to()) != frames.end();
}

/// Returns the clip that owns the frames, or null if there are none to paste from or on.
Clip* pasteTarget(Project& project, ClipId clip, const CopiedMarks& copied) {
  const Clip* shown = project.findClip(clip);
  if (!shown || project.motionOf(*shown).frames.empty() || copied.frames.empty()) return nullptr;
  return project.editClip(originalOf(project, *shown).id);
}

}  // namespace

CopiedMarks copyMarks(const Project& project, const Clip& clip, const FrameIds& ids, std::span<const Mark> marks) {
  const Clip& original = originalOf(project, clip);
  CopiedMarks copied{.clipFrames = static_cast<int>(original.motion.frames.size())};
  for (const Frame& frame : copyFrames(original.motion, ids)) {
    if (copied.frames.empty()) copied.first = *frameIndex(original.motion, frame.id);
    Frame kept;
    for (const Mark& mark : marks) {
      if (hasMark(frame, mark)) copyMarkAndValue(frame, mark, kept);
    }
    copied.frames.push_back(CellStance(project, original, frame).converted(std::move(kept), &CellStance::fromPivot));
  }
  return copied;
}

void pasteMarks(Project& project, ClipId clip, const FrameIds& ids, const CopiedMarks& copied) {
  Clip* original = pasteTarget(project, clip, copied);
  if (!original) return;
  std::vector<int> targets = placesOf(original->motion, ids);
  if (targets.empty()) return;
  std::span<const Frame> source = copied.frames;
  if (targets.size() == 1 && copied.grabbed) {
    source = source.subspan(*copied.grabbed, 1);
  } else if (targets.size() == 1 && lastsOrChanges(copied.frames)) {
    source = source.first(std::min(source.size(), original->motion.frames.size() - targets.front()));
    targets = frameIndices(targets.front(), static_cast<int>(source.size()));
  }
  for (const Mark& mark : marksOf(copied.frames)) spreadMark(project, *original, source, mark, targets);
}

void pasteMarksOnClip(Project& project, ClipId clip, const CopiedMarks& copied) {
  Clip* original = pasteTarget(project, clip, copied);
  if (!original) return;
  const auto count = static_cast<int>(original->motion.frames.size());
  const auto copiedCount = static_cast<int>(copied.frames.size());
  FrameRun place = scaledRun({copied.first, copied.first + copiedCount - 1}, copied.clipFrames, count);
  if (copiedCount == 1 && copied.frames.front().spans.empty()) place.last = place.first;
  const std::vector<int> all = frameIndices(0, count), inPlace = frameIndices(place.first, place.count());
  for (const Mark& mark : marksOf(copied.frames))
    spreadMark(project, *original, copied.frames, mark, mark.kind == MarkKind::Event ? inPlace : all);
}

RectF placeFromPivot(const Project& project, const Clip& original, const Frame& frame, RectF inCell) {
  return CellStance(project, original, frame).fromPivot(inCell);
}

RectF placeInCell(const Project& project, const Clip& original, const Frame& frame, RectF fromPivot) {
  return CellStance(project, original, frame).inCell(fromPivot);
}

}  // namespace fb
