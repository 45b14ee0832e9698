// A draw list, beside the pose that a game without layers reads.
#include <flipbook/flipbook.hpp>

#include "bench/bench.hpp"

namespace {

/// A character of one frame, with that many layers, and perhaps a clip in its hand.
flipbook::Descriptor layeredCharacter(int layers, bool holds) {
  flipbook::Descriptor made;
  made.sprites = {{0, {0, 0, 32, 32}}};
  made.clips.resize(1);
  made.clips[0].frames = {{0, std::chrono::milliseconds(100)}};
  made.clips[0].frames[0].points = {{"hand"}};
  made.clips[0].prepare();
  made.layers.assign(layers, {"layer", {{"part", {0}}}, 0});
  if (holds) made.held = {{"hand", flipbook::ClipId{0}}};
  return made;
}

void poseAlone(benchmark::State& state) {
  const flipbook::Descriptor character = layeredCharacter(0, false);
  const flipbook::Player player(character);
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(player.pose());
}

void drawListOf(benchmark::State& state, int layers, bool holds) {
  const flipbook::Descriptor character = layeredCharacter(layers, holds);
  const flipbook::Player player(character);
  const flipbook::Outfit outfit(character);
  if (std::ssize(outfit.drawList(player)) != std::max(layers, 1) + (holds ? 1 : 0))
    return state.SkipWithError("the list lacks an item");
  for ([[maybe_unused]] auto each : state) {
    const flipbook::DrawList list = outfit.drawList(player);
    benchmark::DoNotOptimize(list.begin());
    benchmark::ClobberMemory();
  }
}

BENCHMARK(poseAlone)->Name("draw/pose");
BENCHMARK_CAPTURE(drawListOf, plain, 0, false)->Name("draw/noLayers");
BENCHMARK_CAPTURE(drawListOf, layered, 8, false)->Name("draw/eightLayers");
BENCHMARK_CAPTURE(drawListOf, holding, 8, true)->Name("draw/eightLayersAndHeld");

const std::array drawRatios{bench::Ratio("draw/noLayers", "draw/pose"), bench::Ratio("draw/eightLayers", "draw/pose"),
                            bench::Ratio("draw/eightLayersAndHeld", "draw/pose")};

}  // namespace
