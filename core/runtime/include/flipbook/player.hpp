// Plays one clip at a time: it keeps the time, fires the events and gives the pose to draw.
#pragma once

#include <flipbook/callback.hpp>
#include <flipbook/descriptor.hpp>
#include <flipbook/pose.hpp>
#include <flipbook/saved_bytes.hpp>
#include <utility>

namespace flipbook {

struct Event {
  enum class Kind : std::uint8_t { Frame, Looped, Finished, Enter, Exit, SpanEnd, Move };
  Kind kind = Kind::Frame;
  std::string_view name;  ///< An event's or span's own name; for `Enter` and `Exit` the state's; else the clip's.
  ClipId clip = ClipId::Nothing;
  int frame = 0;
  /// How many `Looped` events this one stands for. It is above 1 only when a very long step skips cycles of a clip that
  /// has no frame events.
  std::int64_t count = 1;
  /// For `Frame` and `SpanEnd`, the value of the same name on `frame`, if it has one. A span ends with the last frame
  /// that it showed.
  const Value* value = nullptr;
  /// For `Move`, how far the object moves, mirrored as the pose is. In a very long step it is the sum of many frames.
  Move move{};
};

using Handler = Callback<const Event&>;

/// A playhead in a clip. It is plain data, so a copy serves for rollback. The descriptor must outlive it.
class Player {
 public:
  Player() = default;                             ///< Shows nothing.
  explicit Player(const Descriptor& descriptor);  ///< Plays the first clip.
  Player(const Descriptor& descriptor, std::string_view clip);
  /// A temporary descriptor would be gone before the player is used. Keep it in a variable.
  explicit Player(const Descriptor&& temporary) = delete;
  Player(const Descriptor&& temporary, std::string_view clip) = delete;

  /// Playing the current clip changes nothing. An unknown clip returns false and changes nothing.
  bool play(std::string_view clip);
  bool play(ClipId clip);
  /// Plays `clip` when the current one finishes, or ends its cycle if it loops.
  bool queue(std::string_view clip);
  bool queue(ClipId clip);
  void restart();
  /// Lets a loop end its cycle, play its outro and finish. Starting a clip cancels this.
  void release() { flags_.released = clip_ != ClipId::Nothing; }

  /// Moves time on, and calls `onEvent` for each event, in order. If the handler starts a clip, that clip gets the rest
  /// of the step. A negative step counts as 0.
  void advance(Flicks step, Handler onEvent = {}) {
    fetchAhead(&flicksUntilChange_, 32 * sizeof(Player));
    if (static_cast<std::uint64_t>(step.count()) < flicksUntilChange_ && !(onEvent && flags_.spansOutOfDate)) {
      flicksUntilChange_ -= static_cast<std::uint32_t>(step.count());
    } else {
      advancePastCountdown(step, onEvent);
    }
  }
  void advance(double seconds, Handler onEvent = {}) { advance(fromSeconds(seconds), onEvent); }
  template <class Count, class Period>
  void advance(std::chrono::duration<Count, Period> step, Handler onEvent = {}) {
    advance(fromDuration(step), onEvent);
  }

  /// Jumps without firing events. The next `advance` ends and begins the spans that differ.
  void seek(Flicks time);
  /// Jumps to where that frame first shows. Seeking into the outro releases a loop.
  void seekFrame(int frame);

  void setPaused(bool paused);
  void setSpeed(double speed);  ///< Below 0 plays backwards. Kept to six decimals, up to 1000.
  void setFlip(bool x, bool y = false);
  /// An empty name gives the original images. An unknown one returns false and changes nothing.
  bool setSkin(std::string_view skin);

  /// Carries on at the same time in a reloaded descriptor, finding the clip by name. Never reads the old one.
  /// If the clip is gone, returns false and shows nothing.
  bool rebind(const Descriptor& descriptor);

  /// All that the player remembers, for a save game or the network.
  SavedBytes save() const;
  /// Becomes the player that was saved, finding everything by name in its own descriptor. It fires nothing. If the
  /// bytes are refused, nothing changes.
  RestoreResult restore(const void* bytes, std::size_t size);
  /// Takes `SavedBytes`, or a vector, array, string or span of bytes.
  template <class Bytes>
  RestoreResult restore(const Bytes& bytes) {
    static_assert(sizeof(*bytes.data()) == 1, "restore takes bytes");
    return restore(bytes.data(), bytes.size());
  }

  FLIPBOOK_ALWAYS_INLINE Pose pose() const {
    if (clip_ == ClipId::Nothing) return {};
    const Frame& shown = currentClip().frames[static_cast<std::size_t>(frame())];
    return poseOf(*descriptor_, currentClip(), shown, flipX(), flipY(), skin());
  }
  ClipId clip() const { return clip_; }
  /// The index in the clip's `frames`.
  int frame() const { return clip_ == ClipId::Nothing ? 0 : activeSchedule()[slot_].frame; }
  /// The time since the clip's start. In an endless loop it wraps round with each cycle.
  Flicks time() const { return timeAtChange_ - Flicks(flicksUntilChange_); }
  Flicks timeInFrame() const;  ///< Since the frame that shows began.
  /// The whole length of a finite clip, or the intro and one cycle of an endless loop.
  Flicks duration() const;
  double progress() const;  ///< 0 to 1 over `duration`.
  bool finished() const { return flags_.finished; }
  bool released() const { return flags_.released; }
  SkinId skin() const { return static_cast<SkinId>(static_cast<int>(flags_.skin) - 1); }
  bool paused() const { return flags_.paused; }
  double speed() const { return static_cast<double>(speed_) / normalSpeed; }
  bool flipX() const { return flags_.flipX; }
  bool flipY() const { return flags_.flipY; }

