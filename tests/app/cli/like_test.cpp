// `--like` and `--follow`, judged by what the exports play.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "edits/machine_edits.hpp"
#include "edits/machine_templates.hpp"
#include "image/bitmap_transforms.hpp"
#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Kin : public support::CliFixture {
 protected:
  using Words = std::vector<std::string>;

  void SetUp() override {
    ASSERT_EQ(run({"new", sheet("hero", support::sheetOf(support::firstFigures())), "-o", hero, "--clip", "idle=0-3",
                   "--clip", "run=4-7:80ms", "--clip", "attack=8-11:once"}),
              0);
    change(hero, [](Project& project) {
      applyPlatformerTemplate(project);
      Motion& attack = *project.editMotion(project.findClip("attack")->id);
      attack.pivot = PointF{20, 46};
      Frame& blow = attack.frames[1];
      blow.boxes = {{"hit", {24, 8, 20, 10}}};
      blow.points = {{"hand", {30, 12}, 45}};
      blow.events = {"swish"};
      blow.values = {{.name = "damage", .number = 12}};
      blow.move = {6, -2};
    });
  }

  Path sheet(const std::string& name, const Bitmap& pixels) const {
    return support::writeSheet(folder / (name + ".png"), pixels);
  }
  static void change(const Path& file, const std::function<void(Project&)>& edit) {
    Project project = loadProject(file).value();
    edit(project);
    ASSERT_TRUE(saveProject(project, file));
  }
  Project like(const Bitmap& pixels, const Words& more = {}) {
    Words args = support::arguments({"new", sheet("orc", pixels), "-o", orc, "--like", hero});
    args.insert(args.end(), more.begin(), more.end());
    EXPECT_EQ(run(args), 0) << err;
    return loadProject(orc).value();
  }
  void follower(const Path& file, const Path& leader, const Words& clips = {"attack=0-1:once", "run=2", "idle=3"}) {
    Words args = support::arguments({"new", folder / "hero.png", "-o", file, "--follow", leader});
    for (const std::string& clip : clips) args.insert(args.end(), {"--clip", clip});
    ASSERT_EQ(run(args), 0) << err;
  }
  nlohmann::json exported(const Path& project) {
    const Path file = folder / "game" / project.filename().replace_extension(".json");
    EXPECT_EQ(run({"export", project, "-o", file}), 0) << err;
    return nlohmann::json::parse(support::readText(file));
  }
  std::string findings(const Path& project, const std::string& rule) {
    run({"check", project, "--json"});
    std::string messages;
    for (const auto document = nlohmann::json::parse(out); const auto& finding : document["findings"]) {
      if (finding["rule"] == rule) messages += finding["message"];
    }
    return messages;
  }
  static std::vector<int> cells(const Project& project, std::string_view clip) {
    std::vector<int> numbers;
    for (const Frame& frame : project.findClip(clip)->motion.frames)
      numbers.push_back(cellNumber(*project.findSheet(frame.cell.sheet), frame.cell.key).value_or(-1));
    return numbers;
  }
  static Bitmap large() { return enlarged(support::sheetOf(support::firstFigures()), 2); }
  static void speedUp(Project& project) { project.machine.edit().states.front().speed = 3; }

  support::TempFolder folder;
  Path hero = folder / "hero.flipbook", orc = folder / "orc.flipbook", imp = folder / "die Höhle" / "imp.flipbook";
};

TEST_F(Kin, LikeTheSameSheetExportsTheSame) {
  change(hero, [](Project& project) { addMirroredCopy(project, project.findClip("attack")->id); });
  like(support::sheetOf(support::firstFigures()));
  EXPECT_EQ(err, "");
  const auto original = exported(hero), made = exported(orc);
  for (const char* part : {"sprites", "clips", "machine"}) EXPECT_EQ(made[part], original[part]) << part;
}

