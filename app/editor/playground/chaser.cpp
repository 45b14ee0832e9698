#include "editor/playground/chaser.hpp"

#include <numbers>

namespace fb {

PointF wayOf(Facing facing) {
  constexpr float slant = std::numbers::sqrt2_v<float> / 2;
  constexpr std::array<PointF, 8> ways{
      {{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}, {-1, 0}, {-slant, -slant}, {0, -1}, {slant, -slant}}};
  return ways[static_cast<std::size_t>(facing)];
}

ChaserSides chaserSides(const Project& project, const Baked& baked) {
  ChaserSides sides;
  const Clip* chosen = project.findClip(project.scene.chaser);
  if (chosen == nullptr) return sides;
  for (const Shared<Clip>& clip : project.clips) {
    const bool hers = clip->id == chosen->id || (chosen->set != ClipId::None && clip->set == chosen->set);
    if (hers && baked.find(clip->id) != flipbook::ClipId::None) sides.push_back({clip->facing, baked.find(clip->id)});
  }
  return sides;
}

void animateChaser(flipbook::Player& player, const ChaserSides& sides, const Body& body, Flicks step) {
  if (sides.empty()) return;
  // The side that shows has a head start, so she does not flicker on a diagonal.
  const float headStart = 0.15F * lengthOf(body.heading);
  const auto fit = [&](const flipbook::State::Side& side) {
    const PointF way = wayOf(side.facing);
    return (way.x * body.heading.x) + (way.y * body.heading.y) + (side.clip == player.clip() ? headStart : 0);
  };
  if (const flipbook::ClipId best = std::ranges::max(sides, {}, fit).clip; best != player.clip()) {
    const Flicks time = player.time();
    player.play(best);
    player.seek(time);
  }
  player.setFlip(sides.size() == 1 && body.heading.x < 0);
  player.advance(step);
}

}  // namespace fb
