// Very many playheads on one descriptor, at 16 bytes each. They show what `Player`s would.
//
//   flipbook::Crowd crowd(*birds, 1'000'000);
//   const std::size_t bird = *crowd.add(birds->findClip("fly"));
//   crowd.advance(seconds, [&](std::size_t sprite) { quads[sprite] = quadOf(crowd.pose(sprite)); });
#pragma once

#include <flipbook/player.hpp>

namespace flipbook {

/// Refers to any `void(std::size_t sprite)` callable, for the length of one call.
class CrowdChanges {
 public:
  CrowdChanges() = default;
  // NOLINTNEXTLINE(modernize-use-constraints): games may be on C++17.
  template <class F, class = std::enable_if_t<!std::is_same_v<std::decay_t<F>, CrowdChanges>>>
  CrowdChanges(F&& callable)
      : callable_(const_cast<void*>(static_cast<const void*>(&callable))),
        call_([](void* f, std::size_t first, const std::uint16_t* offsets, std::size_t count) {
          for (std::size_t i = 0; i < count; ++i) (*static_cast<std::remove_reference_t<F>*>(f))(first + offsets[i]);
        }) {}

 private:
  friend class Crowd;
  void* callable_ = nullptr;
  void (*call_)(void*, std::size_t, const std::uint16_t*, std::size_t) = nullptr;  // Many at a time, so it can inline.
};

/// A sprite is an index, which stays the same until it is removed. The descriptor must outlive the crowd, unchanged.
class Crowd {
 public:
  /// Gets each sprite that shows another frame, or was added, started or sought since its last step.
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

  /// The new sprite, which may take a removed one's index. None if the crowd is full or the clip unknown.
  std::optional<std::size_t> add(ClipId clip);
  /// The handler gets the ends of the sprite's spans.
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
  /// Ranges that do not overlap may run on several threads at once. Their handlers must keep to their own range, and
  /// neither add nor remove.
  void advance(Range range, Flicks step, Changes onChange = {}, Events onEvent = {});

  Pose pose(std::size_t sprite, bool flipX = false, bool flipY = false, SkinId skin = SkinId::None) const;
  ClipId clip(std::size_t sprite) const { return contains(sprite) ? placeOf(sprite).clip : ClipId::None; }
  int frame(std::size_t sprite) const { return contains(sprite) ? placeOf(sprite).frame : 0; }
  /// A copy of the sprite's playhead, to read or to carry on with alone.
  Player player(std::size_t sprite) const;

  bool contains(std::size_t sprite) const { return sprite < size_ && (words_[sprite] & Removed) == 0; }
  std::size_t size() const { return size_; }  ///< One more than the highest index that has been used.
  std::size_t capacity() const { return words_.size(); }

 private:
  /// One slot of one clip's schedule. The places of all clips are numbered in a row.
  struct Place {
    ClipId clip = ClipId::None;
    int frame = 0;
  };
  /// The way on from a place where there is nothing to do but go. Elsewhere it lasts 0, so a `Player` takes over.
  struct Hop {
    std::uint32_t place = 0;
    std::int32_t lasts = 0;
  };
  struct ClipEntry {
    std::uint32_t firstPlace = 0, hash = 0;
  };
  /// What only a `Player` needs.
  struct Rest {
    std::uint64_t cycle : 23;
    std::uint64_t laps : 17;   // Further countdowns that a long frame lasts.
    std::uint64_t spans : 24;  // From 1: the first place of the open spans' clip, plus their frame.
  };
  /// A sprite's word is its place and these. Any of them rules out a hop.
  enum Flag : std::uint32_t {
    Removed = 1U << 24,
    Touched = 1U << 25,  // Controlled since its last step.
    Entering = 1U << 26,
    Finished = 1U << 27,
    Released = 1U << 28,
    Interrupted = 1U << 29,
    HasRest = 1U << 30,  // It has laps or spans.
  };
  static constexpr std::uint32_t placeMask = Removed - 1;
  /// The longest countdown, 1.5 s. A step as long can be taken from it without overflow.
  static constexpr std::int32_t lap = 1 << 30;

  void build(std::size_t capacity);
  void addPlaces(ClipId id);
  const Place& placeOf(std::size_t sprite) const { return places_[words_[sprite] & placeMask]; }
  Player unpack(std::size_t sprite) const;
  void pack(std::size_t sprite, Player player, bool touched);
  bool control(std::size_t sprite, Callback<Player&> change);
  void advanceBlock(std::size_t first, std::size_t count, Flicks step, Changes onChange, Events onEvent);
  bool hopAloud(std::size_t sprite, Flicks step, Events onEvent);
  bool advanceAlone(std::size_t sprite, Flicks step, Events onEvent);

  const Descriptor* descriptor_ = nullptr;
  std::vector<ClipEntry> clips_;
  std::vector<Place> places_;
  std::vector<Hop> silentHops_, heardHops_;  // Without and with a handler of events.
  std::vector<std::int32_t> countdowns_;     // Flicks to the next frame or lap; less one lap while `Touched`.
  std::vector<std::uint32_t> words_;
  std::vector<Rest> rests_;  // Of a removed sprite, the one removed before it.
  std::size_t size_ = 0;
  std::size_t lastRemoved_ = 0;  // From 1.
  Path path_ = Path::Fastest;
};

}  // namespace flipbook
