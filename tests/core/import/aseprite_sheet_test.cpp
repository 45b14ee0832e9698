// Sheets from Aseprite's export, with each of its options.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <rapidcheck.h>

#include <map>

#include "support/source_fixture.hpp"

namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Clips = std::map<std::string, std::vector<std::string>>;

/// A cel is one row of letters.
struct DrawnSprite {
  std::string title;
  std::vector<std::pair<std::string, std::vector<std::string>>> layers;
  std::vector<ase::Tag> tags;

  int frames() const { return static_cast<int>(layers[0].second.size()); }

  /// Of all layers, if `only` is negative.
  std::string picture(int frame, int only = -1) const {
    std::string row(layers[0].second[0].size(), '.');
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
      for (std::size_t x = 0; x < row.size() && (only < 0 || only == layer); ++x) {
        if (const char letter = layers[layer].second[frame][x]; letter != '.') row[x] = letter;
      }
    }
    return row;
  }

  Clips clips(const std::string& prefix = "") const {
    Clips all;
    for (const ase::Tag& tag : tags) {
      for (int frame = tag.from; frame <= tag.to; ++frame) all[prefix + tag.name].push_back(picture(frame));
    }
    return all;
  }
};

struct SheetOptions {
  std::string item;  ///< The item filename. Aseprite makes one if it is empty.
  std::string tagname = "{tag}";
  bool splitLayers = false, splitTags = false, ignoreEmpty = false, trim = false, hash = false;
  bool listsLayers = true, listsTags = true;
  std::string onlyTag;
  std::string slices;
};

/// Writes a sheet of one row, with its frames named and ordered as Aseprite does it.
class SheetWriter {
 public:
  SheetWriter(const std::vector<DrawnSprite>& sprites, SheetOptions options) : options_(std::move(options)) {
    for (const DrawnSprite& sprite : sprites) {
      std::vector<const ase::Tag*> parts;
      for (const ase::Tag& tag : sprite.tags) {
        if (options_.splitTags || tag.name == options_.onlyTag) parts.push_back(&tag);
        if (!options_.listsTags) continue;
        tags_.push_back(fmt::format(
            R"({{"name": "{}", "from": {}, "to": {}, "repeat": "{}"}})",
            fmt::format(fmt::runtime(options_.tagname), fmt::arg("title", sprite.title), fmt::arg("tag", tag.name)),
            tag.from, tag.to, tag.repeat));
      }
      if (parts.empty()) parts.push_back(nullptr);
      for (const ase::Tag* tag : parts) {
        for (int layer = 0; layer < (options_.splitLayers ? std::ssize(sprite.layers) : 1); ++layer)
          addFrames(sprite, tag, options_.splitLayers ? layer : -1);
      }
      for (const auto& [name, cels] : sprite.layers) {
        if (options_.listsLayers) layers_.push_back(fmt::format(R"({{"name": "{}", "opacity": 255}})", name));
      }
    }
  }

  const std::string& row() const { return row_; }
  std::string json() const {
    return fmt::format(R"({{"frames": {}{}{}, "meta": {{"app": "https://www.aseprite.org/", "frameTags": [{}],
                       "layers": [{}], "slices": [{}]}}}})",
                       options_.hash ? '{' : '[', fmt::join(frames_, ",\n"), options_.hash ? '}' : ']',
                       fmt::join(tags_, ","), fmt::join(layers_, ","), options_.slices);
  }

 private:
  std::string nameOf(const DrawnSprite& sprite, const ase::Tag* part, int layer, int frame) const {
    const ase::Tag* tag = part;
    for (const ase::Tag& other : sprite.tags) {
      if (part == nullptr && frame >= other.from && frame <= other.to) tag = &other;
    }
    const int count = part != nullptr ? part->to - part->from + 1 : sprite.frames();
    const std::string usual = fmt::format("{{title}}{}{}{}.aseprite", layer >= 0 ? " ({layer})" : "",
                                          part != nullptr ? " #{tag}" : "", count > 1 ? " {frame}" : "");
    const int number = frame - (part != nullptr ? part->from : 0);
    const int inTag = tag != nullptr ? frame - tag->from : number;
    return fmt::format(fmt::runtime(options_.item.empty() ? usual : options_.item), fmt::arg("title", sprite.title),
                       fmt::arg("layer", layer >= 0 ? sprite.layers[layer].first : ""),
                       fmt::arg("tag", tag != nullptr ? tag->name : ""), fmt::arg("frame", number),
                       fmt::arg("frame1", number + 1), fmt::arg("tagframe", inTag), fmt::arg("tagframe1", inTag + 1),
                       fmt::arg("duration", timeOf(frame)));
  }

  static int timeOf(int frame) { return frame % 3 == 2 ? 150 : 70; }

  void addFrames(const DrawnSprite& sprite, const ase::Tag* tag, int layer) {
    for (int frame = tag != nullptr ? tag->from : 0; frame <= (tag != nullptr ? tag->to : sprite.frames() - 1);
         ++frame) {
      const std::string whole = sprite.picture(frame, layer);
      const std::size_t ink = whole.find_first_not_of('.');
      if (ink == std::string::npos && options_.ignoreEmpty) continue;
      const std::size_t left = options_.trim && ink != std::string::npos ? ink : 0;
      const std::string kept = whole.substr(left);
      // Equal pictures share their place, as after "Merge Duplicates".
      if (!row_.contains(kept)) row_ += kept;
      frames_.push_back(fmt::format(
          R"({0} "frame": {{"x": {1}, "y": 0, "w": {2}, "h": 1}}, "duration": {3},
             "spriteSourceSize": {{"x": {4}, "y": 0, "w": {2}, "h": 1}}, "sourceSize": {{"w": {5}, "h": 1}}}})",
          fmt::format(fmt::runtime(options_.hash ? R"("{}": {{)" : R"({{"filename": "{}",)"),
                      nameOf(sprite, tag, layer, frame)),
          row_.find(kept), kept.size(), timeOf(frame), left, whole.size()));
    }
  }

  SheetOptions options_;
  std::string row_;
  std::vector<std::string> frames_, tags_, layers_;
};

