#include "ui/panel/mark_drawing.hpp"

#include <fmt/format.h>

#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

void drawBoxHandles(RectF box, ImU32 ink) {
  for (const float x : {0.0F, 0.5F, 1.0F}) {
    for (const float y : {0.0F, 0.5F, 1.0F}) {
      if (x == 0.5F && y == 0.5F) continue;
      const RectF handle = around({box.x + (x * box.w), box.y + (y * box.h)}, px(3));
      fillRect(inset(handle, -px(1)), colour::window);
      fillRect(handle, ink);
    }
  }
}

void drawCross(PointF at, ImU32 ink, float reach) {
  for (const auto& [shade, weight] : {std::pair(colour::window, px(2)), {ink, px(1)}}) {
    fillRect(inset({at.x - reach, at.y, 2 * reach, 0}, -weight), shade);
    fillRect(inset({at.x, at.y - reach, 0, 2 * reach}, -weight), shade);
  }
}

}  // namespace

ImU32 markColour(const Mark& mark) {
  if (mark.name == "hit") return rgb(0xff7078);
  if (mark.name == "hurt") return rgb(0x62b0ff);
  if (mark.name == "body") return rgb(0x86dc72);
  constexpr std::array others{rgb(0xffd166), rgb(0xc99bff), rgb(0xff9f5a), rgb(0x66e0f0), rgb(0xff96d0), rgb(0xc8e06a)};
  unsigned sum = 0;
  for (const unsigned char letter : mark.name) sum = (sum * 31) + letter;
  return others[sum % 101 % others.size()];
}

const char* markIcon(MarkKind kind) {
  return std::array{icon::box, icon::point, icon::event}[std::to_underlying(kind)];
}

void drawPoseMarks(const flipbook::Pose& pose, const Camera& camera, const std::optional<Mark>& selected, bool named) {
  pose.forEachBox([&](std::string_view name, RectF rect) {
    const Mark each{MarkKind::Box, std::string(name)};
    const RectF box = camera.toView(rect);
    addLandmark("box", name, box);
    fillRect(box, faded(markColour(each), each == selected ? 0.22F : 0.1F));
    strokeRect(box, markColour(each), px(1));
    if (named) drawBadge({box.x, box.y - px(19)}, name, markColour(each), colour::window);
    if (each == selected) drawBoxHandles(box, markColour(each));
  });
  pose.forEachPoint([&](std::string_view name, PointF place) {
    const Mark each{MarkKind::Point, std::string(name)};
    const PointF at = camera.toView(place);
    addLandmark("point", name, around(at, px(4)));
    drawCross(at, markColour(each), px(each == selected ? 7 : 3));
    if (named) drawBadge(at + point(px(7, 5)), name, markColour(each), colour::window);
  });
}

void drawCharacter(const PosePainter& painter, const flipbook::Pose& pose, Flicks time, const Camera& camera) {
  painter.draw(pose, camera, IM_COL32_WHITE, time);
  for (const flipbook::DrawItem& item : painter.drawList(pose, time)) {
    if (item.isHeld) addLandmark("attached", item.layer, camera.toView(item.dest));
  }
}

void drawEventLabel(RectF& area, std::string_view text, const std::string& name, float strength) {
  const std::string line = fmt::format("{} {}", icon::event, text);
  const RectF row = cutBottom(area, px(23));
  const RectF plate{row.x, row.y, std::min(row.w, textWidth(line, Host::Font::Small) + px(14)), px(20)};
  fillRect(plate, faded(markColour({MarkKind::Event, name}), strength), px(5));
  drawText(inset(plate, px(3)), line, faded(colour::window, strength), Align::Centre, Host::Font::Small);
  addLandmark("event", text, plate);
}

}  // namespace fb
