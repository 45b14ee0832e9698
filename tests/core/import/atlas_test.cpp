#include <fmt/format.h>

#include "import/formats/source_formats.hpp"
#include "import/import.hpp"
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
  EXPECT_THAT(read("page.json", listed({"a 1", "a 10", "a 2"}, tags)).notes, ElementsAre(HasSubstr("order")));
  EXPECT_THAT(read("page.json", listed({"a 1", "a 2", "a 10"}, tags)).notes, testing::IsEmpty());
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

/// Two texts, each with one page of two frames.
class Multipack : public SourceFixture {
 protected:
  fb::Path page(int number, const std::string& related, const std::string& animations = "{}") const {
    drawImage(fmt::format("a-{}.png", number), number == 0 ? "RG" : "BW");
    const auto frame = [&](int x) {
      return fmt::format(R"("run_{}": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}}})", (2 * number) + x, x);
    };
    return write(fmt::format("a-{}.json", number),
                 fmt::format(R"({{"frames": {{{}, {}}}, "animations": {}, "meta": {{"related_multi_packs": [{}]}}}})",
                             frame(0), frame(1), animations, related));
  }

  /// The frames of the one clip that must come of the files.
  static std::string played(const std::vector<fb::Path>& files) {
    const auto imported = fb::importFiles(files);
    if (!imported) return describe(imported.error());
    EXPECT_THAT(imported->notes, testing::IsEmpty());
    EXPECT_EQ(imported->project.sheets.size(), 1);
    EXPECT_EQ(imported->project.clips.size(), 1);
    std::string letters;
    for (const fb::Frame& frame : imported->project.clips.front()->motion.frames) {
      letters += lettersOf(*imported->pixels.at(frame.cell.sheet),
                           *cellRect(*imported->project.findSheet(frame.cell.sheet), frame.cell.key));
    }
    return letters;
  }

  const std::string backwards = R"({"run": ["run_3", "run_2", "run_1", "run_0"]})";
};

TEST_F(Multipack, AnyOfItsFilesGivesTheWholeAtlasOnce) {
  const fb::Path first = page(0, R"("a-0.json", "out\\A-1.JSON")", backwards), second = page(1, R"("a-0.json")");
  for (const auto& files : std::vector<std::vector<fb::Path>>{
           {first}, {second}, {first, second}, {second, folder / "a-0.png", first}, {first.parent_path()}}) {
    EXPECT_EQ(played(files), "WBGR") << files.front();
  }
  EXPECT_THAT(fb::readSource(first)->outline.images, testing::Contains(second));
  EXPECT_EQ(played({page(1, ""), first}), "WBGR");
}

TEST_F(Multipack, EachPageMayListAnAnimationWholeOrItsOwnPart) {
  page(0, R"("a-1.json")", backwards);
  EXPECT_EQ(played({page(1, R"("a-0.json")", backwards)}), "WBGR");
  page(0, R"("a-1.json")", R"({"run": ["run_0", "run_1"]})");
  EXPECT_EQ(played({page(1, R"("a-0.json")", R"({"run": ["run_2", "run_3"]})")}), "RGBW");
}

TEST_F(Multipack, AMissingOrDamagedPageIsNamed) {
  EXPECT_THAT(fb::readSource(page(0, R"("a-1.json")"))->notes, ElementsAre(HasSubstr("\"a-1.json\" is missing")));
  const fb::Path first = page(0, R"("a-1.json")", backwards);
  EXPECT_THAT(played({first}), HasSubstr(R"(no frame is named "run_3", and its page "a-1.json" is missing)"));
  EXPECT_THAT(fb::importFiles(std::vector{first.parent_path()})->notes, testing::Contains(HasSubstr("a-1.json")));
  write("a-1.json", "{");
  EXPECT_THAT(played({first}), HasSubstr("a-1.json: line 1"));
  std::string many = R"("x")";
  for (int i = 0; i < 1000; ++i) many += fmt::format(R"(, "x{}")", i);
  EXPECT_THAT(played({page(0, many)}), HasSubstr("too many pages"));
}

TEST_F(AtlasImport, FramesOfOneKeyAreAllKept) {
  const std::string twins = R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},
    "a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1, "x": 1}}, "a": {"frame": {"x": 4, "y": 0, "w": 1, "h": 1}}})";
  EXPECT_THAT(framesOf(read("page.json", twins + "}")), ElementsAre("W", "R", "B"));
  const auto animated = read("page.json", twins + R"(, "animations": {"run": ["a", "a", "a"]}})");
  EXPECT_THAT(tagsOf(animated), ElementsAre("run 0 1 2"));
  EXPECT_THAT(animated.notes, ElementsAre(HasSubstr("3 frames are named \"a\"")));
}