class AsepriteSheet : public SourceFixture {
 protected:
  fb::Source exported(const std::vector<DrawnSprite>& sprites, const SheetOptions& options) const {
    const SheetWriter sheet(sprites, options);
    drawImage("sheet.png", sheet.row());
    return read("sheet.json", sheet.json());
  }

  static Clips clipsOf(const fb::Source& source) {
    const std::vector<std::string> frames = framesOf(source);
    Clips clips;
    for (const fb::SourceTag& tag : source.outline.tags) {
      for (const int frame : tag.frames) clips[tag.name].push_back(frames[frame]);
    }
    return clips;
  }

  const DrawnSprite hero{
      "hero2",
      {{"Layer 1", {"RR", "..", "GG", "BB", "..", "WW"}}, {"hat", {".G", "..", "..", ".R", ".B", ".R"}}},
      {{"blink", 0, 2}, {"run", 3, 4}, {"run 2", 5, 5}}};
  const DrawnSprite slime{"slime", {{"Layer 1", {"G", "B", "R"}}}, {{"run", 0, 1}, {"die", 2, 2}}};
};

TEST_F(AsepriteSheet, NoOptionOrPatternChangesTheClips) {
  const std::vector<std::string> items{"",
                                       "{title} ({layer}) {frame}.aseprite",
                                       "{title}_{layer}_{tag}_{tagframe}",
                                       "{layer}/{tag}/{tagframe1:03}.png",
                                       "{frame:04}-{tag}-{layer}",
                                       "{layer} {tag}:{frame1}",
                                       "{title} {layer} {tag} {frame} {duration}ms"};
  const auto flag = [] { return *rc::gen::inRange(0, 2) == 1; };
  EXPECT_TRUE(rc::check([&] {
    DrawnSprite sprite{*rc::gen::element<std::string>("hero", "run_cycle", "Sprite-0001"),
                       {{"Layer 1", {}}, {"Layer 2", {}}}};
    for (const std::string name : {"idle", "run", "run fast", "attack1", "går"}) {
      if (!sprite.tags.empty() && flag()) continue;
      const int from = sprite.frames(), count = *rc::gen::resize(100, rc::gen::inRange(1, 5));
      for (int frame = 0; frame < count; ++frame) {
        // The first frame has ink: without it, names that count from 0 and from 1 look alike.
        sprite.layers[0].second.push_back(frame > 0 && flag() ? "..."
                                                              : *rc::gen::element<std::string>("RG.", "BW.", ".RB"));
        sprite.layers[1].second.push_back(*rc::gen::element<std::string>("...", "...", ".GW", "..R"));
      }
      sprite.tags.push_back({name, from, from + count - 1});
    }
    const SheetOptions options{.item = *rc::gen::elementOf(items),
                               .splitLayers = flag(),
                               .splitTags = flag(),
                               .ignoreEmpty = flag(),
                               .trim = flag(),
                               .hash = flag()};
    // Without their tags' names, parts that lack frames cannot be told apart.
    RC_PRE(!(options.splitTags && options.ignoreEmpty && options.item == items[1]));
    RC_LOG() << SheetWriter({sprite}, options).json();
    RC_ASSERT(clipsOf(exported({sprite}, options)) == sprite.clips());
  }));
}

