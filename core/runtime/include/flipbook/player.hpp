// One clip at a time: its playhead, its events and what to draw.
#pragma once

#include <flipbook/callback.hpp>
#include <flipbook/descriptor.hpp>
#include <utility>

namespace flipbook {

/// A frame, ready to draw: copy `rect` of `image` to `dest` plus the object's position, with the flips.
struct Pose {
  int image = 0;  ///< The skin's, if one is worn.
  Rect rect;
  RectF dest;
  bool flipX = false, flipY = false;
  const Frame* frame = nullptr;  ///< Where it came from; null if nothing shows.

  /// The frame's boxes and points, like `dest`: mirrored, and relative to the object's position.
  std::optional<RectF> box(std::string_view name) const;
  std::optional<PointF> point(std::string_view name) const;
  template <class Visit>
  void forEachBox(Visit visit) const {
    if (frame == nullptr) return;
    for (const Box& each : frame->boxes) visit(std::string_view(each.name), place(each.rect));
  }
  template <class Visit>
  void forEachPoint(Visit visit) const {
    if (frame == nullptr) return;
    for (const NamedPoint& each : frame->points) visit(std::string_view(each.name), place(each.at));
  }

  /// Where anything in the frame's cell ends up.
  RectF place(RectF inCell) const;
  PointF place(PointF inCell) const;
};

/// The pose of one frame of a clip, without a player.
Pose poseOf(const Descriptor& descriptor, ClipId clip, int frame, bool flipX = false, bool flipY = false,
            SkinId skin = SkinId::None);

struct Event {
  enum class Kind : std::uint8_t { Frame, Looped, Finished, Enter, Exit, SpanEnd };
  Kind kind = Kind::Frame;
  std::string_view name;  ///< An event's or span's own name; for `Enter` and `Exit` the state's; else the clip's.
  ClipId clip = ClipId::None;
  int frame = 0;
  std::int64_t count = 1;  ///< Above 1 only for the many loops of a very long step on a clip without frame events.
};

using Handler = Callback<const Event&>;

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
  /// Lets a loop end its cycle, play its outro and finish. It holds until a clip is started.
  void release() { state_.released = clip_ != ClipId::None; }

  /// Moves time on, and hands over each event as it is found. A clip that a handler starts gets the rest of
  /// the step. A negative step counts as 0.
  void advance(Flicks step, Handler onEvent = {}) {
    if (static_cast<std::uint64_t>(step.count()) < calm_ && !(onEvent && state_.unreported)) {
      calm_ -= static_cast<std::uint32_t>(step.count());
    } else {
      changeFrame(step, onEvent);
    }
  }
  void advance(double seconds, Handler onEvent = {}) { advance(fromSeconds(seconds), onEvent); }

  /// Jumps without firing events. The next `advance` ends and begins the spans that differ.
  void seek(Flicks time);
  void seekFrame(int frame);  ///< To where that frame first shows. A frame of the outro releases a loop.

  void setPaused(bool paused);
  void setSpeed(double speed);  ///< Below 0 plays backwards. Kept to six decimals, up to 1000.
  void setFlip(bool x, bool y = false);
  /// An empty name is the original. An unknown one returns false and changes nothing.
  bool setSkin(std::string_view skin);

  /// Carries on at the same time in a reloaded descriptor, finding the clip by name. Never reads the old one.
  /// If the clip is gone, returns false and shows nothing.
  bool rebind(const Descriptor& descriptor);

  Pose pose() const;
  ClipId clip() const { return clip_; }
  int frame() const;                                     ///< The index in the clip's `frames`.
  Flicks time() const { return time_ - Flicks(calm_); }  ///< Since the clip's start; a loop wraps it.
  Flicks timeInFrame() const;                            ///< Since the frame that shows began.
  Flicks duration() const;  ///< Of a finite clip, all of it; of a loop, its intro and one cycle.
  double progress() const;  ///< 0 to 1 over `duration`.
  bool finished() const { return state_.finished; }
  bool released() const { return state_.released; }
  SkinId skin() const { return static_cast<SkinId>(static_cast<int>(state_.skin) - 1); }
  bool paused() const { return state_.paused; }
  double speed() const { return static_cast<double>(speed_) / normalSpeed; }
  bool flipX() const { return state_.flipX; }
  bool flipY() const { return state_.flipY; }

 private:
  friend class Crowd;
  friend class Machine;
  enum class Phase : std::uint8_t { None, Cycle, Whole };  // What a change of clip keeps; `Whole` counts cycles too.
  class Trip;                                              // One `advance` that does more than count down.
  static constexpr std::int32_t normalSpeed = 1'000'000;
  static constexpr int manyLoops =
      16;  // From this many on, loops with no frame event between them are reported as one.

  void changeFrame(Flicks step, Handler onEvent);
  void travel(Flicks step, Handler onEvent);
  void start(ClipId clip);
  void stop();
  void rewind();
  void wear(SkinId skin);
  void switchTo(ClipId clip, Phase phase);
  std::optional<Event::Kind> crossForwards();
  std::optional<Event> approach(Flicks step);
  Event eventOfClip(Event::Kind kind) const { return {kind, current().name, clip_, frame()}; }
  std::int64_t reportFrame(Handler onEvent);  // Gives a measure of the work, for the step's cap.
  void endInterruptedSpans(Handler onEvent);
  void holdSpans(ClipId clip, int frame);
  void findSpansAgain();
  bool playable(ClipId id) const;
  Flicks timeToNextFrame() const { return plan()[slot_ + 1].start - plan().local(time()); }
  void wake() { time_ -= Flicks(std::exchange(calm_, 0U)); }
  const Clip& current() const { return descriptor_->clips[static_cast<std::size_t>(clip_)]; }
  const Schedule& plan() const {
    return state_.released && current().schedule.loops() ? current().ending : current().schedule;
  }

  const Descriptor* descriptor_ = nullptr;
  Flicks time_{};           // What the clip's time will be once `calm_` has run out.
  std::uint32_t calm_ = 0;  // Flicks in which nothing can happen.
  int slot_ = 0;            // In the clip's schedule.
  ClipId clip_ = ClipId::None, queued_ = ClipId::None;
  ClipId spanClip_ = ClipId::None;  // With `spanFrame`, the frame whose spans have begun and not ended.
  std::uint32_t clipHash_ = 0, queuedHash_ = 0, spanHash_ = 0, skinHash_ = 0;  // Of their names, for `rebind`.
  std::int32_t speed_ = normalSpeed;
  struct {
    std::uint32_t carry : 20;       // Millionths of a flick that the speed has left over.
    std::uint32_t fresh : 1;        // Started, and not yet advanced or sought.
    std::uint32_t entering : 1;     // The frame's events are still to fire.
    std::uint32_t unreported : 1;   // The spans that have begun may not be those of the frame that shows.
    std::uint32_t interrupted : 1;  // They all end, whatever the next frame lists.
    std::uint32_t finished : 1, released : 1, paused : 1, backwards : 1, flipX : 1, flipY : 1;
    std::uint32_t spanFrame : 21;
    std::uint32_t skin : 11;  // From 1; 0 is the original.
  } state_{};
};

}  // namespace flipbook
