#include "edits/marks.hpp"

#include <fmt/format.h>

#include <set>

#include "edits/directions.hpp"
#include "edits/values.hpp"

namespace fb {
namespace {

template <class Items>
auto* findNamed(Items& items, const std::string& name) {
  const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.name == name; });
  return found == items.end() ? nullptr : &*found;
}

bool listsName(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::find(names, name) != names.end();
}

}  // namespace

bool hasMark(const Frame& frame, const Mark& mark) {
  if (mark.kind != MarkKind::Event) return markPlace(frame, mark).has_value();
  return listsName(frame.events, mark.name) || listsName(frame.spans, mark.name);
}

bool hasMark(const Motion& motion, const Mark& mark) {
  return std::ranges::any_of(motion.frames, [&](const Frame& frame) { return hasMark(frame, mark); });
}

std::vector<Mark> marksOf(std::span<const Frame> frames) {
  std::set<Mark> marks;
  for (const Frame& frame : frames) {
    for (const auto& box : frame.boxes) marks.insert({MarkKind::Box, box.name});
    for (const auto& point : frame.points) marks.insert({MarkKind::Point, point.name});
    for (const std::string& name : frame.events) marks.insert({MarkKind::Event, name});
    for (const std::string& name : frame.spans) marks.insert({MarkKind::Event, name});
  }
  return {marks.begin(), marks.end()};
}

std::vector<FrameRun> runsOf(const Motion& motion, const Mark& mark) {
  std::vector<FrameRun> runs;
  bool open = false;
  for (int i = 0; i < std::ssize(motion.frames); ++i) {
    const Frame& frame = motion.frames[i];
    const bool lasts = mark.kind == MarkKind::Event ? listsName(frame.spans, mark.name) : hasMark(frame, mark);
    if (lasts && open)
      runs.back().last = i;
    else if (hasMark(frame, mark))
      runs.push_back({i, i});
    open = lasts;
  }
  return runs;
}

std::string defaultMarkName(MarkKind kind, std::span<const Frame> frames) {
  using Names = std::array<std::string_view, 3>;
  constexpr std::array usual{Names{"hit", "hurt", "body"}, Names{"hand", "muzzle", "head"},
                             Names{"step", "sound", "effect"}};
  const Names& names = usual[std::to_underlying(kind)];
  for (std::size_t i = 0;; ++i) {
    const Mark mark{kind, i < names.size() ? std::string(names[i]) : fmt::format("{}_{}", names[0], i - 1)};
    if (std::ranges::none_of(frames, [&](const Frame& frame) { return hasMark(frame, mark); })) return mark.name;
  }
}

std::optional<RectF> markPlace(const Frame& frame, const Mark& mark) {
  if (const auto* box = mark.kind == MarkKind::Box ? findNamed(frame.boxes, mark.name) : nullptr) return box->rect;
  const auto* point = mark.kind == MarkKind::Point ? findNamed(frame.points, mark.name) : nullptr;
  return point ? std::optional(RectF{point->at.x, point->at.y, 0, 0}) : std::nullopt;
}

void putMark(Frame& frame, const Mark& mark, RectF place) {
  if (mark.kind == MarkKind::Box) {
    if (!hasMark(frame, mark)) frame.boxes.push_back({mark.name});
    findNamed(frame.boxes, mark.name)->rect = place;
  } else if (mark.kind == MarkKind::Point) {
    if (!hasMark(frame, mark)) frame.points.push_back({mark.name});
    findNamed(frame.points, mark.name)->at = {place.x, place.y};
  } else if (!hasMark(frame, mark)) {
    frame.events.push_back(mark.name);
  }
}

void removeMark(Frame& frame, const Mark& mark) {
  const auto named = [&](const auto& item) { return item.name == mark.name; };
  if (mark.kind == MarkKind::Box) std::erase_if(frame.boxes, named);
  if (mark.kind == MarkKind::Point) std::erase_if(frame.points, named);
  if (mark.kind != MarkKind::Event || !hasMark(frame, mark)) return;
  std::erase(frame.events, mark.name);
  std::erase(frame.spans, mark.name);
  removeValue(frame, mark.name);
}

void copyMark(const Frame& from, const Mark& mark, Frame& to) {
  removeMark(to, mark);
  if (!hasMark(from, mark)) return;
  if (mark.kind == MarkKind::Box) to.boxes.push_back(*findNamed(from.boxes, mark.name));
  if (mark.kind == MarkKind::Point) to.points.push_back(*findNamed(from.points, mark.name));
  if (mark.kind != MarkKind::Event) return;
  (listsName(from.spans, mark.name) ? to.spans : to.events).push_back(mark.name);
  if (const flipbook::Value* value = findValue(from, mark.name)) putValue(to, *value);
}

void resizeRun(Motion& motion, const Mark& mark, FrameRun was, FrameRun now) {
  if (was == now) return;
  const std::vector<Frame> before = motion.frames;
  for (int i = 0; i < std::ssize(before); ++i) {
    Frame& frame = motion.frames[i];
    if (!now.contains(i)) {
      if (was.contains(i)) removeMark(frame, mark);
      continue;
    }
    if (!hasMark(frame, mark)) copyMark(before[std::clamp(i, was.first, was.last)], mark, frame);
    if (mark.kind != MarkKind::Event) continue;
    std::erase(frame.events, mark.name);
    std::erase(frame.spans, mark.name);
    (now.count() > 1 ? frame.spans : frame.events).push_back(mark.name);
  }
}

void shiftRun(Motion& motion, const Mark& mark, FrameRun run, int by) {
  by = std::clamp(by, -run.first, static_cast<int>(motion.frames.size()) - 1 - run.last);
  if (by == 0) return;
  const std::vector<Frame> before = motion.frames;
  for (int i = run.first; i <= run.last; ++i) removeMark(motion.frames[i], mark);
  for (int i = run.first; i <= run.last; ++i) copyMark(before[i], mark, motion.frames[i + by]);
}

void copyMarkToOtherDirections(Project& project, ClipId clip, const Mark& mark) {
  const Project before = project;
  const Clip* shown = before.findClip(clip);
  if (!shown) return;
  const Clip& original = originalOf(before, *shown);
  for (const Clip* direction : directionsOf(before, original)) {
    if (direction == &original || direction->mirrorOf != ClipId::None) continue;
    const bool turned = horizontalSign(direction->facing) * horizontalSign(original.facing) < 0;
    Motion& motion = *project.editMotion(direction->id);
    for (std::size_t i = 0; i < std::min(motion.frames.size(), original.motion.frames.size()); ++i) {
      const Frame& from = original.motion.frames[i];
      Frame& to = motion.frames[i];
      copyMark(from, mark, to);
      const auto place = markPlace(from, mark);
      if (!place) continue;
      const bool mirrors = turned != ((from.flipX != original.motion.flipX) != (to.flipX != motion.flipX));
      PointF offset = PointF{place->x, place->y} - pivotOf(before, original.motion, from);
      if (mirrors) offset.x = -offset.x - place->w;
      const PointF corner = pivotOf(before, motion, to) + offset;
      putMark(to, mark, {corner.x, corner.y, place->w, place->h});
      if (mirrors && mark.kind == MarkKind::Point) to.points.back().angle = 0 - to.points.back().angle;
    }
  }
}

}  // namespace fb
