#include "ui/timeline/timeline_lanes.hpp"

#include <fmt/format.h>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/geometry/rect_drag.hpp"
#include "editor/words/value_words.hpp"
#include "edits/values.hpp"
#include "ui/panel/mark_drawing.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

RectF barOf(const TimelineView& view, FrameRun run, RectF lane) {
  const float left = view.layout.edge(run.first);
  return {left + px(1), lane.y + px(1), std::max(px(2), view.layout.edge(run.last + 1) - left - px(2)), lane.h - px(1)};
}

/// An event that is not a span has no length, so it is drawn as a flag at the frame's start.
void drawRun(const TimelineView& view, const Mark& lane, FrameRun run, RectF area) {
  RectF bar = barOf(view, run, area);
  if (isEmpty(intersection(bar, area))) return;
  addLandmark("run", fmt::format("{} {}", lane.name, run.first), bar);
  const bool selected = view.ui.editor.selection().mark() == lane;
  const bool instant =
      lane.kind == MarkKind::Event && std::ranges::count(view.motion.frames[run.first].events, lane.name) > 0;
  const ImU32 ink = markColour(lane);
  const float strength = selected ? 1.0F : 0.26F;
  fillRect(bar, faded(ink, instant ? strength * 0.3F : strength), px(4));
  if (instant) fillRect({bar.x, bar.y, px(3), bar.h}, ink);
  bar = intersection(bar, area);
  cutLeft(bar, px(7));
  const ImU32 textInk = selected && !instant ? colour::window : ink;
  const Value* value = lane.kind == MarkKind::Event ? findValue(view.motion.frames[run.first], lane.name) : nullptr;
  if (bar.w > px(14))
    drawText(bar, fmt::format("{} {}", markIcon(lane.kind), withValue(lane.name, value)), textInk, Align::Left,
             Host::Font::Small);
}

float laneHeight(std::size_t count, float room) {
  return std::clamp(std::floor(room / std::max<std::size_t>(count, 1)), px(15), px(20));
}

}  // namespace

float TimelineLanes::heightFor(std::size_t count, float room) {
  return std::clamp(count * laneHeight(count, room), 0.0F, std::max(0.0F, room));
}

void TimelineLanes::update(const TimelineView& view, const std::vector<Mark>& marks, RectF area) {
  if (marks.empty()) return;
  beginScrolling("lanes", area, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
  for (const Mark& lane : marks) {
    const IdScope kind(lane.kind);
    const IdScope name(std::hash<std::string>()(lane.name));
    useLane(view, lane, {area.x, freeArea().y, freeWidth(), laneHeight(marks.size(), area.h)});
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void TimelineLanes::useLane(const TimelineView& view, const Mark& lane, RectF area) {
  const bool hovered = hitArea("lane", area);
  if (!ImGui::IsItemVisible()) return;
  addLandmark("lane", lane.name, area);
  const auto frame = view.layout.frameAt(mouse().x);
  std::optional<Grip> under;
  for (const FrameRun run : runsOf(view.motion, lane)) {
    drawRun(view, lane, run, area);
    const auto grabbed = RectDrag::grab(barOf(view, run, area), {mouse().x, centre(area).y}, px(6));
    if (grabbed && (!under || run.contains(frame.value_or(-1)))) {
      under = Grip{lane, run, grabbed->edge.x, std::clamp(frame.value_or(run.last), run.first, run.last)};
    }
  }
  if (hovered && !ImGui::IsItemActive()) {
    if (under)
      showDragCursor({under->edge, 0});
    else if (frame)
      drawText(barOf(view, {*frame, *frame}, area), icon::plus, markColour(lane), Align::Centre, Host::Font::Small);
    tooltip(under ? lane.name + ": drag an end to cover more frames" : "Put " + lane.name + " on this frame too");
  }
  if (ImGui::IsItemClicked(0)) {
    grip_ = under;
    if (under)
      view.ui.post([lane, at = under->frame](Editor& e) { selectMark(e, lane, at); });
    else if (frame)
      view.ui.post([lane, frame](Editor& e) { extendMarkTo(e, lane, *frame); });
  }
  if (ImGui::IsItemActive() && grip_ && ImGui::IsMouseDragging(0)) drag(view);
}

void TimelineLanes::drag(const TimelineView& view) const {
  const int gap = view.layout.gapAt(mouse().x);
  FrameRun now = grip_->run;
  if (grip_->edge < 0) now.first = std::min(gap, now.last);
  if (grip_->edge > 0) now.last = std::max(gap - 1, now.first);
  const int by = view.layout.placeAt(mouse().x).frame - grip_->frame;
  showDragCursor({grip_->edge, 0});
  view.ui.gesture("Change " + grip_->mark.name,
                  motionEdit(view.ui.editor.selection().clip, [grip = *grip_, now, by](Motion& motion) {
                    if (grip.edge == 0)
                      shiftRun(motion, grip.mark, grip.run, by);
                    else
                      resizeRun(motion, grip.mark, grip.run, now);
                  }));
}

}  // namespace fb
