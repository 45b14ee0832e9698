// One tick of a million sprites, by the runtime and by the designs that games commonly use. Times are for one sprite.
#include <flipbook/crowd.hpp>

#include "bench/flock.hpp"

namespace bench {
namespace {

using flipbook::ClipId;
using flipbook::Crowd;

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
    Ratio("sprites/player", "sprites/floatTimer", 1.5),     Ratio("sprites/crowd", "sprites/floatTimer", 1.0 / 5),
    Ratio("sprites/crowd", "sprites/timeDivided", 1.0 / 3), Ratio("sprites/crowd", "sprites/eightBytes", 3),
    Ratio("sprites/crowdPortable", "sprites/floatTimer"),   Ratio("sprites/crowdWithEvents", "sprites/floatTimer"),
};

}  // namespace
}  // namespace bench