TEST_F(AsepriteSheet, EmptyFramesThatWereLeftOutComeBack) {
  const auto source = exported({hero}, {.ignoreEmpty = true, .slices = R"({"name": "hit", "keys": [{"frame": 3,
    "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]})"});
  EXPECT_THAT(tagsOf(source), ElementsAre("blink 0 5 1", "run 2 3", "run 2 4"));
  EXPECT_THAT(source.notes, ElementsAre(HasSubstr("lacks 1 frame")));
  for (std::size_t cell = 0; cell < 6; ++cell)
    EXPECT_EQ(source.outline.frames[cell].boxes.size(), cell >= 2 && cell < 5 ? 1 : 0) << cell;

  const DrawnSprite fading{"fx", {{"a", {".", "R", "G", "."}}}, {{"in", 0, 1}, {"out", 2, 3}}};
  EXPECT_EQ(clipsOf(exported({fading}, {.ignoreEmpty = true})), fading.clips());
  const DrawnSprite ending{"fx", {{"a", {"R", "G", "B", "."}}}, {{"in", 0, 0}, {"out", 1, 3}}};
  EXPECT_EQ(clipsOf(exported({ending}, {.ignoreEmpty = true})), ending.clips());
  const DrawnSprite dying{"fx", {{"a", {"R", ".", "G", "."}}}, {{"in", 0, 1}, {"out", 2, 3}}};
  const auto fromOne = exported({dying}, {.item = "{tag}_{tagframe1}", .ignoreEmpty = true});
  EXPECT_EQ(clipsOf(fromOne), dying.clips());
  EXPECT_THAT(fromOne.notes, testing::Contains(HasSubstr("count from 1")));
  const DrawnSprite untagged{"fx", {{"a", {"R", ".", "G"}}}};
  EXPECT_EQ(clipsOf(exported({untagged}, {.ignoreEmpty = true})), (Clips{{"fx", {"R", ".", "G"}}}));
}

TEST_F(AsepriteSheet, LayersComeTogetherAndEveryCellKeepsItsNumber) {
  for (const std::string item : {"", "{title} {frame}.aseprite", "{layer}"}) {
    const auto source = exported({hero}, {.item = item, .splitLayers = true, .hash = true});
    EXPECT_EQ(clipsOf(source), hero.clips()) << item;
    EXPECT_THAT(tagsOf(source), ElementsAre("blink 0 1 2", "run 3 4", "run 2 5"));
    EXPECT_EQ(framesOf(source).at(6), ".G");
  }
  EXPECT_EQ(clipsOf(exported({hero}, {.splitLayers = true, .listsLayers = false})), hero.clips());
  EXPECT_EQ(clipsOf(exported({hero}, {.splitLayers = true, .listsTags = false})),
            (Clips{{"hero2", {"RG", "..", "GG", "BR", ".B", "WR"}}}));

  // Nothing says that these are layers rather than sprites.
  const auto apart = exported({hero}, {.item = "{layer} {frame}", .splitLayers = true, .listsLayers = false});
  EXPECT_THAT(clipsOf(apart).at("hat_run"), ElementsAre(".R", ".B"));
  EXPECT_THAT(apart.notes, ElementsAre(HasSubstr("each got clips of its own")));
}

TEST_F(AsepriteSheet, LayersKeepTheirBlendModeAndZIndex) {
  const SheetWriter sheet({{"a", {{"low", {"R", "R"}}, {"top", {"G", "G"}}}, {{"t", 0, 1}}}}, {.splitLayers = true});
  drawImage("sheet.png", sheet.row());
  std::string json = sheet.json();
  json.insert(json.rfind("\"opacity\""), R"("blendMode": "addition", "cels": [{"frame": 1, "zIndex": -1}], )");
  const auto source = read("sheet.json", json);
  EXPECT_EQ(source.pixels.at(0, 0), (fb::Rgba{255, 255, 0, 255}));
  EXPECT_EQ(framesOf(source)[1], "R");
}

TEST_F(AsepriteSheet, NamesWithoutATagOrANumber) {
  for (const std::string item :
       {"{frame}", "{frame1}", "{tagframe}", "{title}", "{tag}", "{title}_{tag}_.ase", "{tag}{tagframe:02}"}) {
    for (const bool splitTags : {false, true})
      EXPECT_EQ(clipsOf(exported({hero}, {.item = item, .splitTags = splitTags, .hash = true})), hero.clips()) << item;
  }
  EXPECT_THAT(exported({hero}, {.item = "{frame1}"}).notes, IsEmpty());
}

