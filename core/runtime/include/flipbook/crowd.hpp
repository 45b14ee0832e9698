// Plays very many sprites from one descriptor, in 16 bytes each. They show exactly what `Player`s would.
//
//   flipbook::Crowd crowd(*birds, 1'000'000);
//   const std::size_t bird = *crowd.add(birds->findClip("fly"));
//   crowd.advance(seconds, [&](std::size_t sprite) { quads[sprite] = quadOf(crowd.pose(sprite)); });
#pragma once

#include <flipbook/player.hpp>

namespace flipbook {

/// Like a `Callback`, it refers to any `void(std::size_t sprite)` callable without copying it.
class CrowdChanges {
 public:
  CrowdChanges() = default;
  // NOLINTBEGIN(modernize-use-constraints): games may be on C++17.
  template <class F, class = std::enable_if_t<std::is_invocable_v<F&, std::size_t>>>
  CrowdChanges(F&& callable) {
    referTo(std::forward<F>(callable));
  }
  // NOLINTEND(modernize-use-constraints)
  CrowdChanges(void (*&&function)(std::size_t)) { referTo(+function); }

 private:
  friend class Crowd;

  template <class F>
  void referTo(F&& callable) {
    if (CallableRef::isEmpty(callable)) return;
    callable_ = CallableRef::to(std::forward<F>(callable));
    call_ = [](CallableRef target, std::size_t first, const std::uint16_t* offsets, std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) target.call<F>(first + offsets[i]);
    };
  }

  CallableRef callable_;
  /// It takes a batch of sprites, so that the callable can be inlined into the loop over them.
  void (*call_)(CallableRef, std::size_t, const std::uint16_t*, std::size_t) = nullptr;
};

/// A sprite is an index, which stays the same until it is removed. The descriptor must outlive the crowd, unchanged.
class Crowd {
 public:
  /// Is called for each sprite whose frame changed, and each that was added, started or moved by `seek` since its last
  /// step.
  using Changes = CrowdChanges;
  using Events = Callback<std::size_t, const Event&>;
  struct Range {
    std::size_t begin = 0, end = 0;
  };
  /// `Fastest` is SSE2 where the target has it. Both give the same results.
  enum class Path : std::uint8_t { Fastest, Portable };

  Crowd() = default;
  /// Allocates all that it will need. If it cannot, the capacity is 0.
  Crowd(const Descriptor& descriptor, std::size_t capacity, Path path = Path::Fastest);
  /// A temporary descriptor would be gone before the crowd is used. Keep it in a variable.
  Crowd(const Descriptor&& temporary, std::size_t capacity, Path path = Path::Fastest) = delete;
  Crowd(const Crowd&) = default;
  Crowd& operator=(const Crowd&) = default;
  /// The crowd that is moved from is left empty, with a capacity of 0.
  Crowd(Crowd&& other) noexcept { *this = std::move(other); }
  Crowd& operator=(Crowd&& other) noexcept;
  ~Crowd() = default;

  /// Returns the new sprite's index, which may be that of a removed one; or nothing if the crowd is full or the clip
  /// unknown.
  std::optional<std::size_t> add(ClipId clip);
  /// The handler gets a `SpanEnd` for each of the sprite's open spans.
  bool remove(std::size_t sprite, Events onEvent = {});

  /// As for a `Player`. Each returns false, and changes nothing, for an unknown sprite or clip.
  bool play(std::size_t sprite, ClipId clip);
  bool restart(std::size_t sprite);
  bool release(std::size_t sprite);
  bool seek(std::size_t sprite, Flicks time);

  /// Moves every sprite on. A handler may use any of the above.
  void advance(Flicks step, Changes onChange = {}, Events onEvent = {}) {
    advance({0, size()}, step, onChange, onEvent);
  }
  void advance(double seconds, Changes onChange = {}, Events onEvent = {}) {
    advance(fromSeconds(seconds), onChange, onEvent);
  }
  template <class Count, class Period>
  void advance(std::chrono::duration<Count, Period> step, Changes onChange = {}, Events onEvent = {}) {
    advance(fromDuration(step), onChange, onEvent);
  }
  /// Ranges that do not overlap may run on several threads at once. Their handlers must keep to their own range, and
  /// neither add nor remove.
  void advance(Range range, Flicks step, Changes onChange = {}, Events onEvent = {});
  void advance(Range range, double seconds, Changes onChange = {}, Events onEvent = {}) {
    advance(range, fromSeconds(seconds), onChange, onEvent);
  }
  template <class Count, class Period>
  void advance(Range range, std::chrono::duration<Count, Period> step, Changes onChange = {}, Events onEvent = {}) {
    advance(range, fromDuration(step), onChange, onEvent);
  }

