// The sprites that the benchmarks of many sprites play.
#pragma once

#include <flipbook/player.hpp>

#include <random>

#include "bench/bench.hpp"

namespace bench {

constexpr std::size_t spriteCount = 1'000'000;

/// Hidden from the optimiser, as a game's would be.
template <class T>
T unknown(T value) {
  const volatile T hidden = value;
  return hidden;
}

/// 64 loops of 4 to 16 frames of 50 to 200 ms, and each sprite's clip and phase. One frame of each has an event.
struct Flock {
  struct Start {
    std::size_t clip = 0;
    flipbook::Flicks phase{};
  };
  flipbook::Descriptor descriptor;
  std::vector<Start> starts;

  Flock() {
    std::mt19937 random(1);
    descriptor.clips.resize(64);
    for (flipbook::Clip& clip : descriptor.clips) {
      clip.frames.resize(4 + random() % 13);
      for (flipbook::Frame& frame : clip.frames) {
        frame.duration = std::chrono::milliseconds(50 + random() % 151);
        frame.sprite = static_cast<int>(descriptor.sprites.size());
        descriptor.sprites.push_back({0, {frame.sprite % 32 * 32, frame.sprite / 32 * 32, 32, 32}, {}, {32, 32}});
      }
      clip.frames[2].events = {"step"};
      clip.prepare();
    }
    starts.resize(spriteCount);
    for (Start& start : starts) {
      start.clip = random() % descriptor.clips.size();
      start.phase = flipbook::Flicks(random() % descriptor.clips[start.clip].schedule.length.count());
    }
  }

  flipbook::Player playerOf(Start start) const {
    flipbook::Player player(descriptor);
    player.play(static_cast<flipbook::ClipId>(start.clip));
    player.seek(start.phase);
    return player;
  }
};

inline const Flock& flock() {
  static const Flock one;
  return one;
}

inline float floatSeconds(flipbook::Flicks time) { return std::chrono::duration<float>(time).count(); }

template <class Tick>
void timeTicks(benchmark::State& state, Tick tick, std::size_t count = spriteCount) {
  tick();
  for ([[maybe_unused]] auto each : state) {
    tick();
    benchmark::ClobberMemory();
  }
  timeEachOf(state, count);
}

/// A row that skipped its work would be the fastest of all.
inline void checkLastSprite(benchmark::State& state, const flipbook::Player& last) {
  flipbook::Player expected = flock().playerOf(flock().starts.back());
  expected.advance(flipbook::fromSeconds(1.0 / 60) * (state.iterations() + 1));
  if (last.time() != expected.time()) state.SkipWithError("a sprite is not where the ticks should have taken it");
}

}  // namespace bench
