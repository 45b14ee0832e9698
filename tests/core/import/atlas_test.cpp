#include <fmt/core.h>

#include "import/formats/source_formats.hpp"
#include "support/source_fixture.hpp"

namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;

/// Each text has two frames. The second is trimmed, and turned on the page as its format turns it.
class AtlasImport : public SourceFixture {
 protected:
  void SetUp() override { drawImage("page.png", "WRR.B/WGG.G/.BB.R"); }

  const std::vector<std::string> frames{"W/W", "..../RGB./...."};
  const std::string json = R"({"frames": {
    "går_10.png": {"frame": {"x": 0, "y": 0, "w": 1, "h": 2}, "duration": 40},
    "går_2.png": {"frame": {"x": 4, "y": 0, "w": 3, "h": 1}, "rotated": true, "anchor": {"x": 0.25, "y": 1},
                  "spriteSourceSize": {"x": 0, "y": 1, "w": 3, "h": 1}, "sourceSize": {"w": 4, "h": 3}}},
    "meta": {"image": "page.png"}})";
  const std::string xml = R"(<TextureAtlas imagePath="page.png">
    <SubTexture name="går_10" x="0" y="0" width="1" height="2.0" pivotX="0.5" pivotY="2"/>
    <SubTexture name="går_2" x="1" y="0" width="1" height="3" rotated="true"
                frameX="0" frameY="-1" frameWidth="4" frameHeight="3"/>
    </TextureAtlas>)";
  const std::string oldGdx =
      "\npage.png\nsize: 5, 3\nformat: RGBA8888\n"
      "går\n  rotate: false\n  xy: 0, 0\n  size: 1, 2\n  orig: 1, 2\n  offset: 0, 0\n  index: 10\n"
      "går\n  rotate: true\n  xy: 4, 0\n  size: 3, 1\n  orig: 4, 3\n  offset: 0, 1\n  index: 2\n";
  const std::string newGdx =
      "page.png\nsize:5,3\ngår\nindex:10\nbounds:0,0,1,2\ngår\nindex:2\nbounds:4,0,3,1\noffsets:0,1,4,3\nrotate:90\n";
  const std::vector<std::pair<std::string, std::string>> texts{
      {"a.json", replaced(json, R"("x": 4)", R"("x": 1)")}, {"a.XML", xml}, {"a.atlas", oldGdx}, {"a.atlas", newGdx}};

  static std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
      text.replace(at, from.size(), to);
    return text;
  }

  /// Of a text whose only letter outside ASCII is `å`.
  static std::string utf16(const std::string& text, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : replaced(text, "å", "\xE5")) bytes += bigEndian ? zeros(1) + c : c + zeros(1);
    return bytes;
  }

  static std::string listed(const std::vector<std::string>& names, const std::string& rest = "") {
    std::string text;
    for (const std::string& name : names) {
      text += fmt::format(R"({}{{"filename": "{}", "frame": {{"x": 0, "y": 0, "w": 1, "h": 1}}}})",
                          text.empty() ? "" : ",", name);
    }
    return fmt::format(R"({{"frames": [{}]{}}})", text, rest);
  }
};

TEST_F(AtlasImport, EveryFormatGivesTheSameFramesHoweverItsTextIsSaved) {
  for (const auto& [name, text] : texts) {
    for (const std::string& saved :
         {text, "\xEF\xBB\xBF" + text, replaced(text, "\n", " \r\n"), replaced(text, "\n", "\r"), text + "\n\n",
          utf16(text, false), utf16(text, true)}) {
      const auto source = read(name, saved);
      EXPECT_EQ(framesOf(source), frames) << saved;
      EXPECT_THAT(tagsOf(source), ElementsAre("går 1 0")) << saved;
      EXPECT_THAT(source.outline.images, ElementsAre(folder / "page.png"));
    }
    EXPECT_THAT(refusal(name, replaced(text, "å", "\xE5")), HasSubstr("not UTF-8")) << name;
  }
}

