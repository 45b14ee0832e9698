#include "editor/session/playback.hpp"

#include "editor/geometry/clip_travel.hpp"
#include "editor/words/value_words.hpp"
#include "edits/frame_edits.hpp"

namespace fb {
namespace {

constexpr Flicks pauseBeforeReplay = std::chrono::milliseconds(700);

constexpr int cyclesBeforeOutro = 3;

}  // namespace

void Playback::follow(const Project& project, const Baked& baked, ClipId clip) {
  const bool sameClip = clip == clip_ && !frames_.empty();
  const FrameId shown = sameClip ? frames_[frame_] : FrameId::None;
  clip_ = clip;
  frames_.clear();
  player_ = {};
  descriptor_ = &baked.descriptor;
  travelled_ = {};
  if (!project.findClip(ghost.clip)) ghost.clip = ClipId::None;
  const flipbook::ClipId id = baked.find(clip);
  if (id == flipbook::ClipId::None) return;

  const Motion& motion = project.motionOf(*project.findClip(clip));
  frames_ = allFrameIds(motion);
  player_ = flipbook::Player(baked.descriptor);
  player_.play(id);
  hasOutro_ = baked.descriptor.clip(id)->outro > 0;
  if (sameClip) {
    player_.seek(time_);
    const int index = frameIndex(motion, shown).value_or(std::min(frame_, static_cast<int>(frames_.size()) - 1));
    if (!playing && index != player_.frame()) player_.seekFrame(index);
  } else {
    timeSinceFinish_ = {};
    cycles_ = 0;
    flashes_.clear();
  }
  jumped(!sameClip);
  advance({});
}

void Playback::jumped(bool toStart) {
  travelled_ = travelAtPlayhead(*descriptor_, player_);
  awaitsFirstMove_ = toStart;
}

void Playback::advance(Flicks elapsed) {
  if (playing) {
    const Flicks step = std::chrono::duration_cast<Flicks>(elapsed * speed);
    clock_ += step;
    timeSinceFinish_ = player_.finished() ? timeSinceFinish_ + elapsed : Flicks{};
    std::erase_if(flashes_, [&](Flash& flash) { return (flash.left -= elapsed) <= Flicks{}; });
    if (timeSinceFinish_ >= pauseBeforeReplay) {
      player_.restart();
      cycles_ = 0;
      jumped(true);
    } else {
      if (std::exchange(awaitsFirstMove_, false)) travelled_ = {};
      player_.advance(step, [this](const flipbook::Event& event) { onEvent(event); });
    }
  }
  time_ = player_.time();
  frame_ = player_.frame();
}

void Playback::onEvent(const flipbook::Event& event) {
  using enum flipbook::Event::Kind;
  if (event.kind == Looped && hasOutro_ && ++cycles_ >= cyclesBeforeOutro - 1) player_.release();
  if (event.kind == Move) travelled_ = {travelled_.x + event.move.x, travelled_.y + event.move.y};
  if (event.kind != Frame && event.kind != SpanEnd) return;
  std::erase_if(flashes_, [&](const Flash& flash) { return flash.name == event.name; });
  flashes_.push_back({std::string(event.name), eventText(event), flashTime});
}

void Playback::showFrame(int index, Flicks into) {
  playing = false;
  if (!hasClip()) return;
  player_.seekFrame(std::clamp(index, 0, static_cast<int>(frames_.size()) - 1));
  player_.seek(player_.time() + into);
  jumped(false);
  advance({});
}

void Playback::stepFrames(int count) {
  const int total = std::max(1, static_cast<int>(frames_.size()));
  showFrame((((frame() + count) % total) + total) % total);
}

flipbook::Pose poseAtClock(const flipbook::Descriptor& descriptor, flipbook::ClipId clip, Flicks clock) {
  flipbook::Player player(descriptor);
  player.play(clip);
  const bool ends = descriptor.clips[static_cast<std::size_t>(clip)].repeat > 0;
  player.seek(ends ? clock % (player.duration() + pauseBeforeReplay) : clock);
  return player.pose();
}

}  // namespace fb
