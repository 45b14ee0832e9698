// A tick as a game pays for it: each sprite moves on, and its source rectangle goes into the list to draw.
#include <flipbook/crowd.hpp>
#include <flipbook/machine.hpp>

#include "bench/flock.hpp"

namespace bench {
namespace {

using Rects = std::vector<flipbook::Rect>;

constexpr std::size_t machineCount = 100'000;

void checkLastRect(benchmark::State& state, const Rects& rects, const flipbook::Player& last) {
  const flipbook::Rect wanted = last.pose().rect;
  if (rects.back().x != wanted.x || rects.back().y != wanted.y) state.SkipWithError("a rectangle is out of date");
}

/// `table[first + int(time / frameTime) % n]`, which allows only frames of equal times.
void formula(benchmark::State& state) {
  struct Loop {
    float frameTime = 0;
    int first = 0, frames = 0;
  };
  struct Clock {
    const Loop* loop = nullptr;
    float time = 0;
  };
  Rects table, rects(spriteCount);
  for (const flipbook::Sprite& sprite : flock().descriptor.sprites) table.push_back(sprite.rect);
  std::vector<Loop> loops;
  for (const flipbook::Clip& clip : flock().descriptor.clips) {
    const auto frames = static_cast<int>(clip.frames.size());
    loops.push_back({floatSeconds(clip.schedule.length / frames), clip.frames[0].sprite, frames});
  }
  std::vector<Clock> clocks;
  for (const Flock::Start& start : flock().starts) clocks.push_back({&loops[start.clip], floatSeconds(start.phase)});
  benchmark::DoNotOptimize(rects.data());
  timeTicks(state, [&] {
    const float step = unknown(1.0F / 60);
    flipbook::Rect* rect = rects.data();
    for (Clock& clock : clocks) {
      clock.time += step;
      *rect++ = table[clock.loop->first + (static_cast<int>(clock.time / clock.loop->frameTime) % clock.loop->frames)];
    }
  });
}

void posedCrowd(benchmark::State& state) {
  flipbook::Crowd all(flock().descriptor, spriteCount);
  for (const Flock::Start& start : flock().starts)
    all.seek(*all.add(static_cast<flipbook::ClipId>(start.clip)), start.phase);
  Rects rects(spriteCount);
  timeTicks(state, [&] {
    all.advance(unknown(1.0 / 60), [&](std::size_t sprite) { rects[sprite] = all.pose(sprite).rect; });
  });
  checkLastSprite(state, all.player(spriteCount - 1));
  checkLastRect(state, rects, all.player(spriteCount - 1));
}

void posedPlayers(benchmark::State& state) {
  std::vector<flipbook::Player> all;
  all.reserve(spriteCount);
  for (const Flock::Start& start : flock().starts) all.push_back(flock().playerOf(start));
  Rects rects(spriteCount);
  timeTicks(state, [&] {
    const double step = unknown(1.0 / 60);
    flipbook::Rect* rect = rects.data();
    for (flipbook::Player& player : all) {
      player.advance(step);
      *rect++ = player.pose().rect;
    }
  });
  checkLastSprite(state, all.back());
  checkLastRect(state, rects, all.back());
}

flipbook::Descriptor standingAndRunning() {
  using flipbook::StateId;
  using Op = flipbook::Test::Op;
  flipbook::Descriptor descriptor = flock().descriptor;
  const flipbook::ParameterId speed{0};
  descriptor.machine = {.parameters = {{"speed"}},
                        .states = {{"stand", flipbook::ClipId{0}}, {"run", flipbook::ClipId{1}}},
                        .transitions = {{std::vector{StateId{0}}, StateId{1}, {{speed, Op::Greater, 0}}},
                                        {std::vector{StateId{1}}, StateId{0}, {{speed, Op::LessOrEqual, 0}}}}};
  return descriptor;
}

/// Each stands for about a second, then runs for one, at its own phase. With `drift`, its speed is never the same
/// twice.
void posedMachines(benchmark::State& state, double drift) {
  const flipbook::Descriptor descriptor = standingAndRunning();
  const flipbook::ParameterId speed = descriptor.machine.findParameter("speed");
  std::vector<flipbook::Machine> all(machineCount, flipbook::Machine(descriptor));
  std::vector<unsigned> ticks;
  ticks.reserve(machineCount);
  std::mt19937 random(1);
  for (flipbook::Machine& machine : all) {
    ticks.push_back(random() % 128);
    machine.set(speed, ticks.back() < 64 ? -1 : 1);
    machine.advance(ticks.back() % 64 / 60.0);
  }
  Rects rects(machineCount);
  const auto tick = [&] {
    const double step = unknown(1.0 / 60);
    for (std::size_t i = 0; i < machineCount; ++i) {
      const unsigned phase = ++ticks[i] % 128;
      all[i].set(speed, (phase < 64 ? -1 : 1) + (drift * phase));
      all[i].advance(step);
      rects[i] = all[i].pose().rect;
    }
  };
  timeTicks(state, tick, machineCount);
  if ((all.back().stateName() == "stand") != (ticks.back() % 128 < 64))
    state.SkipWithError("a machine is in the wrong state");
  checkLastRect(state, rects, all.back().player());
}

BENCHMARK(formula)->Name("poses/formula");
BENCHMARK(posedCrowd)->Name("poses/crowd");
BENCHMARK(posedPlayers)->Name("poses/player");
BENCHMARK_CAPTURE(posedMachines, steady, 0)->Name("poses/machine");
BENCHMARK_CAPTURE(posedMachines, drifting, 0.001)->Name("poses/machineWithNewValues");

const std::array poseRatios{
    Ratio("poses/crowd", "poses/formula", 0.6),
    Ratio("poses/player", "poses/formula", 3),
    Ratio("poses/machine", "poses/formula", 12),
    Ratio("poses/machineWithNewValues", "poses/formula"),
};

}  // namespace
}  // namespace bench
