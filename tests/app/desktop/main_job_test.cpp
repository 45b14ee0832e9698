#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/desktop/real_window.hpp"
#include "cli/cli.hpp"
#include "storage/project_file.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

using support::RealWindow;
using testing::ElementsAre;

void typeAndEnter(RealWindow& window, const std::string& text) {
  window.type(text);
  window.key("Return");
}

/// What the exported clip shows in the middle of each of its frames.
std::vector<nlohmann::json> playedFrames(const Path& descriptor, const std::string& clip) {
  const flipbook::Loaded loaded = flipbook::load(descriptor);
  std::string script = nlohmann::json{{"play", clip}}.dump() + '\n';
  double before = 0;
  for (const flipbook::Frame& frame : loaded->clip(loaded->findClip(clip))->frames) {
    const double half = flipbook::toMilliseconds(frame.duration) / 2;
    script += nlohmann::json{{"advance", std::exchange(before, half) + half}}.dump() + '\n';
  }
  std::istringstream in(script);
  std::stringstream out;
  EXPECT_EQ(runCli({"play", descriptor.string()}, in, out, std::cerr), 0);
  std::vector<nlohmann::json> lines;
  for (std::string line; std::getline(out, line);) lines.push_back(nlohmann::json::parse(line));
  return lines;
}

/// Whether each opaque pixel of the frame that `play` printed is on screen, in its place in the preview.
bool previewShows(RealWindow& window, const nlohmann::json& line, const Bitmap& image) {
  const Rect source{line["rect"][0], line["rect"][1], line["rect"][2], line["rect"][3]};
  const Rect shown = window.landmark("preview/pose");
  const Rect pivot = window.landmark("preview/pivot");
  const Bitmap screen = window.screenshot();
  int compared = 0;
  for (int y = 0; y < source.h; ++y) {
    for (int x = 0; x < source.w; ++x) {
      const Rgba expected = image.at(source.x + (line["flipX"] ? source.w - 1 - x : x), source.y + y);
      const Point at{shown.x + (((2 * x) + 1) * shown.w / (2 * source.w)),
                     shown.y + (((2 * y) + 1) * shown.h / (2 * source.h))};
      if (expected.a < 255 || contains(pivot, at)) continue;
      if (screen.at(at.x, at.y) != expected) return false;
      ++compared;
    }
  }
  return compared > 0;
}

void expectPreviewMatchesExport(RealWindow& window, const Path& descriptor, const std::string& clip) {
  const Bitmap image = *readImage(descriptor.parent_path() / flipbook::load(descriptor)->images.at(0).file);
  window.click("clip/" + clip);
  window.key("Home");
  for (const nlohmann::json& line : playedFrames(descriptor, clip)) {
    EXPECT_TRUE(RealWindow::waitUntil([&] { return previewShows(window, line, image); })) << line;
    window.key("Right");
  }
}

/// The sheet has at least four columns and two rows of square cells.
void doTheMainJob(const Path& sheet, int cell) {
  const support::TempFolder folder;
  RealWindow window;
  window.key("ctrl+o");
  window.chooseFile(sheet);
  for (const char* side : {"field/Cell W", "field/Cell H"}) {
    window.click(side);
    typeAndEnter(window, std::to_string(cell));
  }
  const Size size = *readImageSize(sheet);
  const auto cellAt = [&](int column, int row) {
    return window.at("sheet/image", (column + 0.5) * cell / size.w, (row + 0.5) * cell / size.h);
  };
  window.drag(cellAt(0, 0), cellAt(3, 0));
  window.key("n");
  typeAndEnter(window, "run_right");
  window.key("m");
  for (const int column : {0, 2, 1}) window.click(cellAt(column, 1));
  window.key("n");
  typeAndEnter(window, "die");
  window.key("l");
  window.drag(window.at("frame/0", 0.98), window.at("frame/1", 0.98));
  window.drag(window.at("frame/2"), window.at("frame/0", 0.1));

  window.key("ctrl+s");
  window.chooseFile(folder / "hero");
  window.key("ctrl+w");
  window.click("recent/hero.flipbook");
  window.key("ctrl+e");
  typeAndEnter(window, support::asEditorSpells(folder / "game/hero"));
  const Path descriptor = folder / "game/hero.json";
  ASSERT_TRUE(RealWindow::waitUntil([&] { return exists(descriptor); }));

  const Project saved = *loadProject(folder / "hero.flipbook");
  std::vector<std::pair<int, double>> frames;
  for (const Frame& frame : saved.findClip("die")->motion.frames) {
    frames.emplace_back(frame.cell.key.column, flipbook::toMilliseconds(frame.duration));
  }
  EXPECT_THAT(frames, ElementsAre(std::pair(1, 100), std::pair(0, 200), std::pair(2, 100)));
  EXPECT_EQ(saved.findClip("die")->motion.repeat, 1);
  EXPECT_TRUE(playedFrames(descriptor, "run_left").at(0)["flipX"]);
  for (const char* clip : {"run_right", "run_left", "die"}) expectPreviewMatchesExport(window, descriptor, clip);
}

TEST(MainJob, GoesFromASheetToAnExportThatPlaysAsPreviewed) {
  doTheMainJob(support::sourceFile("samples/platformer/hero.png"), 48);
}

TEST(MainJob, WorksOnASheetOfARealGame) {
  SKIP_WITHOUT_SHARED("corpus");
  doTheMainJob(support::sharedFile("corpus/sheets/manaworld/zombie.png"), 64);
}

TEST(MainJob, TheFirstScreenHasTheSamples) {
  RealWindow window;
  window.click("sample/Platformer");
  EXPECT_GT(window.landmark("clip/attack").w, 0);
}

TEST(Window, KeepsItsPictureWhenANameNeedsNewLetters) {
  const support::TempFolder folder;
  std::filesystem::copy(support::sourceFile("samples/platformer"), folder.path());
  RealWindow window({.files = {(folder / "hero.flipbook").string()}});
  window.key("F1");  // A fuller frame than those that follow.
  window.landmark("button/Close");
  window.key("Escape");
  Project project = *loadProject(folder / "hero.flipbook");
  project.clips[1].edit().name = "бег";
  ASSERT_TRUE(saveProject(project, folder / "hero.flipbook"));
  window.click("clip/бег");
  const Point button = window.at("command/file.export", 0.05);
  const Bitmap screen = window.screenshot();
  EXPECT_NE(screen.at(button.x, button.y), screen.at(2, 2));
}

TEST(Window, SleepsWhenPaused) {
  RealWindow window({.files = {support::sourceFile("samples/platformer/hero.flipbook").string()}});
  window.key("space");
  window.landmark("preview/pose");
  std::this_thread::sleep_for(std::chrono::seconds(2));
  const Bitmap before = window.screenshot();
  const double used = window.cpuSeconds();
  std::this_thread::sleep_for(std::chrono::seconds(3));
  const double share = (window.cpuSeconds() - used) / 3;
  RecordProperty("shareOfACore", std::to_string(share));
  EXPECT_LT(share, 0.02);
  EXPECT_TRUE(std::ranges::equal(before.pixels(), window.screenshot().pixels()));
}

}  // namespace
}  // namespace fb
