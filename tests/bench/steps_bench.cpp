// Single calls of the runtime: a step of one frame, of a year, a seek, and a machine's tick.
#include <flipbook/flipbook.hpp>

#include "bake/bake.hpp"
#include "bench/bench.hpp"
#include "storage/project_file.hpp"

namespace {

using namespace std::chrono_literals;

const flipbook::Descriptor& loopOfTen() {
  static const flipbook::Descriptor descriptor = [] {
    flipbook::Descriptor made;
    made.clips.resize(1);
    made.clips[0].frames.assign(10, {0, 100ms});
    made.clips[0].prepare();
    return made;
  }();
  return descriptor;
}

void playerStep(benchmark::State& state, flipbook::Flicks step) {
  flipbook::Player player(loopOfTen());
  for ([[maybe_unused]] auto each : state) {
    benchmark::DoNotOptimize(step);
    player.advance(step);
    benchmark::DoNotOptimize(player);
  }
}

void playerSeek(benchmark::State& state) {
  flipbook::Player player(loopOfTen());
  flipbook::Flicks time = 24h * 365;
  for ([[maybe_unused]] auto each : state) {
    player.seek(time += 317ms);
    benchmark::DoNotOptimize(player);
  }
}

/// A game's whole tick: the hero stands, runs, jumps and attacks, and his pose is read.
void heroTick(benchmark::State& state) {
  const auto project = fb::loadProject(fb::Path(FLIPBOOK_SOURCE_DIR) / "samples/platformer/hero.flipbook");
  if (!project) return state.SkipWithError(project.error().cause.c_str());
  const flipbook::Descriptor hero = fb::bake(*project).descriptor;
  const flipbook::ParameterId speed = hero.machine.findParameter("speed");
  const flipbook::ParameterId onGround = hero.machine.findParameter("onGround");
  const flipbook::ParameterId attack = hero.machine.findParameter("attack");
  flipbook::Machine machine(hero);
  if (!machine.set(speed, 0) || !machine.set(onGround, 1) || !machine.fire(attack)) {
    return state.SkipWithError("the sample lacks speed, onGround or attack");
  }
  int tick = 0, events = 0;
  for ([[maybe_unused]] auto each : state) {
    tick = (tick + 1) % 240;
    machine.set(speed, tick >= 60 ? 90 : 0);
    machine.set(onGround, tick < 120 || tick >= 160 ? 1 : 0);
    if (tick == 200) machine.fire(attack);
    machine.face(tick < 120 ? 1 : -1, 0);
    machine.advance(1.0 / 60, [&](const flipbook::Event& /*event*/) { ++events; });
    benchmark::DoNotOptimize(machine.pose());
  }
  benchmark::DoNotOptimize(events);
}

BENCHMARK_CAPTURE(playerStep, frame, 100ms)->Name("step/oneFrame");
BENCHMARK_CAPTURE(playerStep, year, 24h * 365 + 317ms)->Name("step/oneYear");
BENCHMARK(playerSeek)->Name("step/seek");
BENCHMARK(heroTick)->Name("step/machine");

const std::array stepRatios{bench::Ratio("step/oneYear", "step/oneFrame", 3),
                            bench::Ratio("step/seek", "step/oneFrame", 3)};

}  // namespace
