#include "bench/large_art.hpp"

#include <fmt/format.h>
#include <malloc.h>

#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/graph_layout.hpp"
#include "image/image_file.hpp"
#include "import/sheet_loading.hpp"
#include "storage/project_file.hpp"
#include "support/pixel_font.hpp"
#include "support/test_files.hpp"

namespace bench {
namespace {

using namespace fb;

std::size_t statusBytes(std::string_view field) {
  const std::string status = support::readText("/proc/self/status");
  return std::stoul(status.substr(status.find(field) + field.size())) * 1024;
}

/// Each state leads to the next, and to one further on.
Machine chainOfStates(const Project& project, int count) {
  Machine machine{.parameters = {{.id = ParameterId{1}, .name = "step"}}, .start = StateId{1}};
  for (int i = 1; i <= count; ++i) {
    machine.states.push_back({.id = StateId{i},
                              .name = project.clips[i]->name,
                              .clip = project.clips[i]->id,
                              .at = {270 * (1 + (i - 1) / 20), 70 * ((i - 1) % 20)}});
    for (const int ahead : {1, 20}) {
      machine.transitions.push_back({.id = static_cast<TransitionId>(machine.transitions.size() + 1),
                                     .from = {StateId{i}},
                                     .to = StateId{((i - 1 + ahead) % count) + 1},
                                     .when = {{.parameter = ParameterId{1}, .value = 1.0 * (i + ahead)}}});
    }
  }
  return machine;
}

}  // namespace

Path scratchFile(const std::string& name) {
  static const support::TempFolder folder;
  return folder / name;
}

Bitmap heroSheet(int columns, int rows, int cell) {
  const Project hero = loadProject(support::sourceFile("samples/platformer/hero.flipbook")).value();
  const Sheet& source = *hero.sheets.front();
  const BitmapRef pixels = loadSheetPixels(source).value();
  const std::vector<CellKey> drawings = inkedCells(source, *pixels);
  Bitmap sheet({columns * cell, rows * cell});
  for (int number = 0; number < columns * rows; ++number) {
    const Rect from = *cellRect(source, drawings[number % drawings.size()]);
    const int tint = number / static_cast<int>(drawings.size());
    Bitmap drawing = pixels->cropped(from);
    for (Rgba& pixel : drawing.pixels()) {
      if (pixel.a > 0) pixel.r ^= tint % 32, pixel.b ^= tint / 32;
    }
    sheet.paste(drawing, drawing.bounds(),
                {(number % columns * cell) + ((cell - from.w) / 2), (number / columns * cell) + cell - from.h});
  }
  return sheet;
}

Path heroSheetFile(int columns, int rows, int cell) {
  Path file = scratchFile(fmt::format("heroes of {} by {}.png", columns, rows));
  if (!exists(file)) support::writeText(file, encodePng(heroSheet(columns, rows, cell)));
  return file;
}

Path messySheetFile(int side) {
  Path file = scratchFile(fmt::format("messy heroes of {}.png", side));
  if (exists(file)) return file;
  constexpr int banner = 20;
  Bitmap sheet({side, side});
  sheet.fill({0, 0, side, banner}, {20, 20, 30, 255});
  support::writeInPixels(sheet, "heroes free for any game", {4, 4}, {255, 255, 255, 255}, 2);
  int top = banner;
  for (const int cell : {96, 72, 120}) {
    const Bitmap grid = heroSheet(side / cell, (side - banner) / 3 / cell, cell);
    sheet.paste(grid, grid.bounds(), {0, top});
    top += grid.height();
  }
  support::writeText(file, encodePng(sheet));
  return file;
}

const Path& largeProjectFile() {
  static const Path file = [] {
    Project project;
    const SheetId sheet =
        addSheet(project, {.image = heroSheetFile(128, 128, 64), .size = {8192, 8192}, .grid = Grid{.cell = {64, 64}}});
    for (int clip = 0; clip < 500; ++clip) {
      std::vector<CellRef> cells;
      for (int i = clip * 20; i < (clip + 1) * 20; ++i) cells.push_back({sheet, {i / 128, i % 128}});
      addClip(project, fmt::format("clip {}", clip), cells);
    }
    project.machine = chainOfStates(project, 100);
    saveProject(withDrawings(project, loadReadablePixels(project)), scratchFile("large.flipbook")).value();
    return scratchFile("large.flipbook");
  }();
  return file;
}

std::size_t peakBytesOf(const std::function<void()>& work) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";  // Forgets the peak so far.
  const std::size_t before = statusBytes("VmRSS:");
  work();
  return statusBytes("VmHWM:") - before;
}

}  // namespace bench