TEST_F(AtlasImport, AFramePackedByOutlineHasOnlyThePixelsInsideIt) {
  drawImage("shapes.png", ".RRR/.RRB/.RBB/.BBB");
  const auto shape = [](const std::string& frame) {
    return R"({"meta": {"image": "shapes.png"}, "frames": [{"triangles": [[0, 1, 2]], )" + frame + "}]}";
  };
  const std::string upright = R"("frame": {"x": 1, "y": 0, "w": 3, "h": 3}, )";
  const std::string turned = R"("frame": {"x": 1, "y": 0, "w": 4, "h": 3}, "rotated": true,
    "spriteSourceSize": {"x": 1, "y": 1, "w": 4, "h": 3}, "sourceSize": {"w": 5, "h": 4}, )";
  const std::string onPage = R"("verticesUV": [[1, 0], [4, 0], [1, 3]])";
  EXPECT_THAT(framesOf(read("a.json", shape(upright + onPage))), ElementsAre("RRR/RR./R.."));
  for (const std::string& points : {onPage, std::string(R"("vertices": [[1, 4], [1, 1], [4, 4]])")})
    EXPECT_THAT(framesOf(read("a.json", shape(turned + points))), ElementsAre("...../.R.../.RR../.RRR.")) << points;
  EXPECT_THAT(refusal("a.json", shape(upright + R"("vertices": [[0, 0]])")), HasSubstr("no such vertex"));
  EXPECT_THAT(refusal("a.json", shape(upright + replaced(onPage, "4", "1e30"))), HasSubstr("over the limit"));

  std::string many = "[0, 1, 2]";
  for (int i = 0; i < 2000; ++i) many += ", [0, 1, 2]";
  const std::string tall =
      shape(R"("frame": {"x": 0, "y": 0, "w": 1, "h": 60000}, "vertices": [[0, 0], [1, 0], [0, 60000]])");
  EXPECT_THAT(refusal("a.json", replaced(tall, "[0, 1, 2]", many)), HasSubstr("too many triangles"));
}

TEST_F(AtlasImport, AFrameThatSticksOutOfItsCanvasKeepsItsInkAndItsPlace) {
  for (const auto& [x, y] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}, {-3, 4}}) {
    const std::vector<std::pair<std::string, std::string>> nudged{
        {"page.xml", fmt::format(R"(<TextureAtlas><SubTexture x="1" y="0" width="2" height="2" frameX="{}" frameY="{}"
                                    frameWidth="2" frameHeight="2"/></TextureAtlas>)",
                                 -x, -y)},
        {"page.json", fmt::format(R"({{"frames": [{{"frame": {{"x": 1, "y": 0, "w": 2, "h": 2}},
                                     "spriteSourceSize": {{"x": {}, "y": {}}}}}]}})",
                                  x, y)},
        {"page.atlas", fmt::format("page.png\na\nbounds:1,0,2,2\noffsets:{},{},2,2", x, -y)}};
    for (const auto& [name, text] : nudged) {
      const auto source = read(name, text);
      const fb::Point pivot = fb::rounded(source.cells[0].pivot.value_or(fb::PointF{1, 2}));
      const fb::Rect ink{pivot.x - 1 + x, pivot.y - 2 + y, 2, 2};
      ASSERT_EQ(fb::intersection(ink, source.cells[0].rect), ink) << text;
      EXPECT_EQ(lettersOf(source.pixels, ink), "RR/GG") << text;
    }
  }
  const auto mirrored = read("page.xml", R"(<TextureAtlas><SubTexture x="0" y="0" width="1" height="2" rotated="true"
    flipX="true" frameX="1" frameY="0" frameWidth="2" frameHeight="1" pivotX="0.5" pivotY="1"/></TextureAtlas>)");
  EXPECT_THAT(framesOf(mirrored), ElementsAre(".WW"));
  EXPECT_EQ(mirrored.cells[0].pivot, (fb::PointF{0.5, 1}));
}

TEST_F(AtlasImport, FlipbooksOwnStarlingExportReadsBack) {
  for (const std::string separator : {"", " ", "_", "-", ".", "/", "__", "//"}) {
    std::string text = "<TextureAtlas>";
    for (const std::string name : {"attack", "attack1", "Attack_", "a/2"}) {
      text += fmt::format(R"(<Animation name="{}" fps="20" loop="{}"/>)", name, name != "attack1");
      for (int i = 0; i < 2; ++i)
        text += fmt::format(R"(<SubTexture name="{}{}{:04}" x="0" y="0" width="1" height="1"/>)", name, separator, i);
    }
    const auto source = read("page.xml", text + "</TextureAtlas>");
    EXPECT_THAT(tagsOf(source), ElementsAre("attack 0 1", "attack1 2 3", "Attack_ 4 5", "a/2 6 7")) << separator;
    EXPECT_THAT(timesOf(source), testing::Each(50));
    EXPECT_EQ(source.outline.tags[0].repeat, 0);
    EXPECT_EQ(source.outline.tags[1].repeat, 1);
  }
}

