// The editor on the largest project, beside the sample and beside the bare decoder.
#include <stb_image.h>

#include "bench/bench.hpp"
#include "bench/large_art.hpp"
#include "editor/commands/commands.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "support/stand_in_host.hpp"
#include "support/test_files.hpp"
#include "ui/app.hpp"

namespace {

using namespace fb;
using bench::largeProjectFile;

const Path& heroProjectFile() {
  static const Path file = support::sourceFile("samples/platformer/hero.flipbook");
  return file;
}

const Path& largeImageFile() {
  static const Path file = bench::heroSheetFile(128, 128, 64);
  return file;
}

struct OpenEditor {
  explicit OpenEditor(const Path& file) {
    openFiles(editor, {file});
    if (!editor.hasProject() || editor.isModalOpen()) throw std::runtime_error("the benchmark's file did not open");
  }

  Editor editor{EditorPaths{.settingsFile = bench::scratchFile("settings.json")}};
};

void retimeAFrame(Editor& editor, std::size_t number) {
  editor.edit("Retime", [&](Project& project) {
    project.clips[number % project.clips.size()].edit().motion.frames[0].duration += std::chrono::milliseconds(1);
  });
}

void buildFrames(benchmark::State& state, const Path& (*file)(), WorkspaceId workspace) {
  OpenEditor open(file());
  open.editor.view().workspace = workspace;
  StandInHost host;
  host.keepsText = false;
  App app(open.editor, host);
  const auto frame = [&] { app.frame({1280, 720}, Flicks(std::chrono::seconds(1)) / 60); };
  for (frame(); open.editor.isWorking(); frame()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  for ([[maybe_unused]] auto each : state) frame();
}

void editLarge(benchmark::State& state) {
  OpenEditor open(largeProjectFile());
  std::size_t number = 0;
  for ([[maybe_unused]] auto each : state) retimeAFrame(open.editor, number++);
}

void undoLarge(benchmark::State& state) {
  OpenEditor open(largeProjectFile());
  retimeAFrame(open.editor, 499);
  for ([[maybe_unused]] auto each : state) {
    open.editor.perform(command("edit.undo").run);
    open.editor.perform(command("edit.redo").run);
  }
  bench::timeEachOf(state, 2);
}

template <int Side>
const Path& messyImageFile() {
  static const Path file = bench::messySheetFile(Side);
  return file;
}

void decodeWithStb(benchmark::State& state, const Path& (*image)()) {
  const std::string file = image();
  for ([[maybe_unused]] auto each : state) {
    Size size;
    stbi_image_free(stbi_load(file.c_str(), &size.w, &size.h, nullptr, 4));
  }
}

void openInEditor(benchmark::State& state, const Path& (*file)()) {
  file();
  for ([[maybe_unused]] auto each : state) OpenEditor open(file());
}

void decodedBytes(benchmark::State& state) {
  for ([[maybe_unused]] auto each : state) bench::reportBytes(state, std::size_t{8192} * 8192 * sizeof(Rgba));
}

void peakOfOpening(benchmark::State& state, const Path& (*file)()) {
  file();
  for ([[maybe_unused]] auto each : state)
    bench::reportBytes(state, bench::peakBytesOf([&] { OpenEditor open(file()); }));
}

void bytesOfEdits(benchmark::State& state) {
  OpenEditor open(largeProjectFile());
  const auto edits = [&] {
    for (std::size_t number = 0; number < 1000; ++number) retimeAFrame(open.editor, number);
  };
  for ([[maybe_unused]] auto each : state) bench::reportBytes(state, bench::peakBytesOf(edits));
}

// Opening is slow, so a fixed count spares the runs that only find out how many fit.
BENCHMARK_CAPTURE(buildFrames, a, heroProjectFile, WorkspaceId::Animate)->Name("editor/sampleFrame")->Iterations(500);
BENCHMARK_CAPTURE(buildFrames, b, largeProjectFile, WorkspaceId::Animate)->Name("editor/largeFrame")->Iterations(500);
BENCHMARK_CAPTURE(buildFrames, c, heroProjectFile, WorkspaceId::States)
    ->Name("editor/sampleStatesFrame")
    ->Iterations(500);
BENCHMARK_CAPTURE(buildFrames, d, largeProjectFile, WorkspaceId::States)
    ->Name("editor/largeStatesFrame")
    ->Iterations(500);
BENCHMARK(editLarge)->Name("editor/edit")->Iterations(500);
BENCHMARK(undoLarge)->Name("editor/undo")->Iterations(500);
BENCHMARK_CAPTURE(decodeWithStb, a, largeImageFile)->Name("open/stbImage")->Iterations(1);
BENCHMARK_CAPTURE(openInEditor, a, largeProjectFile)->Name("open/project")->Iterations(1)->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(openInEditor, b, largeImageFile)
    ->Name("open/imageWithDetection")
    ->Iterations(1)
    ->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(decodeWithStb, b, messyImageFile<4096>)->Name("open/stbMessyImage")->Iterations(1);
BENCHMARK_CAPTURE(openInEditor, c, messyImageFile<4096>)
    ->Name("open/messyImage")
    ->Iterations(1)
    ->MeasureProcessCPUTime();
BENCHMARK_CAPTURE(openInEditor, d, messyImageFile<1024>)
    ->Name("open/ordinaryMessyImage")
    ->Iterations(1)
    ->MeasureProcessCPUTime();
BENCHMARK(decodedBytes)->Name("memory/decodedImage")->Iterations(1);
BENCHMARK_CAPTURE(peakOfOpening, a, largeProjectFile)->Name("memory/openProject")->Iterations(1);
BENCHMARK_CAPTURE(peakOfOpening, b, largeImageFile)->Name("memory/openImage")->Iterations(1);
BENCHMARK(bytesOfEdits)->Name("memory/1000Edits")->Iterations(1);

const std::array editorRatios{bench::Ratio("editor/largeFrame", "editor/sampleFrame", 2),
                              bench::Ratio("editor/largeStatesFrame", "editor/sampleStatesFrame", 2),
                              bench::Ratio("editor/edit", "editor/largeFrame", 4),
                              bench::Ratio("editor/undo", "editor/largeFrame", 4),
                              bench::Ratio("open/project", "open/stbImage", 1.5),
                              bench::Ratio("open/imageWithDetection", "open/stbImage", 1.5),
                              bench::Ratio("open/messyImage", "open/stbMessyImage", 2),
                              bench::Ratio("memory/openProject", "memory/decodedImage", 3),
                              bench::Ratio("memory/openImage", "memory/decodedImage", 3),
                              bench::Ratio("memory/1000Edits", "memory/decodedImage", 50e6 / (8192.0 * 8192 * 4))};

}  // namespace
