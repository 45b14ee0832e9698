// The bracket round the part of a clip that repeats.
#include "editor/actions/clip_actions.hpp"
#include "ui/timeline/timeline_lanes.hpp"

namespace fb {
namespace {

void loopHandle(const TimelineView& view, RectF area, bool isEnd, ImU32 ink) {
  const FrameRun loop = loopOf(view.motion);
  const float x = view.layout.edge(isEnd ? loop.last + 1 : loop.first);
  const bool lit =
      hitArea(isEnd ? "loop end" : "loop start", {x - px(8), area.y, px(16), area.h}) || ImGui::IsItemActive();
  addItemLandmark("loop", isEnd ? "end" : "start");
  tooltip(isEnd ? "Where the loop ends. Later frames play once the loop is released."
                : "Where the loop starts. Earlier frames play once.");
  fillRect({isEnd ? x - px(6) : x + px(1), area.y + px(2), px(5), area.h - px(3)}, lit ? colour::text : ink, px(2));
  if (lit) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(0)) return;
  const int gap = view.layout.gapAt(mouse().x);
  const FrameRun now =
      isEnd ? FrameRun{loop.first, std::max(gap - 1, loop.first)} : FrameRun{std::min(gap, loop.last), loop.last};
  view.ui.gesture("Change loop",
                  motionEdit(view.ui.editor.selection().clip, [now](Motion& motion) { setLoop(motion, now); }));
}

}  // namespace

void useLoopBracket(const TimelineView& view, RectF area) {
  const FrameRun loop = loopOf(view.motion);
  const int count = view.layout.count();
  if (count < 2 || (view.motion.repeat == 1 && loop.count() == count)) return;
  const auto over = [&](int from, int to) {
    return RectF{view.layout.edge(from), area.y, view.layout.edge(to) - view.layout.edge(from), area.h};
  };
  const ImU32 ink = loop.count() < count ? colour::accent : colour::faint;
  const RectF bracket = over(loop.first, loop.last + 1);
  fillRect({bracket.x + px(3), bracket.y + px(2), bracket.w - px(6), px(2)}, ink);
  if (loop.first > 0) drawText(over(0, loop.first), "intro", colour::dim, Align::Centre, Host::Font::Small);
  if (loop.last + 1 < count)
    drawText(over(loop.last + 1, count), "outro", colour::dim, Align::Centre, Host::Font::Small);
  loopHandle(view, area, false, ink);
  loopHandle(view, area, true, ink);
}

}  // namespace fb
