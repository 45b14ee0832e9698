#include "ui/timeline/timeline_view.hpp"

#include <set>

namespace fb {
namespace {

/// Returns the smallest of 1, 2, 5, 10, 20... that is at least `least`.
double roundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
  for (const double factor : {1, 2, 5}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

void drawRulerTick(const TimelineView& view, float x, const std::string& text) {
  const RectF ruler = view.ruler;
  fillRect({x, ruler.y + px(6), 1, ruler.h - px(8)}, colour::faint);
  if (x + px(5) + textWidth(text, Host::Font::Small) > ruler.x + ruler.w) return;
  drawText({x + px(5), ruler.y, px(80), ruler.h}, text, colour::dim, Align::Left, Host::Font::Small);
}

/// Tags a frame that has values.
void drawValuesTag(const Frame& frame, int index, RectF picture) {
  std::string text = icon::value;
  if (frame.values.size() > 1 && picture.w > px(48)) text += " " + std::to_string(frame.values.size());
  const float width = badgeWidth(text);
  const float x = std::max(picture.x, picture.x + picture.w - width);
  addLandmark("values", index, drawBadge({x, picture.y}, text, colour::window, colour::warning));
}

/// In a low frame, the picture reaches down between the number and the time.
RectF pictureOfFrame(RectF box) {
  if (box.h >= px(96)) cutBottom(box, px(20));
  return inset(box, px(2));
}

/// Every frame has one zoom, so that they can be compared. It suits a frame of the average width.
float zoomOfFrames(const TimelineView& view, RectF ink) {
  const float height = pictureOfFrame(view.frameBox(0)).h;
  const float average = (view.layout.edge(view.layout.count()) - view.layout.edge(0)) / view.layout.count();
  return Camera::fitting(ink, {0, 0, std::max(average, height * 0.7F), height}).zoom;
}

void drawFrameTile(const TimelineView& view, int index, bool selected, RectF ink, float zoom) {
  const Editor& editor = view.ui.editor;
  const Frame& frame = view.motion.frames[index];
  RectF box = view.frameBox(index);
  addLandmark("frame", index, box);
  if (box.w > px(6)) box = {box.x + px(1), box.y, box.w - px(2), box.h};
  const ImU32 plate = selected ? colour::accentWash : colour::popup;
  fillRect(box, plate, box.w > px(12) ? px(5) : 0);
  if (selected) strokeRect(box, colour::accent, px(1), box.w > px(12) ? px(5) : 0);
  if (box.w < px(12)) return;

  const RectF room = pictureOfFrame(box);
  RectF caption = inset(cutBottom(box, px(20)), px(4));
  if (cellRect(editor.project(), frame.cell)) {
    const ClipScope within(room);
    const flipbook::ClipId clip = editor.playback().player().clip();
    const Camera camera = Camera::centring(ink, room, zoom);
    view.ui.painter().draw(flipbook::poseOf(editor.document().baked().descriptor, clip, index), camera);
  } else {
    drawText(room, icon::warning, colour::warning, Align::Centre);
    addLandmark("lost", index, room);
  }
  if (!frame.values.empty()) drawValuesTag(frame, index, room);
  const std::string number = std::to_string(index + 1);
  const std::string time = timeText(frame.duration, editor.preferences.unit);
  if (textWidth(number, Host::Font::Small) > caption.w) return;
  const auto write = [&](const std::string& text, ImU32 shade, RectF (*cut)(RectF&, float)) {
    const RectF place = cut(caption, textWidth(text, Host::Font::Small));
    fillRect(inset(place, -px(1)), faded(plate, 0.92F), px(3));  // The picture may be behind it.
    drawText(place, text, shade, Align::Left, Host::Font::Small);
  };
  write(number, selected ? colour::accent : colour::text, cutLeft);
  if (textWidth(time, Host::Font::Small) + px(6) < caption.w) write(time, colour::dim, cutRight);
  const std::string flips = std::string(frame.flipX ? icon::mirrorX : "") + (frame.flipY ? icon::mirrorY : "");
  if (!flips.empty()) drawBadge(topLeft(room), flips, colour::window, colour::text);
}

}  // namespace

std::pair<int, int> TimelineView::visibleFrames() const {
  if (layout.count() == 0) return {0, 0};
  return {layout.placeAt(strip.x).frame, layout.placeAt(strip.x + strip.w).frame + 1};
}

void drawRuler(const TimelineView& view) {
  const TimelineLayout& layout = view.layout;
  if (view.ui.editor.preferences.rulerInFrames) {
    float taken = -FLT_MAX;
    for (auto [frame, end] = view.visibleFrames(); frame < end; ++frame) {
      if (layout.edge(frame) < taken) continue;
      drawRulerTick(view, layout.edge(frame), std::to_string(frame + 1));
      taken = layout.edge(frame) + px(34);
    }
    return;
  }
  const double step = roundStep(px(70) / layout.scale());
  const double first = std::max(0.0, std::floor(flipbook::toMilliseconds(layout.timeAt(view.ruler.x)) / step));
  for (int i = 0; i * step * layout.scale() < view.ruler.w + px(70); ++i) {
    const double time = (first + i) * step;
    drawRulerTick(view, layout.x(flipbook::fromMilliseconds(time)), numberText(time, 0) + (time == 0 ? " ms" : ""));
  }
}

void drawFrames(const TimelineView& view) {
  const Editor& editor = view.ui.editor;
  if (!editor.playback().hasClip()) return;
  const std::set<FrameId> selected(editor.selection().frames().begin(), editor.selection().frames().end());
  const RectF ink = view.ui.painter().inkBoundsOf(editor.playback().player().clip());
  const float zoom = zoomOfFrames(view, ink);
  for (auto [frame, end] = view.visibleFrames(); frame < end; ++frame) {
    drawFrameTile(view, frame, selected.contains(view.motion.frames[frame].id), ink, zoom);
  }
}

void drawPlayhead(const TimelineView& view, float bottom) {
  if (!view.ui.editor.playback().hasClip()) return;
  const float x = std::round(view.layout.playhead(view.ui.editor.playback().player()));
  const float top = view.ruler.y + px(4);
  fillRect({x - px(1), top, px(2), bottom - top}, colour::accent);
  ImGui::GetWindowDrawList()->AddTriangleFilled({x - px(6), top}, {x + px(6), top}, {x, top + px(9)}, colour::accent);
}

void drawGap(const TimelineView& view, int gap) {
  fillRect({view.layout.edge(gap) - px(2), view.strip.y - px(2), px(4), view.strip.h + px(4)}, colour::text, px(2));
}

}  // namespace fb