TEST_F(Kin, LengthsScaleWithTheCellOnEachAxis) {
  const Bitmap tall = support::sheetOf(support::firstFigures(), 72);
  Bitmap pixels({4 * 96, 3 * 72});
  for (int column = 0; column < 4; ++column) pixels.paste(tall, {column * 72, 0, 72, 3 * 72}, {(column * 96) + 12, 0});
  const Project project = like(pixels);
  EXPECT_EQ(project.sheets[0]->grid, (Grid{{96, 72}}));
  const Motion& attack = project.findClip("attack")->motion;
  EXPECT_EQ(attack.pivot, (PointF{40, 69}));
  EXPECT_THAT(attack.frames[1].boxes, ElementsAre(flipbook::Box{"hit", {48, 12, 40, 15}}));
  EXPECT_THAT(attack.frames[1].points, ElementsAre(FramePoint{"hand", {60, 18}, 45}));
  EXPECT_EQ(attack.frames[1].move, (PointF{12, -3}));
  EXPECT_EQ(attack.frames[1].values.at(0).number, 12);
  EXPECT_EQ(project.machine, loadProject(hero)->machine);
}

TEST_F(Kin, AWiderSheetIsTakenByColumnAndRow) {
  const Project project = like(support::sheetOf({{0, 1, 2, 3, 20, 21}, {4, 5, 6, 7, 22}, {8, 9, 10, 11}, {23}}, 64));
  EXPECT_THAT(cells(project, "run"), ElementsAre(6, 7, 8, 9));
}

TEST_F(Kin, FramesWithoutADrawingAreNamedAndKeepTheirTime) {
  const Project project = like(support::sheetOf({{0, 1, 2, 3}, {4, support::noFigure, 6, 7}}, 64));
  EXPECT_THAT(err, HasSubstr(R"(frame 2 of clip "run" is blank, as orc.png is empty there)"));
  EXPECT_THAT(err, HasSubstr(R"(frames 1-4 of clip "attack" are blank, as orc.png has no such cell)"));
  EXPECT_THAT(cells(project, "attack"), ElementsAre(-1, -1, -1, -1));
}

TEST_F(Kin, GapsScaleAndABackgroundColourIsFoundEvenWithoutTheModelsImage) {
  const Bitmap tight = support::sheetOf(support::firstFigures());
  const Grid grid{{48, 48}, {3, 3}, {2, 2}};
  Bitmap spaced({204, 154});
  for (int i = 0; i < 12; ++i)
    spaced.paste(tight, {i % 4 * 48, i / 4 * 48, 48, 48}, {grid.rect(i % 4, i / 4).x, grid.rect(i % 4, i / 4).y});
  ASSERT_EQ(run({"new", sheet("hero", spaced), "-o", hero, "--cell", "48x48", "--offset", "3,3", "--spacing", "2,2"}),
            0);
  std::filesystem::remove(folder / "hero.png");
  Bitmap keyed = enlarged(spaced, 2);
  std::ranges::replace(keyed.pixels(), Rgba{}, Rgba{255, 0, 255, 255});
  const Project project = like(keyed);
  EXPECT_EQ(project.sheets[0]->grid, (Grid{{96, 96}, {6, 6}, {4, 4}}));
  EXPECT_EQ(project.sheets[0]->background, (Rgba{255, 0, 255, 255}));
}

TEST_F(Kin, ATypedGridIsObeyed) { EXPECT_EQ(like(large(), {"--cell", "48x96"}).sheets[0]->grid, (Grid{{48, 96}})); }

TEST_F(Kin, WhatBelongsToTheOthersArtStaysAndIsSaid) {
  change(hero, [&](Project& project) {
    project.skins.push_back({.name = "red"});
    project.exports.push_back({.file = folder / "hero.json"});
  });
  const Project project = like(large());
  EXPECT_THAT(err, HasSubstr("not taken from hero.flipbook: 1 skin, 1 remembered export"));
  EXPECT_TRUE(project.skins.empty() && project.exports.empty());
}

