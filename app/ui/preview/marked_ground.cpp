#include "ui/preview/marked_ground.hpp"

namespace fb {
namespace {

constexpr int ticksInGroundMark = 4;
constexpr ImU32 groundInk = rgb(0x8a90a0);

/// Calls `draw(number, place)` for each tick that shows along one axis.
template <class Draw>
void forEachGroundTick(float start, float length, double zero, double spacing, Draw draw) {
  const double first = std::floor((start - zero) / spacing);
  for (int i = 0; (i - 1) * spacing < length; ++i) draw(first + i, static_cast<float>(zero + ((first + i) * spacing)));
}

}  // namespace

void drawMarkedGround(RectF area, const Camera& camera, flipbook::Move travelled, bool withRows) {
  const double tick = std::exp2(std::max(0.0F, std::ceil(std::log2(px(9) / camera.zoom))));
  const double spacing = tick * camera.zoom;
  const double zeroX = camera.origin.x - (travelled.x * camera.zoom);
  const double zeroY = camera.origin.y - (travelled.y * camera.zoom);
  if (withRows) {
    forEachGroundTick(area.y, area.h, zeroY, spacing * ticksInGroundMark,
                      [&](double, float y) { fillRect({area.x, y, area.w, 1}, faded(groundInk, 0.2F)); });
  }
  const auto ground = static_cast<float>(std::clamp<double>(zeroY, area.y - px(40), area.y + area.h + px(40)));
  fillRect({area.x, ground, area.w, px(1)}, groundInk);
  forEachGroundTick(area.x, area.w, zeroX, spacing, [&](double number, float x) {
    const bool isMark = std::fmod(number, ticksInGroundMark) == 0;
    fillRect({x, ground, 1, px(isMark ? 8 : 4)}, groundInk);
    if (!isMark || x < area.x) return;
    fillRect({x, area.y, 1, area.h}, faded(groundInk, 0.2F));
    drawText({x + px(3), ground + px(5), static_cast<float>(spacing * ticksInGroundMark) - px(4), px(14)},
             numberText(number * tick, 0), groundInk, Align::Left, Host::Font::Small);
  });
}

}  // namespace fb
