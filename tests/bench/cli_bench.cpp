// The command line on many cells, and the PNG writer beside the stock one.
#include <stb_image_write.h>

#include <sstream>

#include "bench/bench.hpp"
#include "bench/large_art.hpp"
#include "cli/cli.hpp"
#include "image/image_file.hpp"

namespace {

using namespace fb;

void runCommand(const std::vector<std::string>& words) {
  std::istringstream in;
  std::ostringstream said;
  if (runCli(words, in, said, said) != 0) throw std::runtime_error(said.str());
}

void sliceSheet(benchmark::State& state, bool typed) {
  std::vector<std::string> words{"slice", bench::heroSheetFile(100, 100, 48)};
  if (typed) words.insert(words.end(), {"--cell", "48x48"});
  for ([[maybe_unused]] auto each : state) runCommand(words);
}

void newAndPack(const Path& sheet) {
  const Path project = bench::scratchFile("packed.flipbook");
  std::filesystem::remove(project);
  runCommand({"new", sheet, "-o", project});
  runCommand({"export", project, "--pack", "-o", bench::scratchFile("packed.json")});
}

void timeOfPacking(benchmark::State& state, int rows) {
  const Path sheet = bench::heroSheetFile(100, rows, 48);
  for ([[maybe_unused]] auto each : state) newAndPack(sheet);
}

void bytesOfPacking(benchmark::State& state, int rows) {
  const Path sheet = bench::heroSheetFile(100, rows, 48);
  for ([[maybe_unused]] auto each : state) bench::reportBytes(state, bench::peakBytesOf([&] { newAndPack(sheet); }));
}

std::string stockPng(const Bitmap& image) {
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  stbi_write_png_to_func(append, &png, image.width(), image.height(), 4, image.pixels().data(), 0);
  return png;
}

const Bitmap& packedAtlas() {
  static const Bitmap atlas = [] {
    newAndPack(bench::heroSheetFile(100, 10, 48));
    return readImage(bench::scratchFile(flipbook::load(bench::scratchFile("packed.json"))->images.at(0).file)).value();
  }();
  return atlas;
}

void timeOfPng(benchmark::State& state, std::string (*encode)(const Bitmap&)) {
  const Bitmap& atlas = packedAtlas();
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(encode(atlas));
}

void bytesOfPng(benchmark::State& state, std::string (*encode)(const Bitmap&)) {
  for ([[maybe_unused]] auto each : state) bench::reportBytes(state, encode(packedAtlas()).size());
}

BENCHMARK_CAPTURE(sliceSheet, a, true)->Name("slice/typed")->Iterations(1);
BENCHMARK_CAPTURE(sliceSheet, b, false)->Name("slice/detected")->Iterations(1);
BENCHMARK_CAPTURE(timeOfPacking, a, 10)->Name("pack/1000")->Iterations(1);
BENCHMARK_CAPTURE(timeOfPacking, b, 100)->Name("pack/10000")->Iterations(1);
BENCHMARK_CAPTURE(bytesOfPacking, a, 10)->Name("memory/pack1000")->Iterations(1);
BENCHMARK_CAPTURE(bytesOfPacking, b, 100)->Name("memory/pack10000")->Iterations(1);
BENCHMARK_CAPTURE(timeOfPng, a, stockPng)->Name("png/stock");
BENCHMARK_CAPTURE(timeOfPng, b, encodePng)->Name("png/ours");
BENCHMARK_CAPTURE(bytesOfPng, a, stockPng)->Name("png/stockSize")->Iterations(1);
BENCHMARK_CAPTURE(bytesOfPng, b, encodePng)->Name("png/ourSize")->Iterations(1);

const std::array cliRatios{bench::Ratio("slice/detected", "slice/typed", 2),
                           bench::Ratio("pack/10000", "pack/1000", 15),
                           bench::Ratio("memory/pack10000", "memory/pack1000", 15),
                           bench::Ratio("png/ours", "png/stock", 0.5), bench::Ratio("png/ourSize", "png/stockSize", 1)};

}  // namespace
