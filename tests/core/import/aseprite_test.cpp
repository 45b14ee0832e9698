#include "support/source_fixture.hpp"

namespace {

using namespace support;
using namespace support::ase;
using fb::Rgba;
using PlayOrder = flipbook::Direction;
using testing::ElementsAre;
using testing::HasSubstr;

class Aseprite : public SourceFixture {
 protected:
  fb::Source open(Header header, const std::vector<Frame>& frames) const {
    return read("häst 跑.ASE", file(header, frames));
  }
  std::string flat(const std::vector<std::string>& chunks, Header header = {}) const {
    return framesOf(open(header, {{chunks}}))[0];
  }
  Rgba pixel(const std::vector<std::string>& chunks, Header header = {}) const {
    return open(header, {{chunks}}).pixels.at(0, 0);
  }
  std::string refused(Header header, const std::vector<Frame>& frames) const {
    return refusal("bad.aseprite", file(header, frames));
  }
  static std::string dot(int layer, Rgba c) { return cel({layer}, {1, 1}, u8(c.r) + u8(c.g) + u8(c.b) + u8(c.a)); }
};

TEST_F(Aseprite, FramesKeepTheirTimesAndLinkedCelsTheirOwnPlace) {
  const auto source = open({}, {{{layer(), cel({}, "R")}, 40},
                                {{cel({.x = 1}, 1, u16(0))}, 0},
                                {},
                                {{cel({}, 0, u16(2) + u16(1) + bytesOf(drawn("GB")))}}});
  EXPECT_THAT(framesOf(source), ElementsAre("R.", ".R", "..", "GB"));
  EXPECT_THAT(timesOf(source), ElementsAre(40, 70, 100, 100));
  EXPECT_THAT(tagsOf(source), ElementsAre("häst 跑 0 1 2 3"));
}

TEST_F(Aseprite, CelsAreCutOffAtTheCanvas) {
  EXPECT_EQ(flat({layer(), cel({.x = -1, .y = -1}, "WWWW/WRGW/WWWW")}), "RG");
}

TEST_F(Aseprite, HiddenLayersAndGroupsAndReferenceLayersAreLeftOut) {
  EXPECT_EQ(
      flat({layer(), layer({.flags = 0}), layer({.flags = 65}), layer({.flags = 0, .kind = 1}), layer({.level = 1}),
            layer(), cel({0}, "RR"), cel({1}, "GG"), cel({2}, "GG"), cel({4}, "GG"), cel({5}, ".B")}),
      "RB");
}

TEST_F(Aseprite, ZIndexReordersCels) {
  EXPECT_EQ(flat({layer(), layer(), cel({.z = 1}, "R."), cel({1}, "GG")}), "RG");
  EXPECT_EQ(flat({layer(), layer(), cel({}, "R."), cel({.layer = 1, .z = -1}, "GG")}), "RG");
}

TEST_F(Aseprite, NoZIndexPutsACelBehindTheBackground) {
  EXPECT_EQ(flat({layer({.flags = 9}), layer(), cel({}, "WW"), cel({.layer = 1, .z = -5}, "R.")}), "RW");
  EXPECT_EQ(flat({layer({.flags = 9}), layer(), cel({.z = 5}, "WW"), cel({1}, "R.")}), "RW");
}

TEST_F(Aseprite, AGroupThatIsBlendedOnItsOwnIsOneStepOfZIndex) {
  const std::vector chunks{layer(), layer({.kind = 1}),  layer({.level = 1}), layer({.level = 1}),
                           layer(), cel({.z = 2}, "R."), cel({2}, "GG"),      cel({4}, "BB")};
  EXPECT_EQ(flat(chunks, {.flags = 3}), "RB");
  EXPECT_EQ(flat(chunks), "BB");
}

TEST_F(Aseprite, OpacitiesMultiplyWhereTheHeaderSaysTheyCount) {
  const std::vector chunks{layer({.opacity = 128}), cel({.opacity = 128}, "R")};
  EXPECT_EQ(pixel(chunks), (Rgba{255, 0, 0, 64}));
  EXPECT_EQ(pixel(chunks, {.flags = 0}), (Rgba{255, 0, 0, 128}));
  const std::vector group{layer({.kind = 1, .opacity = 128}), layer({.level = 1}), layer({.level = 1}), cel({1}, "R"),
                          cel({2}, "G")};
  EXPECT_EQ(pixel(group, {.flags = 3}), (Rgba{0, 255, 0, 128}));
  EXPECT_EQ(pixel(group), (Rgba{0, 255, 0, 255}));
}

TEST_F(Aseprite, EachBlendModeFollowsItsFormula) {
  const std::vector<std::array<int, 3>> expected{{50, 150, 250},  {39, 59, 49},    {211, 191, 251}, {167, 118, 98},
                                                 {50, 100, 50},   {200, 150, 250}, {249, 243, 255}, {0, 0, 46},
                                                 {78, 127, 247},  {174, 111, 111}, {150, 50, 200},  {172, 132, 202},
                                                 {64, 139, 214},  {225, 92, 25},   {43, 143, 243},  {207, 107, 57},
                                                 {250, 250, 255}, {150, 0, 0},     {255, 170, 51}};
  for (int mode = 0; const auto& [r, g, b] : expected) {
    const Rgba got = pixel({layer(), layer({.blend = mode}), dot(0, {200, 100, 50, 255}), dot(1, {50, 150, 250, 255})});
    EXPECT_LE(std::max({std::abs(got.r - r), std::abs(got.g - g), std::abs(got.b - b)}), 1)
        << "mode " << mode << " gave " << +got.r << ' ' << +got.g << ' ' << +got.b;
    EXPECT_EQ(pixel({layer({.blend = mode++}), dot(0, {50, 150, 250, 99})}), (Rgba{50, 150, 250, 99}));
  }
}

TEST_F(Aseprite, GreyAndIndexedPixels) {
  EXPECT_EQ(pixel({layer(), cel({}, {1, 1}, "\x80\x40")}, {.depth = 16}), (Rgba{128, 128, 128, 64}));
  const std::string old = chunk(0x0004, u16(1) + u8(0) + u8(2) + little(0xFF, 3) + little(0xFF00, 3));
  const std::string pixels = cel({}, {2, 1}, u8(0) + u8(1));
  const Header indexed{.depth = 8, .transparent = 1};
  EXPECT_EQ(flat({old, layer(), pixels}, indexed), "R.");
  EXPECT_EQ(flat({old, layer({.flags = 9}), pixels}, indexed), "RG");
  EXPECT_EQ(flat({chunk(0x0011, u16(1) + u8(0) + u8(1) + little(0x3F0000, 3)), layer(), pixels}, indexed), "B.");

  const auto firstColour = [](std::string_view letter) {
    return chunk(0x2019, u32(2) + zeros(18) + bytesOf(drawn(letter)));
  };
  const std::string linked = cel({}, 1, u16(0));
  EXPECT_THAT(
      framesOf(open(indexed, {{{firstColour("W"), old, layer(), pixels}}, {{firstColour("B"), linked}}, {{linked}}})),
      ElementsAre("W.", "B.", "B."));
}

TEST_F(Aseprite, TilesAreFlippedByTheStoredMasks) {
  const std::string pixels = zlib(bytesOf(drawn("../../RG/BW")));
  const std::string tileset = chunk(
      0x2023, u32(0) + u32(6) + u32(2) + u16(2) + u16(2) + zeros(16) + text("") + u32(std::ssize(pixels)) + pixels);
  const std::string masks = u32(0xFF) + u32(0x100) + u32(0x200) + u32(0x400);
  const std::string tiles = zlib(u32(1) + u32(0) + u32(0x101) + u32(0x201) + u32(0x401) + u32(0x501));
  const std::string map = cel({}, 3, u16(6) + u16(1) + u16(32) + masks + zeros(10) + tiles);
  EXPECT_EQ(flat({tileset, layer({.kind = 2}), map}, {{12, 2}}), "RG..GRBWRBBR/BW..WBRGGWWG");
  EXPECT_THAT(refused({}, {{{layer({.kind = 2}), map}}}), HasSubstr("tileset that is not in the file"));
}

TEST_F(Aseprite, TagsCountEachWayOfAPingPong) {
  const auto source = open({}, {{{tags({{"fall", 0, 2, 1, 3},
                                        {"fall", 0, 2, 2, 4},
                                        {"odd", 0, 2, 2, 3},
                                        {"back", 0, 2, 3, 1},
                                        {"one", 3, 3, 2, 3},
                                        {"past", 4, 9}})}},
                                {},
                                {},
                                {},
                                {}});
  EXPECT_THAT(source.outline.tags,
              ElementsAre(fb::SourceTag{"fall", {0, 1, 2}, 3, PlayOrder::Reverse},
                          fb::SourceTag{"fall_2", {0, 1, 2}, 2, PlayOrder::PingPong},
                          fb::SourceTag{"odd", {0, 1, 2, 1, 0, 1, 2}, 1}, fb::SourceTag{"back", {2, 1, 0}, 1},
                          fb::SourceTag{"one", {3}, 3, PlayOrder::PingPong}, fb::SourceTag{"past", {4}}));
  EXPECT_THAT(source.notes, ElementsAre(HasSubstr("\"past\" is on frames 4 to 9")));
}

TEST_F(Aseprite, AnOuterTagPlaysTheTagsInsideIt) {
  const auto play = [&](const std::vector<Tag>& all) {
    std::vector<Frame> frames(6);
    frames[0].chunks = {tags(all)};
    return open({}, frames);
  };
  const auto outer = [&](const std::vector<Tag>& all) { return play(all).outline.tags.front(); };
  using fb::SourceTag;
  EXPECT_EQ(outer({{"a", 0, 3}, {"b", 1, 2, 0, 3}}), (SourceTag{"a", {0, 1, 2, 1, 2, 1, 2, 3}}));
  EXPECT_EQ(outer({{"a", 0, 3, 0, 2}, {"b", 1, 2, 1}}), (SourceTag{"a", {0, 2, 1, 3}, 2}));
  EXPECT_EQ(outer({{"a", 0, 3, 1}, {"b", 1, 2, 1}}), (SourceTag{"a", {3, 1, 2, 0}}));
  EXPECT_EQ(outer({{"a", 0, 4}, {"b", 1, 3, 2}}), (SourceTag{"a", {0, 1, 2, 3, 2, 1, 4}}));
  EXPECT_EQ(outer({{"a", 0, 3, 2}, {"b", 1, 2, 1}}), (SourceTag{"a", {0, 2, 1, 3, 1, 2}}));
  EXPECT_EQ(outer({{"a", 0, 3, 2, 2}, {"b", 1, 2, 1}}), (SourceTag{"a", {0, 2, 1, 3, 1, 2, 0}, 1}));
  EXPECT_EQ(outer({{"a", 0, 2, 2}, {"b", 1, 2, 1, 1}}), (SourceTag{"a", {0, 2, 1}}));
  EXPECT_EQ(outer({{"a", 0, 2, 2}, {"b", 1, 2, 1}}), (SourceTag{"a", {0, 1, 2}, 0, PlayOrder::PingPong}));
  EXPECT_THAT(play({{"a", 0, 2}, {"b", 0, 1, 1}}).notes, ElementsAre(HasSubstr("has no repeat count")));
  EXPECT_EQ(outer({{"a", 0, 4}, {"b", 1, 3, 0, 2}, {"c", 2, 2, 0, 2}}),
            (SourceTag{"a", {0, 1, 2, 2, 3, 1, 2, 2, 3, 4}}));
  EXPECT_THAT(play({{"a", 0, 3}, {"b", 1, 2, 1}}).notes, ElementsAre(HasSubstr("tag \"a\"")));

  // A plain tag changes nothing, and nor does one on the same frames or across the edge.
  const auto plain = play({{"a", 0, 3, 2}, {"b", 0, 3, 1}, {"c", 1, 2}, {"d", 3, 4, 0, 2}});
  EXPECT_EQ(plain.outline.tags.front(), (SourceTag{"a", {0, 1, 2, 3}, 0, PlayOrder::PingPong}));
  EXPECT_THAT(plain.notes, testing::IsEmpty());
}

TEST_F(Aseprite, NestedTagsPastALimitAreRefused) {
  const auto refusedTags = [&](const std::vector<Tag>& all) { return refused({}, {{{tags(all)}}, {}, {}}); };
  EXPECT_THAT(refusedTags({{"a", 0, 2}, {"b", 0, 1, 0, 10'000}, {"c", 0, 0, 0, 10'000}}), HasSubstr("too many frames"));
  std::vector<Tag> deep(70, {"b", 0, 1, 1, 1});
  deep.front() = {"a", 0, 2};
  EXPECT_THAT(refusedTags(deep), HasSubstr("nested more than 64 deep"));
}

TEST_F(Aseprite, SlicesBecomeBoxesAndPivots) {
  const auto source = open(
      {}, {{{slice("hit", {{1, 2, 3, 4, 5, 1, 1}, {2, 0, 0, 0, 0, 0, 0}}), slice("Pivot", {{2, 5, 5, 2, 2, 1, 2}})}},
           {},
           {}});
  EXPECT_TRUE(source.outline.frames[0].boxes.empty());
  EXPECT_THAT(source.outline.frames[1].boxes, ElementsAre(flipbook::Box{"hit", {2, 3, 4, 5}}));
  EXPECT_THAT(source.outline.frames[2].boxes, ElementsAre(flipbook::Box{"Pivot", {5, 5, 2, 2}}));
  EXPECT_FALSE(source.cells[0].pivot);
  EXPECT_EQ(source.cells[1].pivot, (fb::PointF{3, 4}));
  EXPECT_EQ(source.cells[2].pivot, (fb::PointF{6, 7}));
}

TEST_F(Aseprite, AddingFramesShiftsNoCell) {
  const auto few = open({{30, 700}}, std::vector<Frame>(12));
  const auto many = open({{30, 700}}, std::vector<Frame>(250));
  for (std::size_t i = 0; i < few.cells.size(); ++i) EXPECT_EQ(few.cells[i].rect, many.cells[i].rect);
  EXPECT_LE(many.pixels.height(), 16384);
}

TEST_F(Aseprite, AFileThatIsCutOffAnywhereIsRefused) {
  const std::string whole = file({}, {{{layer(), tags({{"a"}}), cel({}, "RG")}}, {{cel({}, "BW")}}});
  for (std::size_t size = 1; size < whole.size(); ++size)
    EXPECT_THAT(refusal("cut.ase", whole.substr(0, size)), HasSubstr("cut off"));
}

TEST_F(Aseprite, DamageIsNamed) {
  std::string pixels = cel({}, "RG");
  ++pixels[pixels.size() - 6];
  EXPECT_EQ(refused({}, {{{layer()}}, {{pixels}}}), "frame 2: is damaged: its pixels cannot be decompressed");
  EXPECT_THAT(refused({}, {{{cel({}, "R")}}}), HasSubstr("layer that is not there"));
  EXPECT_THAT(refused({}, {{{layer(), cel({}, 1, u16(5))}}}), HasSubstr("linked to one that is not there"));
  EXPECT_THAT(refused({}, {{{chunk(0x2004, "x")}}}), HasSubstr("too short"));
  EXPECT_THAT(refused({{0, 4}}, {{}}), HasSubstr("no pixels"));
  EXPECT_THAT(refusal("swatches.ase", "ASEF" + zeros(200)), HasSubstr("is not an Aseprite file"));
}

TEST_F(Aseprite, WhatIsPastALimitIsRefusedByItsClaim) {
  EXPECT_THAT(refused({{16385, 16384}}, {{}}), HasSubstr("16384x16384"));
  EXPECT_THAT(refused({{1024, 1024}}, std::vector<Frame>(257)), HasSubstr("16384x16384"));
  EXPECT_THAT(refused({}, {{{layer(), cel({}, {65535, 65535}, "")}}}), HasSubstr("too large a cel"));
  EXPECT_THAT(refused({}, {{{layer(), cel({}, {16384, 16384}, "")}}}), HasSubstr("pixels are missing"));
  std::vector<Frame> linked(9, {{cel({}, 1, u16(0))}});
  linked[0] = {{layer(), cel({}, {16384, 16384}, "")}};
  EXPECT_THAT(refused({}, linked), HasSubstr("too much to decompress"));

  EXPECT_THAT(refused({}, {{{tags({{"a", 0, 0, 0, 10001}})}}}), HasSubstr("from 0 to 10000 times"));
  std::vector<Frame> frames(2000);
  frames[0] = {{tags({{"a", 0, 1999, 2, 9999}})}};
  EXPECT_THAT(refused({}, frames), HasSubstr("too many frames in its tags"));
  frames[0].chunks.assign(501, slice("a", {{0, 0, 0, 1, 1}}));
  EXPECT_THAT(refused({}, frames), HasSubstr("too many slices"));
  Frame nested;
  for (int level = 0; level <= 65; ++level) nested.chunks.push_back(layer({.kind = 1, .level = level}));
  EXPECT_THAT(refused({}, {nested}), HasSubstr("more than 64 deep"));
}

}  // namespace
