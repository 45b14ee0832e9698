// Files as other tools really wrote them.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "import/formats/source_formats.hpp"
#include "support/source_fixture.hpp"

namespace {

using testing::ElementsAre;

class Corpus : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_SHARED("corpus/formats"); }

  static fb::Path at(const std::string& name) { return support::sharedFile("corpus/formats/" + name); }
  static fb::Source open(const std::string& name) { return fb::readSource(at(name)).value(); }
  static fb::Bitmap image(const std::string& name) { return fb::readImage(at(name)).value(); }
  static fb::Bitmap frame(const fb::Source& source, std::size_t number) {
    return source.pixels.cropped(source.cells.at(number).rect);
  }
  static fb::Bitmap frame(const fb::Source& source, const std::string& name) {
    const auto& frames = source.outline.frames;
    return frame(source, std::ranges::find(frames, name, &fb::SourceFrame::name) - frames.begin());
  }
  static bool same(const fb::Bitmap& a, const fb::Bitmap& b) {
    return a.size() == b.size() &&
           std::ranges::equal(a.pixels(), b.pixels(), [](fb::Rgba p, fb::Rgba q) { return p == q || p.a + q.a == 0; });
  }
};

TEST_F(Corpus, EveryFileOpensWithTheFramesAndTagsThatItsIndexLists) {
  int sources = 0, images = 0;
  for (const auto& entry : nlohmann::json::parse(support::readText(at("index.json")))) {
    for (const std::string name : entry["files"]) {
      SCOPED_TRACE(name);
      if (!fb::isSourceFile(name)) {
        EXPECT_TRUE(fb::readImage(at(name)));
        ++images;
        continue;
      }
      const auto source = fb::readSource(at(name));
      ASSERT_TRUE(source) << describe(source.error());
      ++sources;
      if (!entry.contains("info")) continue;
      EXPECT_EQ(source->cells.size(), entry["info"]["frames"].get<std::size_t>());
      const auto tags = entry["info"].value("tags", nlohmann::json(0));
      if (const std::size_t count = tags.is_array() ? tags.size() : tags.get<std::size_t>()) {
        EXPECT_EQ(source->outline.tags.size(), count);
      }
    }
  }
  EXPECT_GT(sources, 0);
  EXPECT_GT(images, 0);
}

TEST_F(Corpus, AsepriteFilesMatchAsepritesOwnExports) {
  const auto layers = open("aseprite/layers_and_tags.aseprite");
  for (int i = 0; i < 4; ++i)
    EXPECT_TRUE(same(frame(layers, i), image(fmt::format("aseprite/layers_and_tags_0{}.png", i + 1)))) << i;

  const auto player = open("aseprite/player.ase");
  const auto exported = open("aseprite-json/player.json");
  EXPECT_TRUE(same(player.pixels, exported.pixels));
  EXPECT_EQ(player.outline.tags, exported.outline.tags);
  EXPECT_EQ(support::timesOf(player), support::timesOf(exported));
}

TEST_F(Corpus, TrimmedAndTurnedRegionsMatchWholeOnes) {
  const auto whole = open("libgdx-atlas/new/SinglePageAtlasMap.atlas");
  for (const char* name :
       {"new/SingleTrimmedPageAtlasMap", "old/SingleTrimmedPageAtlasMap", "old/MultiplePageAtlasMap"}) {
    const auto other = open(fmt::format("libgdx-atlas/{}.atlas", name));
    for (const fb::SourceFrame& each : whole.outline.frames)
      EXPECT_TRUE(same(frame(whole, each.name), frame(other, each.name))) << name << each.name;
  }
}

TEST_F(Corpus, FramesGroupIntoClipsByName) {
  EXPECT_THAT(support::tagsOf(open("starling-xml/planes.xml")),
              ElementsAre("planeBlue 0 1 2", "planeGreen 3 4 5", "planeRed 6 7 8", "planeYellow 9 10 11"));
  EXPECT_THAT(support::tagsOf(open("aseprite-json/chopper.json")), ElementsAre("chopper 0 1 2 3"));
  EXPECT_THAT(support::tagsOf(open("texturepacker-json/building1.json")), ElementsAre("star 1 2 3 4", "goldmine_10 0"));
}

TEST_F(Corpus, InterlacedPngsMatchPlainOnes) {
  int pairs = 0;
  for (const auto& file : std::filesystem::directory_iterator(at("pngsuite"))) {
    std::string name = fb::utf8(file.path().filename());
    const bool interlaced = name.starts_with("basi") || (name.starts_with('s') && name[3] == 'i');
    if (!interlaced) continue;
    name[3] = 'n';
    EXPECT_TRUE(same(fb::readImage(file).value(), image("pngsuite/" + name))) << name;
    ++pairs;
  }
  EXPECT_GT(pairs, 0);
}

}  // namespace
