// Plays exported clips. Nothing here throws, and nothing allocates while playing.
#pragma once

#include <flipbook/descriptor.hpp>

#include <type_traits>

namespace flipbook {

/// A frame, ready to draw: copy `rect` of `image` to `dest` plus the object's position, with the flips.
struct Pose {
  int image = 0;
  Rect rect;
  RectF dest;
  bool flipX = false, flipY = false;
};

/// The pose of one frame of a clip, without a player.
Pose poseOf(const Descriptor& descriptor, ClipId clip, int frame, bool flipX = false, bool flipY = false);

struct Event {
  enum class Kind : std::uint8_t { Frame, Looped, Finished };
  Kind kind = Kind::Frame;
  std::string_view name;  ///< A frame event's own name, else the clip's.
  ClipId clip = ClipId::None;
  int frame = 0;
};

/// Refers to any `void(const Event&)` callable, for the length of one call.
class Handler {
 public:
  Handler() = default;
  template <class F, class = std::enable_if_t<!std::is_same_v<std::decay_t<F>, Handler>>>
  Handler(F&& callable)
      : callable_(const_cast<void*>(static_cast<const void*>(&callable))),
        call_([](void* f, const Event& event) { (*static_cast<std::remove_reference_t<F>*>(f))(event); }) {}

  explicit operator bool() const { return call_ != nullptr; }
  void operator()(const Event& event) const {
    if (call_ != nullptr) call_(callable_, event);
  }

 private:
  void* callable_ = nullptr;
  void (*call_)(void*, const Event&) = nullptr;
};

/// One playhead. Plain data: copy it for save games and rollback. The descriptor must outlive it.
class Player {
 public:
  Player() = default;                             ///< Shows nothing.
  explicit Player(const Descriptor& descriptor);  ///< Plays the first clip.
  Player(const Descriptor& descriptor, std::string_view clip);

  /// Playing the current clip changes nothing. An unknown clip returns false and changes nothing.
  bool play(std::string_view clip);
  bool play(ClipId clip);
  /// Plays `clip` when the current one finishes, or ends its cycle if it loops.
  bool queue(std::string_view clip);
  bool queue(ClipId clip);
  void restart();

  /// Moves time on, and hands over each event as it is found. A handler may call `play` or `restart`.
  void advance(Flicks step, Handler onEvent = {});
  void advance(double seconds, Handler onEvent = {});

  /// Jumps without firing events.
  void seek(Flicks time);
  void seekFrame(int frame);  ///< To where that frame first shows.

  void setPaused(bool paused);
  void setSpeed(double speed);  ///< Below 0 plays backwards.
  void setFlip(bool x, bool y = false);

  /// Carries on in a reloaded descriptor, finding the clip by name; false if it is gone. Never reads the old one.
  bool rebind(const Descriptor& descriptor);

  Pose pose() const;
  ClipId clip() const;
  int frame() const;           ///< The index in the clip's `frames`.
  Flicks time() const;         ///< Since the clip's start; a loop wraps it.
  Flicks timeInFrame() const;  ///< Since the frame that shows began.
  Flicks duration() const;     ///< Of a finite clip, all of it; of a loop, its intro and one cycle.
  double progress() const;     ///< 0 to 1 over `duration`.
  bool finished() const;
  bool paused() const;
  double speed() const;
  bool flipX() const;
  bool flipY() const;
};

}  // namespace flipbook