TEST_F(AtlasImport, TimesAndPivotsAreKept) {
  const auto fromJson = read("a.json", json);
  EXPECT_THAT(timesOf(fromJson), ElementsAre(40, 100));
  EXPECT_FALSE(fromJson.cells[0].pivot);
  EXPECT_EQ(fromJson.cells[1].pivot, (fb::PointF{1, 3}));
  EXPECT_EQ(read("a.xml", xml).cells[1].pivot, (fb::PointF{0.5, 2}));
}

TEST_F(AtlasImport, AsepritesTagsSlicesAndInnerPadding) {
  const auto source = read("page.json", R"({"frames": [
    {"frame": {"x": 1, "y": 0, "w": 3, "h": 3}, "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 2, "h": 1}},
    {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}}], "meta": {
    "frameTags": [{"name": "a", "from": 0, "to": 1, "direction": "pingpong_reverse", "repeat": "4"}, {"name": "gone", "from": 5, "to": 6}],
    "slices": [{"name": "feet", "keys": [{"frame": 1, "bounds": {"x": 2, "y": 4, "w": 4, "h": 2}, "pivot": {"x": 2, "y": 2}}]}]}})");
  EXPECT_THAT(framesOf(source), ElementsAre(".G", "WR"));
  EXPECT_THAT(source.outline.tags, ElementsAre(fb::SourceTag{"a", {0, 1}, 2, flipbook::Direction::PingPongReverse}));
  EXPECT_THAT(source.notes, ElementsAre(HasSubstr("\"gone\"")));
  EXPECT_EQ(source.cells[1].pivot, (fb::PointF{4, 6}));
}

TEST_F(AtlasImport, FramesOutsideAnimationsGroupByName) {
  EXPECT_THAT(tagsOf(read("page.json", listed({"b", "a", "run/2.png", "run/1.png", "1", "0", "hit.001", "hit.002"},
                                              R"(, "animations": {"ab": ["a", "b", "a"]})"))),
              ElementsAre("ab 1 0 1", "page 5 4", "hit 6 7", "run 3 2"));
  const auto unnamed = read("page.json", listed(std::vector<std::string>(40))).outline.tags;
  ASSERT_EQ(unnamed.size(), 1);
  EXPECT_EQ(unnamed[0].name, "page");
  EXPECT_TRUE(std::ranges::is_sorted(unnamed[0].frames));
}

TEST_F(AtlasImport, TaggedFramesThatATextToolHasSortedGetANote) {
  const std::string tags = R"(, "meta": {"frameTags": [{"name": "a", "from": 0, "to": 1}]})";
  EXPECT_THAT(read("page.json", listed({"a 1.ase", "a 10.ase", "a 2.ase"}, tags)).notes,
              ElementsAre(HasSubstr("order")));
  EXPECT_THAT(read("page.json", listed({"a 1.ase", "a 2.ase", "a 10.ase"}, tags)).notes, testing::IsEmpty());
}

TEST_F(AtlasImport, SeveralPages) {
  drawImage("two.png", "B");
  const std::string frame = R"([{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}])";
  const std::string phaser = fmt::format(
      R"({{"textures": [{{"image": "page.png", "frames": {0}}}, {{"image": "two.png", "frames": {0}}}]}})", frame);
  EXPECT_THAT(framesOf(read("a.json", phaser)), ElementsAre("W", "B"));
  const std::string gdx = "page.png\na\nbounds:0,0,1,1\n\nb\nbounds:0,0,2,1\nrotate:180\n\ntwo.png\nc\nbounds:0,0,1,1";
  EXPECT_THAT(framesOf(read("a.atlas", gdx)), ElementsAre("W", "RW", "B"));
}

TEST_F(AtlasImport, PremultipliedPagesAndMirroredFrames) {
  fb::Bitmap faint({1, 1});
  faint.at(0, 0) = {51, 0, 20, 51};
  write("faint.png", fb::encodePng(faint));
  EXPECT_EQ(read("a.atlas", "faint.png\npma: true\na\nbounds: 0, 0, 1, 1").pixels.at(0, 0),
            (fb::Rgba{255, 0, 100, 51}));
  EXPECT_EQ(framesOf(read("a.xml", replaced(xml, "rotated=", "flipX=\"true\" rotated=")))[1], "..../.BGR/....");
}