TEST_F(Kin, NewPartsTakeTheOrdersOfTheModelsLayersAndLeaveTheCellsAlone) {
  const std::string small = utf8(folder / "hero.png"), big = utf8(sheet("gear", large()));
  ASSERT_EQ(run({"new", small, "-o", hero, "--islands", "--clip", "run=4-7", "--part", "hat/cap=" + small, "--part",
                 "weapon/sword=" + small}),
            0);
  change(hero, [](Project& project) {
    std::vector<Layer>& layers = project.stack.edit().layers;
    project.clips[0].edit().layerOrder = {layers[2].id, layers[0].id, layers[1].id};
    layers[0].name = "body";
    std::swap(layers[0], layers[1]);
  });
  const Project project = like(large(), {"--part", "weapon/club=" + big, "--part", "hat/horns=" + big});
  const std::vector<Layer>& layers = project.stack->layers;
  EXPECT_EQ(layers[0].name + ' ' + layers[1].name + ' ' + layers[2].name, "hat base weapon");
  EXPECT_THAT(project.clips[0]->layerOrder, ElementsAre(layers[2].id, layers[1].id, layers[0].id));
  EXPECT_THAT(cells(project, "run"), ElementsAre(4, 5, 6, 7));
}

TEST_F(Kin, SeveralSheetsPairInOrderUnlessTheirNamesMatch) {
  const Bitmap walk = support::sheetOf({{0, 1, 2}}), bite = support::sheetOf({{3, 4}});
  ASSERT_EQ(run({"new", sheet("a_walk", walk), sheet("a_bite", bite), "-o", hero, "--cell", "48x48"}), 0);
  const auto walkSheet = [&](const std::vector<Path>& inputs) {
    Words args = support::arguments({"new", "-o", orc, "--like", hero});
    for (const Path& input : inputs) args.push_back(utf8(input));
    EXPECT_EQ(run(args), 0) << err;
    const Project project = loadProject(orc).value();
    EXPECT_THAT(cells(project, "a_walk"), ElementsAre(0, 1, 2));
    return sheetName(*project.findSheet(project.findClip("a_walk")->motion.frames[0].cell.sheet));
  };
  EXPECT_EQ(walkSheet({sheet("b2", enlarged(walk, 2)), sheet("b1", enlarged(bite, 3))}), "b2.png");
  EXPECT_EQ(walkSheet({sheet("c/orc_bite", bite), sheet("c/orc_walk", walk)}), "orc_walk.png");
  EXPECT_EQ(walkSheet({folder / "c"}), "orc_walk.png");
  EXPECT_EQ(walkSheet({folder / "b2.png"}), "b2.png");
  EXPECT_THAT(err, HasSubstr(R"(frames 1-2 of clip "a_bite" are blank, as no sheet is given for a_bite.png)"));
}

TEST_F(Kin, FreeCellsGrowWithTheSheetOrElseGoByNumber) {
  ASSERT_EQ(run({"new", folder / "hero.png", "-o", hero, "--islands", "--clip", "run=4-7"}), 0);
  const auto dest = [](const Project& project) {
    const Motion& motion = project.findClip("run")->motion;
    return pivotOf(project, motion, motion.frames[2]);
  };
  const Project grown = like(large());
  EXPECT_THAT(cells(grown, "run"), ElementsAre(4, 5, 6, 7));
  EXPECT_EQ(dest(grown), dest(loadProject(hero).value()) * 2);
  const Project other = like(support::sheetOf({{20, 21, 22, 23, 24, 25}, {26, 27, 28, 29, 30, 31}}));
  EXPECT_THAT(cells(other, "run"), ElementsAre(4, 5, 6, 7));
  EXPECT_EQ(other.sheets[0]->freeCells.size(), 12U);
}

TEST_F(Kin, LooseFramesPairByNameAndWithASheetByNumber) {
  for (const char* name : {"idle_1", "idle_2", "run_1", "run_2"}) {
    sheet(fmt::format("small/{}", name), support::sheetOf({{name[0] + name[4]}}));
    sheet(fmt::format("big/{}", name), support::sheetOf({{name[0] + name[4]}}, 96));
  }
  sheet("big/idle_3", support::sheetOf({{9}}, 96));
  ASSERT_EQ(run({"new", folder / "small", "-o", hero}), 0);
  ASSERT_EQ(run({"new", folder / "big", "-o", orc, "--like", hero}), 0) << err;
  EXPECT_THAT(cells(loadProject(orc).value(), "run"), ElementsAre(3, 4));
  EXPECT_THAT(cells(like(support::sheetOf({{0, 1}, {2, 3}}, 64)), "run"), ElementsAre(2, 3));
}