/// Each case is the names of some frames, and the clips that they make.
TEST_F(AtlasImport, TheNumberOfAFrameIsWhatDiffersBetweenNames) {
  using Names = std::vector<std::string>;
  const std::vector<std::pair<Names, Names>> cases{
      {{"run_1_32x32", "run_0_32x32", "hit_0_32x32"}, {"hit_32x32 2", "run_32x32 1 0"}},
      {{"run_0_31x30", "run_1_32x30", "run_2_32x29"}, {"run 0 1 2"}},
      {{"run_0_16x16", "run_1_16x16", "run_0_32x32", "run_1_32x32"}, {"run_16x16 0 1", "run_32x32 2 3"}},
      {{"frame_0_delay-0.1s", "frame_1_delay-0.25s", "frame_2_delay-1s"}, {"frame 0 1 2"}},
      {{"Frame 2 (70ms)", "Frame 1 (100ms)"}, {"Frame 1 0"}},
      {{"f_0_100", "f_1_80", "f_2_100"}, {"f 0 1 2"}},
      {{"run1@2x", "run2@2x", "run1@3x", "run2@3x"}, {"run@2x 0 1", "run@3x 2 3"}},
      {{"1@2x", "0@2x"}, {"page@2x 1 0"}},
      {{"run (10)", "run (2)", "run"}, {"run 2 1 0"}},
      {{"run0left", "run1left"}, {"runleft 0 1"}},
      {{"run_9_v2", "run_10_v2"}, {"run_v2 0 1"}},
      {{"0_attack1", "1_attack1", "0_attack2", "1_attack2"}, {"attack1 0 1", "attack2 2 3"}},
      {{"1_attack1", "2_attack1", "3_attack2", "4_attack2"}, {"attack1 0 1", "attack2 2 3"}},
      {{"_0000_walk-2", "_0001_walk-1"}, {"walk 1 0"}},
      {{"row_1_000", "row_2_000", "row_3_000"}, {"row_1 0", "row_2 1", "row_3 2"}},
      {{"attack1_0", "attack1_1", "attack2_2", "attack2_3"}, {"attack1 0 1", "attack2 2 3"}},
      {{"enemy_01_walk_1", "enemy_01_walk_2", "enemy_02_walk_1"}, {"enemy_01_walk 0 1", "enemy_02_walk 2"}},
      {{"e_01_walk1", "e_01_walk2", "e_02_walk1", "e_03_walk1"}, {"e_01_walk 0 1", "e_02_walk 2", "e_03_walk 3"}},
      {{"p1_jump", "p2_jump", "p3_jump"}, {"p1_jump 0", "p2_jump 1", "p3_jump 2"}},
      {{"hero_16x16", "hero_32x32"}, {"hero_16x16 0", "hero_32x32 1"}},
      {{"attack0000", "attack10000", "attack10001", "attack20000"}, {"attack 0", "attack1 1 2", "attack2 3"}},
      {{"row_10000", "row_10001", "row_100000"}, {"row_1 0 1", "row_10 2"}},
      {{"a00000", "a00001", "b9999", "b10000", "c20240101", "c20240102"}, {"a 0 1", "b 2 3", "c 4 5"}},
      {{R"(run\\2)", R"(run\\1)"}, {"run 1 0"}}};
  for (const auto& [names, clips] : cases) EXPECT_EQ(tagsOf(read("page.json", listed(names))), clips);
}

TEST_F(AtlasImport, ADoubtfulNumberGetsANote) {
  const auto source = read("page.json", listed({"run1_left", "run2_left", "run3_left"}));
  EXPECT_THAT(tagsOf(source), ElementsAre("run_left 0 1 2"));
  EXPECT_THAT(source.notes, ElementsAre(HasSubstr(R"(took "run1_left" and "run2_left" for one clip)")));
  EXPECT_THAT(read("page.json", listed({"row_1_000", "row_1_001", "row_2_000"})).notes, testing::IsEmpty());
}

TEST_F(AtlasImport, ADelayInAFramesNameIsItsTime) {
  const std::vector<std::string> names{"f_0_delay-0.25s.png", "f_1_delay-0s.png", "f_2 (40ms).png"};
  EXPECT_THAT(timesOf(read("page.json", listed(names))), ElementsAre(250, 100, 40));
  std::vector<fb::Path> files;
  files.reserve(names.size());
  for (const std::string& name : names) files.push_back(write(name, fb::encodePng(drawn("R"))));
  const auto imported = fb::importFiles(files);
  ASSERT_EQ(imported->project.clips.size(), 1);
  std::vector<double> times;
  for (const fb::Frame& frame : imported->project.clips[0]->motion.frames)
    times.push_back(flipbook::toMilliseconds(frame.duration));
  EXPECT_THAT(times, ElementsAre(250, 100, 40));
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
