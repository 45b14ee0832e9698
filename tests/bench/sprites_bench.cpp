// One tick of a million sprites, by the runtime and by the designs that games commonly use. Times are for one sprite.
#include <flipbook/crowd.hpp>

#include <random>

#include "bench/bench.hpp"

namespace {

using flipbook::ClipId;
using flipbook::Crowd;
using flipbook::Flicks;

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
    Flicks phase{};
  };
  flipbook::Descriptor descriptor;
  std::vector<Start> starts;

  Flock() {
    std::mt19937 random(1);
    descriptor.sprites.resize(1);
    descriptor.clips.resize(64);
    for (flipbook::Clip& clip : descriptor.clips) {
      clip.frames.resize(4 + random() % 13);
      for (flipbook::Frame& frame : clip.frames) frame.duration = std::chrono::milliseconds(50 + random() % 151);
      clip.frames[2].events = {"step"};
      clip.prepare();
    }
    starts.resize(spriteCount);
    for (Start& start : starts) {
      start.clip = random() % descriptor.clips.size();
      start.phase = Flicks(random() % descriptor.clips[start.clip].schedule.length.count());
    }
  }

  flipbook::Player playerOf(Start start) const {
    flipbook::Player player(descriptor);
    player.play(static_cast<ClipId>(start.clip));
    player.seek(start.phase);
    return player;
  }
};

const Flock& flock() {
  static const Flock one;
  return one;
}

float floatSeconds(Flicks time) { return std::chrono::duration<float>(time).count(); }

template <class Tick>
void timeTicks(benchmark::State& state, Tick tick) {
  tick();
  for ([[maybe_unused]] auto each : state) {
    tick();
    benchmark::ClobberMemory();
  }
  bench::timeEachOf(state, spriteCount);
}

/// A row that skipped its work would be the fastest of all.
void checkLastSprite(benchmark::State& state, const flipbook::Player& last) {
  flipbook::Player expected = flock().playerOf(flock().starts.back());
  expected.advance(flipbook::fromSeconds(1.0 / 60) * (state.iterations() + 1));
  if (last.time() != expected.time()) state.SkipWithError("a sprite is not where the ticks should have taken it");
}

void floatTimers(benchmark::State& state) {
  struct Timer {
    const std::vector<float>* durations = nullptr;
    float time = 0;
    unsigned frame = 0;
  };
  std::vector<std::vector<float>> clips;
  for (const flipbook::Clip& clip : flock().descriptor.clips) {
    clips.emplace_back();
    for (const flipbook::Frame& frame : clip.frames) clips.back().push_back(floatSeconds(frame.duration));
  }
  std::vector<Timer> timers;
  for (const Flock::Start& start : flock().starts) {
    const flipbook::Player player = flock().playerOf(start);
    timers.push_back({&clips[start.clip], floatSeconds(player.timeInFrame()), static_cast<unsigned>(player.frame())});
  }
  benchmark::DoNotOptimize(timers.data());
  timeTicks(state, [&] {
    const float step = unknown(1.0F / 60);
    for (Timer& timer : timers) {
      const std::vector<float>& durations = *timer.durations;
      timer.time += step;
      while (timer.time >= durations[timer.frame]) {
        timer.time -= durations[timer.frame];
        if (++timer.frame == durations.size()) timer.frame = 0;
      }
    }
  });
}

/// `int(time / frameTime) % n`, which allows only frames of equal times.
void timeDivided(benchmark::State& state) {
  struct Loop {
    float frameTime = 0;
    int frames = 0;
  };
  struct Clock {
    const Loop* loop = nullptr;
    float time = 0;
    int frame = 0;
  };
  std::vector<Loop> loops;
  for (const flipbook::Clip& clip : flock().descriptor.clips) {
    const auto frames = static_cast<int>(clip.frames.size());
    loops.push_back({floatSeconds(clip.schedule.length / frames), frames});
  }
  std::vector<Clock> clocks;
  for (const Flock::Start& start : flock().starts) clocks.push_back({&loops[start.clip], floatSeconds(start.phase)});
  benchmark::DoNotOptimize(clocks.data());
  timeTicks(state, [&] {
    const float step = unknown(1.0F / 60);
    for (Clock& clock : clocks) {
      clock.time += step;
      clock.frame = static_cast<int>(clock.time / clock.loop->frameTime) % clock.loop->frames;
    }
  });
}

/// The floor: no animation, only the memory traffic.
void eightBytes(benchmark::State& state) {
  std::vector<std::uint64_t> values(spriteCount);
  benchmark::DoNotOptimize(values.data());
  timeTicks(state, [&] {
    const auto step = unknown<std::uint64_t>(1);
    for (std::uint64_t& value : values) value += step;
  });
}

void players(benchmark::State& state) {
  std::vector<flipbook::Player> all;
  all.reserve(spriteCount);
  for (const Flock::Start& start : flock().starts) all.push_back(flock().playerOf(start));
  timeTicks(state, [&] {
    const double step = unknown(1.0 / 60);
    for (flipbook::Player& player : all) player.advance(step);
  });
  checkLastSprite(state, all.back());
}

/// The game's part is to note each change, or event, in a counter.
void crowd(benchmark::State& state, Crowd::Path path, bool hearsEvents) {
  Crowd all(flock().descriptor, spriteCount, path);
  for (const Flock::Start& start : flock().starts) all.seek(*all.add(static_cast<ClipId>(start.clip)), start.phase);
  std::size_t noted = 0;
  const auto onEvent = [&](std::size_t sprite, const flipbook::Event& /*event*/) { noted += sprite; };
  timeTicks(state, [&] {
    all.advance(
        unknown(1.0 / 60), [&](std::size_t sprite) { noted += sprite; },
        hearsEvents ? Crowd::Events(onEvent) : Crowd::Events());
  });
  benchmark::DoNotOptimize(noted);
  checkLastSprite(state, all.player(spriteCount - 1));
}

BENCHMARK(floatTimers)->Name("sprites/floatTimer");
BENCHMARK(timeDivided)->Name("sprites/timeDivided");
BENCHMARK(eightBytes)->Name("sprites/eightBytes");
BENCHMARK(players)->Name("sprites/player");
BENCHMARK_CAPTURE(crowd, fastest, Crowd::Path::Fastest, false)->Name("sprites/crowd");
BENCHMARK_CAPTURE(crowd, portable, Crowd::Path::Portable, false)->Name("sprites/crowdPortable");
BENCHMARK_CAPTURE(crowd, events, Crowd::Path::Fastest, true)->Name("sprites/crowdWithEvents");

const std::array spriteRatios{
    bench::Ratio("sprites/player", "sprites/floatTimer", 1.5),
    bench::Ratio("sprites/crowd", "sprites/floatTimer", 1.0 / 5),
    bench::Ratio("sprites/crowd", "sprites/timeDivided", 1.0 / 3),
    bench::Ratio("sprites/crowd", "sprites/eightBytes", 3),
    bench::Ratio("sprites/crowdPortable", "sprites/floatTimer"),
    bench::Ratio("sprites/crowdWithEvents", "sprites/floatTimer"),
};

}  // namespace
