#include "ui/timeline/timeline_gestures.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/words/value_words.hpp"
#include "ui/panel/command_menu.hpp"
#include "ui/panel/drag_payloads.hpp"

namespace fb {
namespace {

bool isSelectedFrame(const TimelineView& view, int index) {
  const FrameIds& selected = view.ui.editor.selection().frames();
  return std::ranges::find(selected, view.motion.frames[index].id) != selected.end();
}

void scrub(const TimelineView& view) {
  hitArea("ruler", view.ruler);
  addItemLandmark("timeline", "ruler");
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDown(0) || view.layout.count() == 0) return;
  view.ui.post(
      [place = view.layout.placeAt(mouse().x)](Editor& e) { e.playback().showFrame(place.frame, place.into); });
}

void valuesTooltip(const TimelineView& view) {
  const auto frame = ImGui::IsItemHovered() ? view.layout.frameAt(mouse().x) : std::nullopt;
  if (!frame) return;
  std::string text;
  for (const flipbook::Value& value : view.motion.frames[*frame].values)
    text.append(text.empty() ? "" : "\n").append(withValue(value.name, &value));
  if (!text.empty()) tooltip(text);
}

void acceptCells(const TimelineView& view) {
  if (!ImGui::BeginDragDropTarget()) return;
  if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(cellsPayload, ImGuiDragDropFlags_AcceptPeekOnly)) {
    const int gap = view.layout.gapAt(mouse().x);
    drawGap(view, gap);
    if (payload->IsDelivery())
      view.ui.post([gap](Editor& e) { insertCellsAt(e, gap, std::vector(e.selection().cells)); });
  }
  ImGui::EndDragDropTarget();
}

void frameMenu(const TimelineView& view) {
  if (ImGui::IsItemClicked(1)) {
    const auto frame = view.layout.frameAt(mouse().x);
    if (frame && !isSelectedFrame(view, *frame))
      view.ui.post([frame](Editor& e) { clickFrame(e, *frame, false, false); });
  }
  commandMenu(view.ui, "frames", ImGui::IsItemClicked(1),
              {"frames.cut", "frames.copy", "marks.copyAll", "frames.paste", "frames.duplicate", "frames.reverse",
               "mirror.x", "mirror.y", "values.add", "frames.delete"});
}

}  // namespace

void TimelineGestures::update(const TimelineView& view) {
  scrub(view);
  hitArea("frames", view.strip);
  addItemLandmark("timeline", "frames");
  valuesTooltip(view);
  if (ImGui::IsItemHovered() && !ImGui::IsAnyMouseDown()) {
    if (const auto edge = view.layout.edgeAt(mouse().x, px(6))) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
      fillRect({view.layout.edge(*edge + 1) - px(2), centre(view.strip).y - px(14), px(4), px(28)}, colour::text,
               px(2));
    }
  }
  if (ImGui::IsItemClicked(0)) press(view);
  if (ImGui::IsItemActive() || ImGui::IsItemDeactivated())
    std::visit([&](auto& gesture) { drag(view, gesture); }, gesture_);
  if (!ImGui::IsItemActive()) gesture_ = {};
  acceptCells(view);
  frameMenu(view);
}

void TimelineGestures::press(const TimelineView& view) {
  const ImGuiIO& io = ImGui::GetIO();
  if (const auto edge = view.layout.edgeAt(mouse().x, px(6))) {
    Retiming retiming{{view.motion.frames[*edge].id}, 1, view.motion.frames[*edge].duration};
    if (isSelectedFrame(view, *edge)) {
      retiming.frames = view.ui.editor.selection().frames();
      for (int i = 0; i < *edge; ++i) retiming.steps += isSelectedFrame(view, i) ? 1 : 0;
    }
    gesture_ = std::move(retiming);
  } else if (const auto frame = view.layout.frameAt(mouse().x)) {
    // A press on a selected frame keeps the selection, so that all of it can be dragged.
    const bool keeps = isSelectedFrame(view, *frame) && !io.KeyShift && !io.KeyCtrl;
    if (!keeps)
      view.ui.post([frame, shift = io.KeyShift, ctrl = io.KeyCtrl](Editor& e) { clickFrame(e, *frame, shift, ctrl); });
    if (!io.KeyShift && !io.KeyCtrl) gesture_ = Moving{*frame};
  } else {
    view.ui.post([](Editor& e) { selectFrames(e, {}); });
    gesture_ = Sweeping{view.layout.timeAt(mouse().x)};
  }
}

void TimelineGestures::drag(const TimelineView& view, const Retiming& retiming) {
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (!ImGui::IsMouseDragging(0)) return;
  const TimeUnit unit = view.ui.editor.preferences.unit;
  const Flicks moved = flipbook::fromMilliseconds(ImGui::GetMouseDragDelta(0).x / view.layout.scale() / retiming.steps);
  const Flicks exact = std::chrono::round<std::chrono::milliseconds>(retiming.from + moved);
  const Flicks time = std::max(shortestFrameTime, ImGui::GetIO().KeyShift ? exact : snapped(exact, unit));
  drawBadge({mouse().x + px(10), view.strip.y + px(4)}, timeText(time, unit), colour::accent, colour::onAccent);
  view.ui.gesture("Change timing", motionEdit(view.ui.editor.selection().clip,
                                              [frames = retiming.frames, by = time - retiming.from](Motion& motion) {
                                                for (const Frame& frame : copyFrames(motion, frames))
                                                  setFrameTime(motion, {frame.id}, frame.duration + by);
                                              }));
}

void TimelineGestures::drag(const TimelineView& view, Moving& moving) {
  moving.dragged = moving.dragged || ImGui::IsMouseDragging(0);
  const int gap = view.layout.gapAt(mouse().x);
  if (moving.dragged) drawGap(view, gap);
  if (!ImGui::IsMouseReleased(0)) return;
  view.ui.post([moving, gap](Editor& e) {
    if (moving.dragged)
      moveSelectedFrames(e, gap);
    else
      clickFrame(e, moving.frame, false, false);
  });
}

void TimelineGestures::drag(const TimelineView& view, const Sweeping& sweeping) {
  if (!ImGui::IsMouseDragging(0)) return;
  const RectF swept = between({view.layout.x(sweeping.from), view.strip.y}, {mouse().x, view.strip.y + view.strip.h});
  fillRect(swept, faded(colour::accent, 0.12F));
  FrameIds frames;
  for (int i = 0; i < view.layout.count(); ++i) {
    if (!isEmpty(intersection(swept, view.frameBox(i)))) frames.push_back(view.motion.frames[i].id);
  }
  view.ui.post([frames](Editor& e) { selectFrames(e, frames); });
}

}  // namespace fb