 private:
  friend class Crowd;
  friend class AnyMachine;

  /// How much of the playhead's position carries over to another clip.
  enum class KeepPhase : std::uint8_t {
    No,       ///< The new clip starts at its beginning.
    InCycle,  ///< It starts as far through its first cycle as the old clip was through the current one.
    InClip,   ///< It also keeps the number of cycles played, a release and a finish. Turning uses this.
  };
  /// The work of one `advance` that the shortcuts do not cover.
  class Step;

  /// Speeds are stored in millionths, so that scaling time is exact integer arithmetic.
  static constexpr std::int32_t normalSpeed = 1'000'000;
  /// When a step skips at least this many cycles, they are reported as one `Looped` event.
  static constexpr int minLoopsToMerge = 16;

  // These are in player.cpp.
  bool canPlay(ClipId id) const;
  void startClip(ClipId clip);
  void stop();
  void rewind();
  void setSkinId(SkinId skin);

  // These are in player_step.cpp.
  void advancePastCountdown(Flicks step, Handler onEvent);
  bool advanceIntoNextFrame(Flicks step, bool hasHandler, bool mayLoop);
  void startCountdown();
  void runStep(Flicks step, Handler onEvent);
  void runStepWithOnlyMoves(Flicks step, Handler onEvent);
  std::optional<Event::Kind> goToNextSlot();
  std::optional<Event> advanceWithinFrame(Flicks step);

  // These are in frame_events.cpp.
  std::int64_t fireFrameEvents(Handler onEvent);
  void endInterruptedSpans(Handler onEvent);
  void setOpenSpans(ClipId clip, int frame);
  void rebindOpenSpans();

  // These are in root_motion.cpp.
  Move moveOfFrame(int frame) const;
  Move moveOfCycles(std::int64_t count) const;
  void fireMove(Move move, Handler onEvent) const;

  // These are in player_saving.cpp.
  void write(SavedWriter& out) const;
  bool read(SavedReader& in, const Descriptor& descriptor);

  // This is in keep_phase.cpp.
  void switchClip(ClipId clip, KeepPhase keepPhase);

  const Clip& currentClip() const { return descriptor_->clips[static_cast<std::size_t>(clip_)]; }
  const Schedule& activeSchedule() const {
    return flags_.released && currentClip().schedule.loops() ? currentClip().ending : currentClip().schedule;
  }
  Event clipEvent(Event::Kind kind) const { return {kind, currentClip().name, clip_, frame()}; }
  Flicks timeToNextFrame() const { return activeSchedule()[slot_ + 1].start - activeSchedule().local(time()); }
  /// Stops the countdown, so that `timeAtChange_` is the present time and can be read or changed directly.
  void applyElapsedTime() { timeAtChange_ -= Flicks(std::exchange(flicksUntilChange_, 0U)); }

  ClipId queuedClip_ = ClipId::Nothing;
  /// A span is open from its `Frame` event to its `SpanEnd`. This and `openSpanFrame` name the frame that lists the
  /// open spans; `None` means that there are none.
  ClipId openSpanClip_ = ClipId::Nothing;
  /// `rebind` finds things again by these hashes of their names.
  std::uint32_t clipHash_ = 0, queuedHash_ = 0, openSpanHash_ = 0, skinHash_ = 0;
  std::int32_t speed_ = normalSpeed;

  // What every tick reads comes last, next to that of a machine.
  ClipId clip_ = ClipId::Nothing;
  const Descriptor* descriptor_ = nullptr;
  /// What the clip's time will be when the countdown reaches 0.
  Flicks timeAtChange_{};
  /// The countdown: time left before the frame changes. `advance` only counts this down until then. It is 0 whenever
  /// the next step needs more work, as after a seek or at another speed than 1.
  std::uint32_t flicksUntilChange_ = 0;
  int slot_ = 0;  ///< The slot of `activeSchedule` that shows.
  /// Bit fields keep a player within 64 bytes.
  struct {
    std::uint32_t speedRemainder : 20;     ///< Millionths of a flick left over from scaling the last step.
    std::uint32_t justStarted : 1;         ///< There has been no `advance` or `seek` since the clip started.
    std::uint32_t frameEventsPending : 1;  ///< The frame was entered, but its events have not fired yet.
    std::uint32_t spansOutOfDate : 1;      ///< The open spans may differ from those of the frame that shows.
    std::uint32_t spansInterrupted : 1;    ///< All open spans must end, even those that the next frame lists.
    std::uint32_t finished : 1, released : 1, paused : 1, backwards : 1, flipX : 1, flipY : 1;
    std::uint32_t openSpanFrame : 21;
    std::uint32_t skin : 11;  ///< The skin's index plus 1; 0 means no skin.
  } flags_{};
};

}  // namespace flipbook