TEST_F(Kin, TheFramesOfASourceGoByNumber) {
  std::string frames;
  for (int i = 0; i < 12; ++i) {
    frames += fmt::format(R"({}{{"filename": "f{}", "frame": {{"x": {}, "y": {}, "w": 96, "h": 96}}}})",
                          i > 0 ? "," : "", i, i % 4 * 96, i / 4 * 96);
  }
  sheet("atlas", large());
  support::writeText(folder / "atlas.json",
                     fmt::format(R"({{"frames": [{}], "meta": {{"image": "atlas.png"}}}})", frames));
  ASSERT_EQ(run({"new", folder / "atlas.json", "-o", orc, "--like", hero}), 0) << err;
  const Project project = loadProject(orc).value();
  EXPECT_EQ(project.clips.size(), 3U);
  EXPECT_THAT(cells(project, "attack"), ElementsAre(8, 9, 10, 11));
  EXPECT_EQ(project.findClip("attack")->motion.frames[1].boxes.at(0).rect, (RectF{48, 16, 40, 20}));
}

TEST_F(Kin, NeitherTheModelNorALeaderIsOverwritten) {
  const std::string before = support::readText(hero);
  const Path image = sheet("orc", large());
  follower(imp, hero);
  EXPECT_EQ(run({"new", image, "-o", hero, "--like", imp}), 1);
  EXPECT_EQ(run({"new", image, "-o", hero, "--follow", imp}), 1);
  EXPECT_EQ(run({"add", hero, "--follow", hero}), 1);
  EXPECT_EQ(run({"new", image, "-o", orc, "--like", hero, "--clip", "a=0"}), 2);
  EXPECT_EQ(run({"new", image, "-o", orc, "--like", folder / "none.flipbook"}), 1);
  EXPECT_THAT(err, HasSubstr("none.flipbook"));
  EXPECT_EQ(support::readText(hero), before);
  EXPECT_FALSE(exists(orc));
}

TEST_F(Kin, TheModelIsNotOverwrittenThroughALink) {
  SKIP_WITHOUT_LINKS();
  const std::string before = support::readText(hero);
  std::filesystem::create_symlink(hero, folder / "link.flipbook");
  EXPECT_EQ(run({"new", sheet("orc", large()), "-o", folder / "link.flipbook", "--like", hero}), 1);
  EXPECT_EQ(support::readText(hero), before);
}

TEST_F(Kin, OneEditReachesAChainOfFollowersWithoutSavingThem) {
  follower(imp, hero, {"idle=0"});
  follower(orc, imp);
  change(hero, speedUp);
  const std::string stored = support::readText(orc);
  EXPECT_EQ(exported(orc)["machine"], exported(hero)["machine"]);
  EXPECT_EQ(exported(orc)["machine"]["states"][0]["speed"], 3);
  EXPECT_EQ(support::readText(orc), stored);
}

TEST_F(Kin, LikeAFollowerFollowsItsLeaderAndFollowOverridesThat) {
  follower(imp, hero);
  ASSERT_EQ(run({"new", sheet("orc", large()), "-o", orc, "--like", imp}), 0);
  EXPECT_EQ(loadProject(orc)->machineFrom, hero);
  EXPECT_EQ(like(large()).machineFrom, "");
  EXPECT_EQ(like(large(), {"--follow", utf8(hero)}).machineFrom, hero);
}

TEST_F(Kin, AMissingClipIsNamedUntilItIsAdded) {
  follower(orc, hero, {"idle=0", "run=1"});
  EXPECT_THAT(err, HasSubstr(R"(no clip "attack")"));
  EXPECT_THAT(findings(orc, "missing-clip"), HasSubstr(R"(no clip "attack" for the state "attack" of hero.flipbook)"));
  run({"check", orc, "--json"});
  EXPECT_THAT(out, HasSubstr(R"("clip": "attack")"));
  EXPECT_EQ(exported(orc)["machine"]["states"].size(), 2U);
  EXPECT_THAT(err, HasSubstr(R"(no clip "attack")"));
  ASSERT_EQ(run({"add", orc, "--clip", "attack=2-3:once"}), 0);
  EXPECT_EQ(findings(orc, "missing-clip"), "");
  EXPECT_EQ(loadProject(orc)->machine->states.size(), 3U);
}