TEST_F(AsepriteSheet, SplitTagsMayOverlapNestAndLeaveFramesOut) {
  DrawnSprite sprite{"a", {{"x", {"W", "R", "G", "B", "W", "R"}}}, {{"all", 1, 3}, {"loop", 2, 3}, {"end", 5, 5}}};
  for (const std::string item : {"", "{title} {frame}"})
    EXPECT_EQ(clipsOf(exported({sprite}, {.item = item, .splitTags = true})), sprite.clips()) << item;
  sprite.tags[1].repeat = 2;
  for (const bool splitTags : {false, true})
    EXPECT_THAT(clipsOf(exported({sprite}, {.splitTags = splitTags})).at("all"), ElementsAre("R", "G", "B", "G", "B"));
}

TEST_F(AsepriteSheet, OneChosenTag) {
  const Clips run{{"run", hero.clips().at("run")}};
  const auto named = exported({hero}, {.onlyTag = "run"});
  EXPECT_EQ(clipsOf(named), run);
  EXPECT_THAT(named.notes, ElementsAre(HasSubstr("no clip of tag \"blink\" and 1 other")));
  const auto guessed = exported({hero}, {.item = "{title} {frame}.ase", .onlyTag = "run"});
  EXPECT_EQ(clipsOf(guessed), run);
  EXPECT_THAT(guessed.notes, testing::Contains(HasSubstr("took them for tag \"run\" alone")));
}

TEST_F(AsepriteSheet, SeveralSpritesKeepTheirOwnTags) {
  const auto with = [&](const std::string& heroPrefix, const std::string& slimePrefix) {
    Clips all = hero.clips(heroPrefix);
    all.merge(slime.clips(slimePrefix));
    return all;
  };
  Clips plain = with("", "");
  plain.erase("run");
  plain.insert({{"hero2_run", hero.clips().at("run")}, {"slime_run", {"G", "B"}}});
  for (const std::string item : {"", "{title}-{tag}-{tagframe}"}) {
    for (const bool split : {false, true}) {
      SheetOptions options{.item = item, .splitLayers = split && item.empty(), .splitTags = split, .ignoreEmpty = true};
      EXPECT_EQ(clipsOf(exported({hero, slime}, options)), plain) << item << split;
      options.tagname = "{title}-{tag}";
      EXPECT_EQ(clipsOf(exported({hero, slime}, options)), with("hero2-", "slime-")) << item << split;
    }
  }
  const DrawnSprite coin{"coin", {{"Layer 1", {"W", "R"}}}};
  Clips withCoin = slime.clips();
  withCoin["coin"] = {"W", "R"};
  EXPECT_EQ(clipsOf(exported({coin, slime}, {})), withCoin);
}

TEST_F(AsepriteSheet, SpritesWithLayersOfOneNameKeepTheirOwnOrder) {
  const DrawnSprite bat{"bat", {{"body", {"R"}}}}, rat{"rat", {{"shadow", {"B"}}, {"body", {"G"}}}};
  EXPECT_EQ(clipsOf(exported({bat, rat}, {.splitLayers = true})), (Clips{{"bat", {"R"}}, {"rat", {"G"}}}));
}

TEST_F(AsepriteSheet, NumbersThatAreNoLayersOrFramesAreNotTakenForThem) {
  const auto pictures = [&](const std::string& first, const std::string& second) {
    return clipsOf(exported({{first, {{"x", {"R"}}}}, {second, {{"x", {"G"}}}}}, {.listsLayers = false}));
  };
  EXPECT_EQ(pictures("icon (1)", "icon (2)"), (Clips{{"icon", {"R", "G"}}}));
  EXPECT_EQ(pictures("icon_16", "icon_32"), (Clips{{"icon", {"R", "G"}}}));
  const auto far = exported({{"a", {{"x", {"R", "G"}}}, {{"all", 0, 60'000}}}}, {});
  EXPECT_THAT(tagsOf(far), ElementsAre("all 0 1"));
  EXPECT_THAT(far.notes, testing::Contains(HasSubstr("the file has only 0 to 1")));
}

TEST_F(AsepriteSheet, TilesOfAGridKeepTheirInk) {
  drawImage("sheet.png", "RGBW");
  const auto tiles = [&](const std::string& secondName) {
    std::vector<std::string> frames;
    frames.reserve(4);
    for (int i = 0; i < 4; ++i) {
      frames.push_back(fmt::format(
          R"("{}": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "spriteSourceSize": {{"x": {}, "y": 0}}}})",
          i < 2 ? "map 0.ase" : secondName, i, secondName == "map 0.ase" ? i : i % 2));
    }
    return clipsOf(read("sheet.json", fmt::format(R"({{"frames": {{{}}}}})", fmt::join(frames, ","))));
  };
  EXPECT_EQ(tiles("map 0.ase"), (Clips{{"map", {"R", "G", "B", "W"}}}));
  EXPECT_EQ(tiles("map 1.ase"), (Clips{{"map_0", {"R", "B"}}, {"map_1", {"G", "W"}}}));
}

}  // namespace
