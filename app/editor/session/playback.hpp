#pragma once

#include <flipbook/flipbook.hpp>

#include "bake/bake.hpp"
#include "editor/session/ghost.hpp"

namespace fb {

/// The preview's playhead. It wraps the runtime's player, and keeps it valid while the project is edited.
class Playback {
 public:
  bool playing = true;
  double speed = 1;
  Ghost ghost;

  /// Call after each change of the bake or of the selected clip. Within one clip it keeps its place.
  void follow(const Project& project, const Baked& baked, ClipId clip);
  void advance(Flicks elapsed);

  /// Both of these pause playback.
  void showFrame(int index, Flicks into = {});
  void stepFrames(int count);

  /// Lets a loop end and play its outro. The preview also does so by itself after a few cycles.
  void release() { player_.release(); }

  /// A frame event that has just fired.
  struct Flash {
    std::string name;
    std::string text;  ///< What its label says.
    Flicks left{};
  };
  static constexpr Flicks flashTime = std::chrono::milliseconds(400);
  const std::vector<Flash>& flashes() const { return flashes_; }

  bool hasClip() const { return player_.clip() != flipbook::ClipId::None; }
  const flipbook::Player& player() const { return player_; }
  int frame() const { return player_.frame(); }
  /// How far root motion has taken the character since the clip began. After a jump, that is within the first cycle.
  flipbook::Move travelled() const { return travelled_; }
  /// Advances only while playing. The thumbnails are animated by it.
  Flicks clock() const { return clock_; }

 private:
  void onEvent(const flipbook::Event& event);
  void jumped(bool toStart);

  const flipbook::Descriptor* descriptor_ = nullptr;
  flipbook::Player player_;
  ClipId clip_ = ClipId::None;
  std::vector<FrameId> frames_;
  Flicks time_{};  ///< A copy of the player's time, because a rebake invalidates the player.
  int frame_ = 0;
  Flicks clock_{};
  Flicks timeSinceFinish_{};
  std::vector<Flash> flashes_;
  flipbook::Move travelled_;
  bool awaitsFirstMove_ = false;  ///< `travelled_` already holds the move that the next advance will fire.
  int cycles_ = 0;
  bool hasOutro_ = false;
};

/// Returns a clip's pose at `clock`. A finite clip starts again after a pause, as in the preview.
flipbook::Pose poseAtClock(const flipbook::Descriptor& descriptor, flipbook::ClipId clip, Flicks clock);

}  // namespace fb
