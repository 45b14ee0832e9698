// Each way of reading and slicing art stops at whichever call of its progress says so.
#include <fmt/format.h>

#include "edits/cell_edits.hpp"
#include "import/import.hpp"
#include "import/sheet_loading.hpp"
#include "support/source_fixture.hpp"
#include "support/test_cancelling.hpp"
#include "support/test_projects.hpp"

namespace {

using support::cancelAtEveryCall;
using support::finished;
using support::longestSilence;

class CancelledImport : public support::SourceFixture {
 protected:
  static std::vector<double> importing(const std::vector<fb::Path>& files) {
    return cancelAtEveryCall(
        [&](const fb::Progress& progress) { return finished(fb::importFiles(files, {}, progress)); });
  }

  /// A file with enough pixels for several checkpoints, for each extension that can be imported.
  std::map<std::string_view, std::string> exampleFiles() const {
    namespace ase = support::ase;
    const std::string pixels(std::size_t{4} * 120 * 120, 'x');
    std::vector<ase::Frame> frames(30, {{ase::cel({}, {120, 120}, pixels)}});
    frames[0].chunks.insert(frames[0].chunks.begin(), ase::layer());
    const std::string aseprite = ase::file({{120, 120}}, frames);
    support::writeSheet(folder / "a.png", support::figureSheet(1, 1, 1200));
    return {{".aseprite", aseprite},
            {".ase", aseprite},
            {".gif", support::gif::file({300, 300}, std::vector<support::gif::Image>(30, {"RG/BW"}))},
            {".json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 600, "h": 600}}]})"},
            {".xml", R"(<TextureAtlas><SubTexture name="a" x="0" y="0" width="600" height="600"/></TextureAtlas>)"},
            {".atlas", "a.png\nsize: 1200, 1200\nwalk\nbounds: 0, 0, 600, 600\n"}};
  }
};

TEST_F(CancelledImport, EveryFormat) {
  const auto examples = exampleFiles();
  for (const fb::SourceFormat& format : fb::sourceFormats()) {
    SCOPED_TRACE(format.extension);
    ASSERT_TRUE(examples.contains(format.extension)) << "A new format needs a file in exampleFiles(), in this test.";
    const fb::Path file = write(fmt::format("a{}", format.extension), examples.at(format.extension));
    const auto fractions =
        cancelAtEveryCall([&](const fb::Progress& progress) { return finished(fb::readPicture(file, progress)); });
    EXPECT_LT(longestSilence(fractions), 0.4) << "A reader calls reportDone as it goes; see base/cancellation.hpp.";
  }
}

TEST_F(CancelledImport, EveryFormatIsInTheManual) {
  const std::string manual = support::readText(support::sourceFile("docs/importing.md"));
  for (const fb::SourceFormat& format : fb::sourceFormats()) {
    EXPECT_TRUE(manual.contains(fmt::format("`{}`", format.extension)))
        << "The table in docs/importing.md needs a row for " << format.extension;
  }
}

TEST_F(CancelledImport, ASheet) {
  const fb::Path file = support::writeSheet(folder / "sheet.png", support::figureSheet(18, 16, 64));
  EXPECT_LT(longestSilence(importing({file})), 0.3);
}

TEST_F(CancelledImport, LooseFrames) {
  for (int i = 0; i < 150; ++i) drawImage(fmt::format("frames/run_{}.png", i), "RG/B.");
  EXPECT_LT(longestSilence(importing({folder / "frames"})), 0.3);
}

TEST_F(CancelledImport, ALongAtlasText) {
  const fb::Path file = write("a.json", std::string(500'000, ' ') + R"({"frames": []})");
  int calls = 0;
  EXPECT_FALSE(finished(fb::readSource(file, [&](double) { return ++calls < 9; })));
}

TEST_F(CancelledImport, ABackgroundColourAndASkin) {
  const fb::Sheet sheet{.image = support::writeSheet(folder / "a.png", support::figureSheet(16, 16, 64)),
                        .background = fb::Rgba{1, 2, 3, 255}};
  const auto loading =
      cancelAtEveryCall([&](const fb::Progress& progress) { return finished(fb::loadSheetPixels(sheet, progress)); });
  EXPECT_GE(loading.size(), 5U);
  const fb::BitmapRef pixels = fb::loadSheetPixels(sheet).value();
  const fb::Skin skin{.swaps = {{support::colourOf('W'), support::colourOf('R')}}};
  const auto swapping = cancelAtEveryCall(
      [&](const fb::Progress& progress) { return finished(fb::skinnedPixels(skin, sheet, pixels, progress)); });
  EXPECT_GE(swapping.size(), 8U);
}

TEST_F(CancelledImport, Detection) {
  const support::Drawn art(support::figureSheet(16, 16, 64), 64);
  const fb::Bitmap& pixels = *art.pixels.at(art.sheet);
  const auto cells = cancelAtEveryCall([&](const fb::Progress& progress) {
    return fb::detectCells(pixels, "", progress).slicings.at(0).grid != fb::Grid{pixels.size()};
  });
  EXPECT_LT(longestSilence(cells), 0.35);
  const auto islands =
      cancelAtEveryCall([&](const fb::Progress& progress) { return !fb::findIslands(pixels, progress).empty(); });
  EXPECT_LT(longestSilence(islands), 0.35);
  cancelAtEveryCall([&](const fb::Progress& progress) {
    fb::Project project = art.project;
    const bool found = !fb::detectRegion(project, art.sheet, {0, 0, 512, 512}, pixels, progress).empty();
    EXPECT_EQ(project != art.project, found);
    return found;
  });
}

}  // namespace
