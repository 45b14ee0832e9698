#include <gmock/gmock.h>

#include "base/json/json_text.hpp"
#include "image/bitmap_transforms.hpp"
#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_parts.hpp"
#include "support/test_sources.hpp"

namespace fb {
namespace {

using support::firstFigures;
using support::hatsOf;
using support::noFigure;
using support::sheetOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class PartCommands : public support::CliFixture {
 protected:
  PartCommands() { draw(sheetOf(firstFigures()), hatsOf(firstFigures())); }

  void draw(const Bitmap& bodies, const Bitmap& hats) const {
    support::writeSheet(body, bodies);
    support::writeSheet(cap, hats);
  }
  int make(std::vector<std::string> more) {
    more.insert(more.begin(), {"new", body, "-o", file, "--cell", "48x48"});
    return run(more);
  }
  void makeRun() { ASSERT_EQ(make({"--clip", "run=4-7", "--part", "hat/cap=" + cap}), 0) << err; }
  int relink() { return run({"relink", file}); }
  int exportIt() { return run({"export", file, "-o", utf8(folder / "game/hero.json")}); }
  Project project() const { return loadProject(file).value(); }
  std::string outfit() const { return support::outfitText(project()); }
  std::vector<int> hats() const { return support::hatsShown(project()); }

  std::vector<std::string> findings() {
    run({"check", file, "--json"});
    std::vector<std::string> rules;
    const Json report = parseJson(out).value();
    for (const Json& finding : report["findings"]) rules.push_back(finding["rule"].get<std::string>());
    return rules;
  }

  support::TempFolder folder;
  std::string body = utf8(folder / "body.png"), cap = utf8(folder / "a=b/càp 1.png"),
              file = utf8(folder / "hero.flipbook");
  const std::vector<int> runHats{4, 5, 6, 7};
  const support::Figures reordered{{8, 9, 10, 11}, {0, 1, 2, 3}, {4, 5, 6, 7}};
};

TEST_F(PartCommands, LayersComeInTheOrderFirstNamedAndWearTheirFirstPart) {
  ASSERT_EQ(make({"--part", "hat/cap=" + cap, "--part", "épée/long one/2=" + cap, "--part", "hat/helm=" + cap}), 0)
      << err;
  EXPECT_EQ(outfit(), "base hat:cap,(helm) épée:long one/2");
  EXPECT_THAT(out, HasSubstr("3 layers, 4 parts"));
  ASSERT_EQ(make({"--part", "base/x=" + cap}), 0);
  EXPECT_EQ(outfit(), "base_2 base:x");
}

TEST_F(PartCommands, AWrongSpecIsAWrongCall) {
  for (const std::string spec : {"hat", "hat/cap", "hat=dir/cap.png", "/cap=a.png", "hat/ =a.png", "hat/cap="})
    EXPECT_EQ(make({"--part", spec}), 2) << spec;
  EXPECT_EQ(make({"--part", "hat/cap=" + cap, "--part", "hat/cap=" + body}), 2);
  EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(PartCommands, AnImageThatDoesNotFitIsNamedWithBothSizes) {
  support::writeSheet(cap, hatsOf({{0, 1, 2, 3}}));
  EXPECT_EQ(make({"--part", "hat/cap=" + cap}), 1);
  EXPECT_EQ(err, cap +
                     ": is 192x48, but as a part of body.png it must be 192x144: if only its last rows are missing, "
                     "extend its canvas 96 px downward\n");
  EXPECT_EQ(make({"--part", "hat/cap=" + body + ".gone"}), 1);
  EXPECT_FALSE(std::filesystem::exists(file));
}

TEST_F(PartCommands, TheLayerPastTheLimitIsNamed) {
  std::vector<std::string> parts;
  for (int i = 1; i <= 32; ++i) parts.insert(parts.end(), {"--part", "l" + std::to_string(i) + "/p=" + cap});
  EXPECT_EQ(make(parts), 1);
  EXPECT_THAT(err, HasSubstr("\"l32\": a character has at most 32 layers"));
}

TEST_F(PartCommands, CellsThatOnlyAPartFillsAreFramesAndNotEmpty) {
  support::writeSheet(body, sheetOf({{0, 1, noFigure, noFigure}, {noFigure}, {8, 9, 10, 11}}));
  ASSERT_EQ(make({"--part", "hat/cap=" + cap}), 0) << err;
  EXPECT_EQ(project().clips.size(), 3U);
  EXPECT_THAT(hats(), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, ALoopIsDoubledOnlyIfItIsSoInEveryPart) {
  draw(sheetOf({{0, 1, 2, 0}}), hatsOf({{0, 1, 2, 3}}));
  ASSERT_EQ(make({"--part", "hat/cap=" + cap}), 0) << err;
  EXPECT_THAT(findings(), IsEmpty());
  support::writeSheet(cap, hatsOf({{0, 1, 2, 0}}));
  EXPECT_THAT(findings(), ElementsAre("doubled-loop-frame"));
}

TEST_F(PartCommands, APartHasItsOwnBackgroundOrNone) {
  const auto on = [](Rgba colour, Bitmap art) {
    std::ranges::replace(art.pixels(), Rgba{}, colour);
    return art;
  };
  // The sheet's background is the very colour of one hat.
  draw(on({5, 200, 0, 255}, sheetOf(firstFigures())), hatsOf(firstFigures()));
  makeRun();
  ASSERT_TRUE(project().sheets[0]->background);
  EXPECT_EQ(hats(), runHats);
  support::writeSheet(cap, on({255, 0, 255, 255}, hatsOf(firstFigures())));
  EXPECT_EQ(hats(), runHats);
}

TEST_F(PartCommands, IslandsHoldThePartsToo) {
  Bitmap plumes(sheetOf({{0, 1}}).size());
  for (const int x : {22, 70}) plumes.fill({x, 0, 4, 20}, {9, 9, 9, 255});
  draw(sheetOf({{0, 1}}), plumes);
  ASSERT_EQ(run({"new", body, "-o", file, "--islands", "--part", "hat/cap=" + cap}), 0) << err;
  const Project made = project();
  ASSERT_EQ(made.sheets[0]->freeCells.size(), 2U);
  for (const FreeCell& cell : made.sheets[0]->freeCells) EXPECT_EQ(cell.rect.y, 0);
}

TEST_F(PartCommands, APartGoesWithTheSheetThatItFitsAndGainsOthersByAdd) {
  const std::string slash = utf8(support::writeSheet(folder / "slash.png", sheetOf({{20, 21}})));
  const std::string capSlash = utf8(support::writeSheet(folder / "cap_slash.png", hatsOf({{20, 21}})));
  ASSERT_EQ(make({slash, "--part", "hat/cap=" + capSlash}), 0) << err;
  const auto sheetsOfCap = [&] {
    const Project saved = project();
    std::vector<std::string> names;
    for (const auto& [sheet, art] : saved.stack->layers.back().parts[0].art)
      names.push_back(sheetName(*saved.findSheet(sheet)));
    return names;
  };
  EXPECT_THAT(sheetsOfCap(), ElementsAre("slash.png"));
  const std::size_t clips = project().clips.size();
  ASSERT_EQ(run({"add", file, "--part", "hat/cap=" + cap, "--part", "hat/helm=" + cap}), 0) << err;
  EXPECT_THAT(sheetsOfCap(), ElementsAre("body.png", "slash.png"));
  EXPECT_EQ(outfit(), "base hat:cap,(helm)");
  EXPECT_EQ(project().clips.size(), clips);
  EXPECT_EQ(run({"add", file, "--part", "hat/cap=" + cap}), 1);
  EXPECT_THAT(err, HasSubstr("hat/cap, which the project has already"));
}

TEST_F(PartCommands, NothingIsSavedOrExportedOverAPart) {
  makeRun();
  const std::string before = support::readText(cap);
  EXPECT_FALSE(saveProject(project(), cap));
  EXPECT_EQ(run({"export", file, "-o", cap}), 1);
  EXPECT_THAT(err, HasSubstr("is one of the project's images"));
  EXPECT_EQ(support::readText(cap), before);
}

TEST_F(PartCommands, RelinkLeavesAnUnchangedProjectAlone) {
  makeRun();
  const std::string before = support::readText(file);
  EXPECT_EQ(relink(), 0);
  EXPECT_THAT(out, HasSubstr("no image has changed"));
  EXPECT_EQ(support::readText(file), before);
}

TEST_F(PartCommands, APartRepaintedInPlaceStays) {
  makeRun();
  support::writeSheet(cap, hatsOf({{0, 1, 2, 3}, {4, 20, 6, 7}, {8, 9, 10, 11}}));
  ASSERT_EQ(relink(), 0);
  EXPECT_EQ(out, "càp 1.png: 1 drawing redrawn\n");
  EXPECT_THAT(hats(), ElementsAre(4, 20, 6, 7));
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, AHatThatIsLoweredInEveryCellIsNotTakenForRearranged) {
  const auto bobbing = [](int top) {
    Bitmap hats({192, 144});
    for (int i = 0; i < 12; ++i) hats.fill({(i % 4 * 48) + 20, (i / 4 * 48) + top + (i % 2), 8, 4}, {1, 2, 3, 255});
    return hats;
  };
  support::writeSheet(cap, bobbing(4));
  makeRun();
  support::writeSheet(cap, bobbing(5));
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, AHatWhoseBobIsChangedIsNotTakenForRearranged) {
  const auto hatsAt = [](const std::vector<int>& tops, std::uint8_t green) {
    Bitmap hats({192, 144});
    for (int i = 0; i < 4; ++i) hats.fill({(i * 48) + 20, 48 + tops[i], 8, 4}, {1, green, 3, 255});
    return hats;
  };
  for (const std::uint8_t green : {2, 200}) {
    for (const std::vector<int>& tops : {std::vector{2, 2, 3, 3}, {3, 4, 3, 4}, {3, 2, 3, 2}}) {
      support::writeSheet(cap, hatsAt({2, 3, 2, 3}, 2));
      makeRun();
      support::writeSheet(cap, hatsAt(tops, green));
      EXPECT_THAT(findings(), IsEmpty()) << testing::PrintToString(tops);
    }
  }
}

TEST_F(PartCommands, LooseFramesAreSaidToHaveNoParts) {
  for (const char* name : {"frames/run_1.png", "frames/run_2.png"}) support::writeSheet(folder / name, sheetOf({{0}}));
  EXPECT_EQ(run({"new", utf8(folder / "frames"), "-o", file, "--part", "hat/cap=" + cap}), 1);
  EXPECT_THAT(err, HasSubstr("loose frames cannot have parts"));
}

TEST_F(PartCommands, ASheetAndItsPartsAreFollowedTogether) {
  const support::Figures wider{{0, 1, 2, 3, 20}, {21, 4, 5, 6, 7}, {8, 9, 10, 11}};
  for (const auto& [rows, cell] : {std::pair(reordered, 48), std::pair(wider, 48), std::pair(reordered, 64)}) {
    draw(sheetOf(firstFigures()), hatsOf(firstFigures()));
    makeRun();
    draw(sheetOf(rows, cell), hatsOf(rows, cell));
    ASSERT_EQ(relink(), 0) << err;
    EXPECT_EQ(hats(), runHats);
    EXPECT_THAT(findings(), IsEmpty());
    EXPECT_EQ(exportIt(), 0);
    EXPECT_EQ(err, "");
  }
}

TEST_F(PartCommands, PartsTellApartTheCellsInWhichTheSheetIsBlankOrTheSame) {
  draw(sheetOf({{0, 1, 2, 3}, {4, 4, noFigure, noFigure}, {8, 9, 10, 11}}), hatsOf(firstFigures()));
  makeRun();
  draw(sheetOf({{noFigure, 4, noFigure, 4}, {0, 1, 2, 3}, {8, 9, 10, 11}}),
       hatsOf({{7, 5, 6, 4}, {0, 1, 2, 3}, {8, 9, 10, 11}}));
  ASSERT_EQ(relink(), 0) << err;
  EXPECT_EQ(hats(), runHats);
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, APartThatItsSheetHasLeftBehindIsFollowedAndNamedUntilItCatchesUp) {
  makeRun();
  support::writeSheet(body, sheetOf(reordered));
  EXPECT_THAT(findings(), ElementsAre("unfollowed-art"));
  ASSERT_EQ(relink(), 0);
  EXPECT_THAT(err, HasSubstr("càp 1.png: is not laid out like body.png"));
  EXPECT_EQ(hats(), runHats);
  EXPECT_THAT(findings(), ElementsAre("rearranged-part"));

  support::writeSheet(cap, hatsOf(firstFigures(), 48, 99));
  ASSERT_EQ(relink(), 0);
  EXPECT_EQ(hats(), runHats);

  support::writeSheet(cap, hatsOf(reordered, 48, 99));
  EXPECT_EQ(hats(), runHats);
  ASSERT_EQ(relink(), 0);
  EXPECT_EQ(out, "càp 1.png: laid out like body.png\n");
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, APartRearrangedAloneIsFollowedAndNamed) {
  makeRun();
  support::writeSheet(cap, hatsOf(reordered));
  EXPECT_EQ(hats(), runHats);
  EXPECT_EQ(exportIt(), 0);
  EXPECT_THAT(err, HasSubstr("càp 1.png is not laid out like body.png"));
  EXPECT_THAT(findings(), ElementsAre("rearranged-part"));
  ASSERT_EQ(relink(), 0);
  support::writeSheet(body, sheetOf(reordered));
  ASSERT_EQ(relink(), 0);
  EXPECT_EQ(hats(), runHats);
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, APartIsFollowedThroughATouchUpOrARecolouring) {
  makeRun();
  support::writeSheet(cap, hatsOf({{8, 9, 10, 11}, {0, 1, 2, 3}, {4, 20, 6, 7}}));
  EXPECT_THAT(hats(), ElementsAre(4, 20, 6, 7));
  support::writeSheet(cap, hatsOf(reordered, 48, 99));
  EXPECT_EQ(hats(), runHats);
}

TEST_F(PartCommands, HatsStayWithTheirFiguresWhateverIsShuffled) {
  makeRun();
  std::mt19937 random(1);
  for (int round = 0; round < 12; ++round) {
    std::vector<int> all{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::ranges::shuffle(all, random);
    support::Figures rows(3);
    for (std::size_t i = 0; i < all.size(); ++i) rows[i / 4].push_back(all[i]);
    const unsigned which = 1 + (random() % 3);
    if (which & 1U) support::writeSheet(body, sheetOf(rows));
    if (which & 2U) support::writeSheet(cap, hatsOf(rows));
    ASSERT_EQ(relink(), 0) << err;
    ASSERT_EQ(hats(), runHats) << round;
  }
}

TEST_F(PartCommands, APartThatHasNotGrownWithItsSheetIsNamedAndFollowedLater) {
  makeRun();
  const support::Figures wider{{0, 1, 2, 3, 20}, {21, 4, 5, 6, 7}, {8, 9, 10, 11}};
  support::writeSheet(body, sheetOf(wider));
  EXPECT_EQ(relink(), 1);
  EXPECT_THAT(err, HasSubstr("càp 1.png: is 192x144, but as a part of body.png it must be 240x144"));
  EXPECT_EQ(project().sheets[0]->size, (Size{240, 144}));
  EXPECT_THAT(findings(), ElementsAre("unfitting-part"));
  exportIt();
  EXPECT_THAT(err, HasSubstr("càp 1.png: is 192x144"));

  support::writeSheet(cap, hatsOf(firstFigures()).cropped({0, 0, 240, 144}));
  EXPECT_EQ(hats(), runHats);
  support::writeSheet(cap, hatsOf(wider));
  EXPECT_EQ(relink(), 0);
  EXPECT_EQ(hats(), runHats);
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(PartCommands, AMissingPartIsNamed) {
  makeRun();
  std::filesystem::remove(cap);
  EXPECT_EQ(relink(), 1);
  EXPECT_THAT(err, HasSubstr(cap));
  EXPECT_THAT(findings(), ElementsAre("lost-part"));
  EXPECT_THAT(out, HasSubstr("hat/cap"));
}

TEST_F(PartCommands, DamagedFingerprintsAreRefusedByPlace) {
  makeRun();
  std::string text = support::readText(file);
  text.insert(text.find(R"("hashes": ")") + 11, "x");
  support::writeText(file, text);
  EXPECT_EQ(relink(), 1);
  EXPECT_THAT(err, HasSubstr("hashes: must be 12 hexadecimal digits"));
}

TEST_F(PartCommands, RootMotionScalesWithTheArt) {
  makeRun();
  Project moving = project();
  moving.clips[0].edit().motion.frames[0].move = {3, -1};
  ASSERT_TRUE(saveProject(moving, file));
  draw(enlarged(sheetOf(firstFigures()), 2), enlarged(hatsOf(firstFigures()), 2));
  ASSERT_EQ(relink(), 0) << err;
  EXPECT_EQ(project().clips[0]->motion.frames[0].move, (PointF{6, -2}));
  EXPECT_EQ(hats(), runHats);
}

class AsepriteLayerCommands : public PartCommands {
 protected:
  struct NamedLayer {
    std::string_view name;
    std::vector<std::string_view> cels;  ///< One for each frame.
    int flags = 1;
    int raisedIn = -1;  ///< The frame in which its z-index brings it to the front.
  };

  static void write(const std::string& path, const std::vector<NamedLayer>& layers) {
    std::vector<support::ase::Frame> frames(layers.front().cels.size());
    for (const NamedLayer& each : layers)
      frames[0].chunks.push_back(support::ase::layer({.flags = each.flags, .name = each.name}));
    for (int i = 0; i < std::ssize(layers); ++i) {
      for (int frame = 0; frame < std::ssize(frames); ++frame) {
        const int z = layers[i].raisedIn == frame ? 9 : 0;
        frames[frame].chunks.push_back(support::ase::cel({.layer = i, .z = z}, layers[i].cels[frame]));
      }
    }
    support::writeText(path, support::ase::file({{3, 1}}, frames));
  }
  void open(const std::vector<NamedLayer>& layers) {
    write(source, layers);
    ASSERT_EQ(run({"new", source, "-o", file, "--layers"}), 0) << err;
  }
  void revise(const std::vector<NamedLayer>& layers) {
    write(source, layers);
    ASSERT_EQ(relink(), 0) << err;
  }
  /// The first letters of the layers, back to front, for each frame of a clip.
  std::vector<std::string> orders(std::size_t clip = 0) const {
    const Project saved = project();
    std::vector<std::string> all;
    for (const Frame& frame : saved.clips[clip]->motion.frames) {
      all.emplace_back();
      for (const LayerId id : layerOrderOf(*saved.stack, *saved.clips[clip], &frame))
        all.back() += saved.stack->findLayer(id)->name.front();
    }
    return all;
  }

  std::string source = utf8(folder / "hero.ASE");
  const NamedLayer trunk{"trunk", {"R..", "RR."}}, hat{"hat", {".G.", ".B."}}, sword{"sword", {"..W", "..B"}, 0};
};

TEST_F(AsepriteLayerCommands, AFileWithoutLayersSaysSo) {
  EXPECT_EQ(run({"new", body, "-o", file, "--layers"}), 1);
  EXPECT_THAT(err, HasSubstr("body.png: has no layers to keep apart"));
}

TEST_F(AsepriteLayerCommands, RenamedAddedRemovedAndReorderedLayersAreFollowed) {
  open({trunk, hat, sword});
  EXPECT_EQ(outfit(), "trunk hat sword()");
  const LayerId hatId = project().stack->layers[1].id;

  write(source, {trunk, {"cap", hat.cels}, sword});
  EXPECT_THAT(findings(), ElementsAre("unfollowed-art"));
  EXPECT_EQ(exportIt(), 0) << err;
  EXPECT_THAT(err, HasSubstr(R"(layer "hat" renamed "cap")"));
  ASSERT_EQ(relink(), 0);
  EXPECT_EQ(outfit(), "trunk cap sword()");
  EXPECT_EQ(project().stack->layers[1].id, hatId);

  revise({sword, trunk, {"belt", {"B..", "B.."}}, {"cap", hat.cels}});
  EXPECT_EQ(outfit(), "sword() trunk belt cap");
  revise({{"sword", sword.cels}, trunk});
  EXPECT_THAT(out, HasSubstr(R"(layer "sword" shown, layer "belt" removed, layer "cap" removed)"));
  EXPECT_EQ(outfit(), "sword trunk");
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(AsepriteLayerCommands, WhatWasChangedInFlipbookOutlastsASave) {
  open({trunk, hat, sword});
  Project edited = project();
  std::vector<Layer>& layers = edited.stack.edit().layers;
  layers[1].name = "headgear";
  layers[1].worn = PartId::None;
  layers.pop_back();
  std::ranges::reverse(layers);
  ASSERT_TRUE(saveProject(edited, file));
  revise({trunk, {"cap", {".W.", ".W."}}, sword});
  EXPECT_EQ(outfit(), "headgear:(cap) trunk");
}

TEST_F(AsepriteLayerCommands, ANewLayerIsNotAddedOnceTheFilesLayersHaveAllBeenRemoved) {
  open({trunk, hat});
  Project flat = project();
  flat.stack = LayerStack{};
  ASSERT_TRUE(saveProject(flat, file));
  revise({trunk, hat, sword});
  EXPECT_EQ(outfit(), "");
}

TEST_F(AsepriteLayerCommands, TranslucentLayersAreExportedAsTheFlattenedFileIs) {
  std::vector<std::string> chunks;
  for (const int opacity : {200, 77, 130}) chunks.push_back(support::ase::layer({.opacity = opacity}));
  for (int layer = 0; const std::string_view cel : {"RWB", "GBW", "BRG"})
    chunks.push_back(support::ase::cel({layer++}, cel));
  support::writeText(source, support::ase::file({{3, 1}}, {{chunks}}));
  const auto exported = [&](const std::vector<std::string>& call) {
    EXPECT_EQ(run(call), 0) << err;
    EXPECT_EQ(exportIt(), 0) << err;
    const Json descriptor = parseJson(support::readText(folder / "game/hero.json")).value();
    const Json& image = descriptor["images"][descriptor["sprites"][0]["image"].get<std::size_t>()];
    return support::ase::bytesOf(readImage(folder / "game" / image["file"].get<std::string>()).value());
  };
  const std::string flattened = exported({"new", source, "-o", file});
  EXPECT_EQ(exported({"new", source, "-o", file, "--layers"}), flattened);
}

TEST_F(AsepriteLayerCommands, AnotherFilesOrderHoldsForClipsThatAreNamedToo) {
  open({trunk, hat});
  const std::string attack = utf8(folder / "attack.aseprite");
  write(attack, {hat, trunk});
  ASSERT_EQ(run({"add", file, attack, "--layers", "--clip", "hit=1"}), 0) << err;
  EXPECT_THAT(orders(1), ElementsAre("ht"));
}

TEST_F(AsepriteLayerCommands, ZIndexesGoWithTheirFrames) {
  open({{"trunk", trunk.cels, 1, 1}, hat});
  EXPECT_THAT(orders(), ElementsAre("th", "ht"));
  revise({{"trunk", {"W..", "R..", "RR."}, 1, 2}, {"hat", {".W.", ".G.", ".B."}}});
  EXPECT_THAT(orders(), ElementsAre("th", "th", "ht"));
  revise({{"trunk", {"W..", "R..", "RR."}, 1, 0}, {"hat", {".W.", ".G.", ".B."}}});
  EXPECT_THAT(orders(), ElementsAre("ht", "th", "th"));
  ASSERT_EQ(run({"add", file, "--clip", "back=1-0"}), 0) << err;
  EXPECT_THAT(orders(1), ElementsAre("th", "ht"));
}

TEST_F(AsepriteLayerCommands, AnotherFileSharesTheLayersOfTheSameNames) {
  open({trunk, hat});
  const std::string attack = utf8(folder / "attack.aseprite");
  write(attack, {hat, trunk, sword});
  ASSERT_EQ(run({"add", file, attack, "--layers"}), 0) << err;
  EXPECT_EQ(outfit(), "trunk sword() hat");
  EXPECT_EQ(project().stack->layers[0].parts[0].art.size(), 2U);
  EXPECT_THAT(orders(1), ElementsAre("hts", "hts"));
}

TEST_F(AsepriteLayerCommands, EachSheetIsShownOnceWhereFlatAndLayeredOnesMix) {
  const auto partsShowing = [&](std::size_t sheet) {
    const Project saved = project();
    std::string names;
    for (const Layer& layer : saved.stack->layers) {
      if (artOf(*saved.stack, layer.parts[0], saved.sheets[sheet]->id)) names += layer.name + ' ';
    }
    return names;
  };
  write(source, {trunk, hat});
  ASSERT_EQ(make({}), 0);
  ASSERT_EQ(run({"add", file, source, "--layers"}), 0) << err;
  EXPECT_EQ(partsShowing(0), "base ");
  EXPECT_EQ(partsShowing(1), "trunk hat ");
  open({trunk, hat});
  ASSERT_EQ(run({"add", file, body, "--part", "plume/red=" + cap}), 0) << err;
  EXPECT_EQ(partsShowing(1), "trunk plume ");
}

TEST_F(AsepriteLayerCommands, ASheetDrawnInOneFrameKeepsItsLayersToo) {
  write(source, {{"trunk", {"RR."}}, {"hat", {"..G"}, 0}});
  ASSERT_EQ(run({"new", source, "-o", file, "--layers", "--cell", "1x1"}), 0) << err;
  EXPECT_EQ(project().clips[0]->motion.frames.size(), 3U);
  revise({{"trunk", {"RR."}}, {"cap", {"..G"}, 0}});
  EXPECT_EQ(outfit(), "trunk cap()");
}

}  // namespace
}  // namespace fb