TEST_F(AtlasImport, TheImageIsFoundWhateverTheTextCallsIt) {
  for (const auto& [name, text] : texts) {
    const std::string separator = name == "a.json" ? R"(\\)" : R"(\)";
    for (const std::string& stated :
         {std::string("/home/someone/page.png"), fmt::format("C:{0}art{0}page.png", separator), std::string("PAGE.PNG"),
          std::string("page.pvr")}) {
      EXPECT_EQ(framesOf(read(name, replaced(text, "page.png", stated))), frames) << stated;
    }
    EXPECT_EQ(refusal(name, replaced(text, "page.png", "sheet.png")), "its image \"sheet.png\" is missing");
  }
  drawImage("sheet.png", "GGGGGG/GGGGGG/GGGGGG");
  const auto renamed = read("page.atlas", replaced(newGdx, "page.png", "sheet.png"));
  EXPECT_EQ(framesOf(renamed), frames);
  EXPECT_THAT(renamed.notes, ElementsAre("took page.png for its image \"sheet.png\""));
}

TEST_F(AtlasImport, ATextThatIsCutOffIsRefused) {
  for (const auto& [name, text] : {texts[0], texts[1]}) {
    for (std::size_t size = 0; size < text.size(); ++size) EXPECT_NE(refusal(name, text.substr(0, size)), "") << size;
  }
  // Where a region ends, what is left of this format is a whole atlas.
  for (std::size_t size = oldGdx.rfind("går") + 1; size < oldGdx.size() - 1; ++size)
    EXPECT_NE(refusal("a.atlas", oldGdx.substr(0, size)), "") << size;
  EXPECT_EQ(refusal("a.atlas", newGdx + "\ntwo.png\n"), "is cut off: page \"two.png\" has no regions");
}

TEST_F(AtlasImport, DamageIsNamed) {
  EXPECT_EQ(refusal("a.json", replaced(json, "\"h\": 2", "\"h\": \"2\"")),
            "frames.går_10.png.frame.h: must be a number");
  EXPECT_EQ(refusal("a.xml", replaced(xml, "x=\"1\"", "")), "frame \"går_2\": x is missing");
  EXPECT_THAT(refusal("a.atlas", replaced(newGdx, "4,0,3,1", "4,0,3")),
              HasSubstr("line 8: bounds of \"går\" must be 4 whole numbers"));
  EXPECT_EQ(refusal("a.atlas", replaced(newGdx, "4,0,3,1", "5,0,3,1")),
            "its frames reach to 6,3, past the edge of page.png");
  EXPECT_THAT(refusal("a.xml", replaced(xml, "x=\"1\"", "x=\"-1\"")), HasSubstr("cannot be negative"));
  EXPECT_THAT(refusal("a.json", "[1]"), HasSubstr("is not an Aseprite or TexturePacker atlas"));
  EXPECT_THAT(refusal("a.json", R"({"format": "flipbook"})"), HasSubstr("exported descriptor"));
  EXPECT_THAT(refusal("a.xml", "<map/>"), HasSubstr("is not a Starling or Sparrow atlas"));
}

TEST_F(AtlasImport, WhatIsPastALimitIsRefused) {
  EXPECT_THAT(refusal("a.atlas", replaced(newGdx, "0,1,4,3", "0,1,20000,20000")), HasSubstr("16384x16384"));
  EXPECT_THAT(refusal("a.json", replaced(json, "40", "3600001")), HasSubstr("from 1 ms to an hour"));
  EXPECT_THAT(refusal("a.json", replaced(json, "0.25", "1e300")), HasSubstr("over the limit"));
  EXPECT_THAT(refusal("a.xml", replaced(xml, "0.5", "nan")), HasSubstr("pivotX must be a number"));
  std::string many = "page.png\n";
  for (int i = 0; i <= 200'000; ++i) many += "a\nbounds:0,0,1,1\n";
  EXPECT_EQ(refusal("a.atlas", many), "has too many frames: the limit is 200000");
  std::filesystem::resize_file(write("big.xml", xml), (64 << 20) + 1);
  EXPECT_EQ(fb::readSource(folder / "big.xml").error().cause, "is over the limit of 64 MiB");
}

}  // namespace
