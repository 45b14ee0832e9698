#include "editor/playground/chaser.hpp"

#include <numbers>

#include "editor/playground/clip_drive.hpp"

namespace fb {

PointF facingVector(Facing facing) {
  constexpr float slant = std::numbers::sqrt2_v<float> / 2;
  constexpr std::array<PointF, 8> ways{
      {{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}, {-1, 0}, {-slant, -slant}, {0, -1}, {slant, -slant}}};
  return ways[static_cast<std::size_t>(facing)];
}

ChaserClips chaserClips(const Project& project, const Baked& baked) {
  ChaserClips clips;
  const Clip* chosen = project.findClip(project.scene.chaser);
  if (chosen == nullptr) return clips;
  for (const Shared<Clip>& clip : project.clips) {
    const bool belongsToChaser = clip->id == chosen->id || (chosen->set != ClipId::None && clip->set == chosen->set);
    if (belongsToChaser && baked.find(clip->id) != flipbook::ClipId::None)
      clips.push_back({clip->facing, baked.find(clip->id)});
  }
  return clips;
}

PointF animateChaser(flipbook::Player& player, const ChaserClips& clips, const Body& body, Flicks step) {
  if (clips.empty()) return {};
  // The current direction gets a bias, so that the chaser does not flicker on a diagonal.
  const float bias = 0.15F * lengthOf(body.heading);
  const auto fit = [&](const flipbook::State::Side& entry) {
    const PointF way = facingVector(entry.facing);
    return (way.x * body.heading.x) + (way.y * body.heading.y) + (entry.clip == player.clip() ? bias : 0);
  };
  if (const flipbook::ClipId best = std::ranges::max(clips, {}, fit).clip; best != player.clip()) {
    const Flicks time = player.time();
    player.play(best);
    player.seek(time);
  }
  player.setFlip(clips.size() == 1 && body.heading.x < 0);
  PointF moved;
  player.advance(step, [&](const flipbook::Event& event) { addMove(moved, event); });
  return moved;
}

}  // namespace fb