TEST_F(Kin, ALostLeaderIsNamedAndStopsTheExport) {
  follower(imp, hero);
  follower(orc, imp);
  for (const bool isDamaged : {true, false}) {
    if (isDamaged)
      support::writeText(hero, "{");
    else
      std::filesystem::remove(hero);
    EXPECT_THAT(findings(orc, "lost-machine"), HasSubstr("hero.flipbook"));
    EXPECT_EQ(run({"export", orc, "-o", folder / "orc.json"}), 1);
    EXPECT_THAT(err, HasSubstr("hero.flipbook"));
    EXPECT_FALSE(exists(folder / "orc.json"));
  }
}

TEST_F(Kin, ACircleIsNamedAlsoThroughALink) {
  follower(orc, hero);
  EXPECT_EQ(run({"add", hero, "--follow", orc}), 1);
  EXPECT_THAT(err, HasSubstr("hero.flipbook follows orc.flipbook follows hero.flipbook"));
  SKIP_WITHOUT_LINKS();
  std::filesystem::remove(hero);
  std::filesystem::create_symlink(orc, hero);
  EXPECT_THAT(findings(orc, "machine-circle"), HasSubstr("hero.flipbook"));
  EXPECT_EQ(run({"export", orc, "-o", folder / "orc.json"}), 1);
  EXPECT_THAT(err, HasSubstr("circle"));
  EXPECT_EQ(run({"add", orc, "--clip", "more=0"}), 0) << err;
}

TEST_F(Kin, AddFollowReplacesTheOwnStatesAndSaysSo) {
  like(large());
  change(hero, speedUp);
  ASSERT_EQ(run({"add", orc, "--follow", hero}), 0);
  EXPECT_THAT(err, HasSubstr("replaces its own 3 states"));
  EXPECT_THAT(support::readText(orc), HasSubstr(R"("machineFrom": "hero.flipbook")"));
  EXPECT_EQ(loadProject(orc)->clips.size(), 3U);
}

TEST_F(Kin, ClipsNamedLikeTheLeadersDirectionsPlayAsASet) {
  ASSERT_EQ(run({"new", folder / "hero.png", "-o", hero, "--clip", "walk_down=0", "--clip", "walk_up=1", "--clip",
                 "walk_right=2"}),
            0);
  change(hero, applyTopDownTemplate);
  follower(orc, hero, {"walk_right=4", "walk_up=5", "walk_left=6"});
  EXPECT_THAT(findings(orc, "missing-clip"), HasSubstr(R"(no clip "walk_down" for the state "walk")"));
  EXPECT_THAT(exported(orc)["machine"].dump(), HasSubstr(R"("up":"walk_up")"));
  EXPECT_THAT(exported(orc)["machine"].dump(), Not(HasSubstr("walk_down")));
}

TEST_F(Kin, ArtThatFacesTheOtherWayGetsTheModelsDataMirrored) {
  const Project lefty = like(support::sheetOf(support::firstFigures()), {"--faces-left"});
  EXPECT_THAT(err, HasSubstr("are mirrored"));
  const Motion& attack = lefty.findClip("attack")->motion;
  EXPECT_TRUE(attack.flipX);
  EXPECT_EQ(attack.pivot, (PointF{28, 46}));
  EXPECT_EQ(attack.frames[1].boxes.at(0).rect, (RectF{4, 8, 20, 10}));
  EXPECT_EQ(attack.frames[1].points.at(0), (FramePoint{"hand", {18, 12}, -45}));
  EXPECT_EQ(attack.frames[1].move, (PointF{-6, -2}));

  const Path elf = folder / "elf.flipbook";
  ASSERT_EQ(run({"new", folder / "hero.png", "-o", elf, "--like", orc, "--faces-right"}), 0) << err;
  EXPECT_EQ(loadProject(elf)->findClip("attack")->motion, loadProject(hero)->findClip("attack")->motion);
  ASSERT_EQ(run({"new", folder / "hero.png", "-o", folder / "imp.flipbook", "--like", orc, "--faces-left"}), 0) << err;
  EXPECT_EQ(loadProject(folder / "imp.flipbook")->findClip("attack")->motion, attack);
}

}  // namespace
}  // namespace fb
