// A tick through flipbook.h and its shared library, beside the same tick in C++: the step, its events and the pose.
#include <flipbook/flipbook.h>
#include <flipbook/flipbook.hpp>

#include "bench/bench.hpp"

namespace {

constexpr int spriteCount = 5000;
constexpr double tickSeconds = 1.0 / 60;
constexpr std::string_view runner = R"({
  "format": "flipbook", "version": 1,
  "images": [{"file": "runner.png", "size": [64, 16]}],
  "sprites": [{"image": 0, "rect": [0, 0, 16, 16]}, {"image": 0, "rect": [16, 0, 16, 16]},
              {"image": 0, "rect": [32, 0, 16, 16]}, {"image": 0, "rect": [48, 0, 16, 16]}],
  "clips": [{"name": "run", "frames": [{"sprite": 0, "ms": 100, "events": ["step"]}, {"sprite": 1, "ms": 100},
                                       {"sprite": 2, "ms": 100}, {"sprite": 3, "ms": 100}]},
            {"name": "idle", "frames": [{"sprite": 0, "ms": 100}]}],
  "machine": {
    "parameters": [{"name": "speed", "type": "number"}],
    "states": [{"name": "idle", "clip": "idle"}, {"name": "run", "clip": "run"}],
    "transitions": [{"to": "run", "when": [["speed", ">", 0]]}, {"to": "idle"}]
  }
})";

/// Spreads the sprites over the cycle, so that they do not all change frame in one tick.
double phaseOf(int sprite) { return sprite * 37 % 400 / 1000.0; }

/// `make` gives a sprite, and `tick` moves one on by some seconds and gives a number that depends on all its work.
template <class Make, class Tick>
void tickAll(benchmark::State& state, Make make, Tick tick) {
  std::vector<decltype(make())> sprites;
  sprites.reserve(spriteCount);
  for (int i = 0; i < spriteCount; ++i) tick(sprites.emplace_back(make()), phaseOf(i));
  for ([[maybe_unused]] const auto iteration : state) {
    int sum = 0;
    for (auto& sprite : sprites) sum += tick(sprite, tickSeconds);
    benchmark::DoNotOptimize(sum);
  }
  bench::timeEachOf(state, spriteCount);
}

template <class Playing>
int stepInCpp(Playing& playing, double seconds) {
  int sum = 0;
  playing.advance(seconds, [&](const flipbook::Event& event) { sum += event.name[0]; });
  const flipbook::Pose pose = playing.pose();
  benchmark::DoNotOptimize(pose);
  return sum + pose.rect.x;
}

template <auto Advance, auto ReadEvent, auto ReadPose>
int stepInC(std::uint64_t handle, double seconds) {
  int sum = 0;
  flipbook_event event;
  flipbook_pose pose;
  Advance(handle, seconds);
  for (int i = 0; ReadEvent(handle, i, &event); ++i) sum += event.name[0];
  ReadPose(handle, &pose);
  return sum + pose.rect.x;
}

void playerInCpp(benchmark::State& state) {
  const flipbook::Loaded loaded = flipbook::parse(runner);
  tickAll(state, [&] { return flipbook::Player(*loaded); }, stepInCpp<flipbook::Player>);
}

void playerInC(benchmark::State& state) {
  const flipbook_descriptor descriptor = flipbook_parse(runner.data(), runner.size());
  if (descriptor == 0) return state.SkipWithError(flipbook_error());
  tickAll(
      state, [&] { return flipbook_player_create(descriptor); },
      stepInC<flipbook_player_advance, flipbook_player_event, flipbook_player_pose>);
  flipbook_descriptor_destroy(descriptor);
}

void machineInCpp(benchmark::State& state) {
  const flipbook::Loaded loaded = flipbook::parse(runner);
  tickAll(
      state, [&] { return flipbook::Machine(*loaded); },
      [](flipbook::Machine& machine, double seconds) {
        machine.set("speed", 1);
        return stepInCpp(machine, seconds);
      });
}

void machineInC(benchmark::State& state) {
  const flipbook_descriptor descriptor = flipbook_parse(runner.data(), runner.size());
  if (descriptor == 0) return state.SkipWithError(flipbook_error());
  tickAll(
      state, [&] { return flipbook_machine_create(descriptor); },
      [](flipbook_machine machine, double seconds) {
        flipbook_machine_set(machine, "speed", 1);
        return stepInC<flipbook_machine_advance, flipbook_machine_event, flipbook_machine_pose>(machine, seconds);
      });
  flipbook_descriptor_destroy(descriptor);
}

BENCHMARK(playerInCpp);
BENCHMARK(playerInC);
BENCHMARK(machineInCpp);
BENCHMARK(machineInC);
const bench::Ratio playerRatio("playerInC", "playerInCpp", 4);
const bench::Ratio machineRatio("machineInC", "machineInCpp", 4);

}  // namespace