  FLIPBOOK_ALWAYS_INLINE Pose pose(std::size_t sprite, bool flipX = false, bool flipY = false,
                                   SkinId skin = SkinId::Nothing) const {
    if (!contains(sprite)) return {};
    if (!flipX && !flipY && skin == SkinId::Nothing) return plainPoses_[slotAndFlags_[sprite] & slotMask];
    const ClipSlot slot = slotOf(sprite);
    const Clip& owner = descriptor_->clips[static_cast<std::size_t>(slot.clip)];
    return poseOf(*descriptor_, owner, owner.frames[static_cast<std::size_t>(slot.frame)], flipX, flipY, skin);
  }
  ClipId clip(std::size_t sprite) const { return contains(sprite) ? slotOf(sprite).clip : ClipId::Nothing; }
  int frame(std::size_t sprite) const { return contains(sprite) ? slotOf(sprite).frame : 0; }
  /// A copy of the sprite as a `Player`, to read from or to play on its own.
  Player player(std::size_t sprite) const;

  bool contains(std::size_t sprite) const { return sprite < size_ && (slotAndFlags_[sprite] & Removed) == 0; }
  std::size_t size() const { return size_; }  ///< One more than the highest index that has been used.
  std::size_t capacity() const { return slotAndFlags_.size(); }

 private:
  /// One slot of one clip's schedule. The slots of all clips are in one list, so one number gives the clip and frame.
  struct ClipSlot {
    ClipId clip = ClipId::Nothing;
    int frame = 0;
  };
  /// The slot that follows a slot, and how long it lasts. Where the change needs more work than that, as when a clip
  /// finishes, the duration is 0 and a `Player` does it.
  struct NextFrame {
    std::uint32_t slot = 0;
    std::int32_t duration = 0;
  };
  struct ClipEntry {
    std::uint32_t firstSlot = 0, hash = 0;
  };
  /// The part of a sprite that a plain change of frame never reads. It is kept apart to save memory traffic.
  struct Extra {
    std::uint64_t cycle : 23;
    std::uint64_t extraCountdowns : 17;  ///< How many more times a long frame needs `maxCountdown`.
    std::uint64_t openSpans : 24;        ///< 0 for none; else 1 + their clip's `firstSlot` + their frame's index.
  };
  /// The high bits of `slotAndFlags_`. A sprite with any of them set is advanced as a `Player`.
  enum Flag : std::uint32_t {
    Removed = 1U << 24,
    Controlled = 1U << 25,  ///< It was added, started or moved by `seek` since its last step.
    FrameEventsPending = 1U << 26,
    Finished = 1U << 27,
    Released = 1U << 28,
    SpansInterrupted = 1U << 29,
    HasExtra = 1U << 30,  ///< It has extra countdowns or open spans.
  };
  static constexpr std::uint32_t slotMask = Removed - 1;
  /// About 1.5 s. A step this long can be subtracted from any countdown without overflow.
  static constexpr std::int32_t maxCountdown = 1 << 30;

  void allocate(std::size_t capacity);
  void addSlots(ClipId id);
  const ClipSlot& slotOf(std::size_t sprite) const { return slots_[slotAndFlags_[sprite] & slotMask]; }
  Player unpack(std::size_t sprite) const;
  void pack(std::size_t sprite, Player player, bool controlled);
  bool control(std::size_t sprite, Callback<Player&> change);
  void advanceBlock(std::size_t first, std::size_t count, Flicks step, Changes onChange, Events onEvent);
  bool nextFrameWithEvents(std::size_t sprite, Flicks step, Events onEvent);
  bool advanceAsPlayer(std::size_t sprite, Flicks step, Events onEvent);

  const Descriptor* descriptor_ = nullptr;
  std::vector<ClipEntry> clips_;
  std::vector<ClipSlot> slots_;
  std::vector<Pose> plainPoses_;       ///< For each of `slots_`, its pose with no flip or skin.
  std::vector<NextFrame> nextFrames_;  ///< One for each of `slots_`.
  /// The same for steps with an event handler: changes that fire an event have a duration of 0.
  std::vector<NextFrame> nextFramesWithoutEvents_;

  // The next three lists have one entry for each sprite.
  /// Flicks until the frame changes. `Controlled` sprites have `maxCountdown` taken off, so that the next step visits
  /// them.
  std::vector<std::int32_t> countdowns_;
  std::vector<std::uint32_t> slotAndFlags_;
  /// Removed sprites form a free list: each one's entry holds the `lastRemoved_` from before its removal.
  std::vector<Extra> extras_;
  std::size_t size_ = 0;
  std::size_t lastRemoved_ = 0;  ///< That sprite's index plus 1; 0 if there is none to reuse.
  Path path_ = Path::Fastest;
};

}  // namespace flipbook
