#include "edits/layer_edits.hpp"

#include <gmock/gmock.h>

#include <random>

#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"
#include "edits/finish_edit.hpp"
#include "edits/layer_order_edits.hpp"
#include "edits/part_adding.hpp"
#include "edits/part_names.hpp"

namespace fb {
namespace {

/// A body, two hats and a sword, walking down, right and up. `walk_left` mirrors `walk_right`.
class LayerEditing : public testing::Test {
 protected:
  LayerEditing() {
    sheet = addSheet(project, {.image = "/art/body.png", .size = {48, 48}, .grid = Grid{.cell = {16, 16}}});
    const auto row = [&](int number) { return std::vector<CellRef>{{sheet, {number, 0}}, {sheet, {number, 1}}}; };
    const std::vector<DirectionCells> sides{{Facing::Down, row(0)}, {Facing::Right, row(1)}, {Facing::Up, row(2)}};
    addDirectionSet(project, "walk", sides);
    add({"sword.png", "hat_cap.png", "hat_helmet.png"});
  }

  void add(const std::vector<std::string>& names) {
    std::vector<PartFile> files;
    files.reserve(names.size());
    for (const std::string& name : names) files.push_back({"/art/" + name, sheet});
    addPartFiles(project, files);
  }
  const Layer& layer(std::string_view name) const { return *project.stack->findLayer(name); }
  const Clip& clip(std::string_view name) const { return *project.findClip(name); }
  LayerOrder idsOf(std::string_view name, int frame) const {
    return layerOrderOf(*project.stack, clip(name), &project.motionOf(clip(name)).frames[frame]);
  }
  std::string order(std::string_view name, int frame = 0) const {
    std::string text;
    for (const LayerId id : idsOf(name, frame)) text += (text.empty() ? "" : " ") + project.stack->findLayer(id)->name;
    return text;
  }
  /// Moves the layer as a drag does while the clip's first frame shows.
  void move(const char* moved, bool inFront, const char* of, OrderScope scope, std::string_view shown) {
    const Project before = project;
    moveLayer(project, layerMoveIn(idsOf(shown, 0), layer(moved).id, layer(of).id, inFront),
              {scope, clip(shown).id, {project.motionOf(clip(shown)).frames[0].id}});
    finishEdit(project, before);
  }

  Project project;
  SheetId sheet = SheetId::None;
};

TEST_F(LayerEditing, AnOrderHoldsOnlyWhereItWasMade) {
  move("sword", false, "body", OrderScope::Facing, "walk_up");
  move("sword", false, "hat", OrderScope::Clip, "walk_left");
  move("hat", true, "sword", OrderScope::Frames, "walk_down");
  EXPECT_EQ(order("walk_up"), "sword body hat");
  EXPECT_EQ(order("walk_left"), "body sword hat");
  EXPECT_EQ(order("walk_right"), "body hat sword");
  EXPECT_EQ(order("walk_down", 0), "body sword hat");
  EXPECT_EQ(order("walk_down", 1), "body hat sword");
  EXPECT_EQ(placesWithOwnOrder(project).size(), 3U);
  resetLayerOrder(project, {});
  EXPECT_TRUE(placesWithOwnOrder(project).empty());
}

TEST_F(LayerEditing, AMoveEverywhereReachesOwnOrdersAndKeepsTheRestOfThem) {
  add({"hair.png"});
  move("sword", false, "body", OrderScope::Facing, "walk_up");
  move("hair", false, "hat", OrderScope::Everywhere, "walk_down");
  EXPECT_EQ(order("walk_down"), "body hair hat sword");
  EXPECT_EQ(order("walk_up"), "sword body hair hat");
  move("sword", true, "hat", OrderScope::Everywhere, "walk_up");
  EXPECT_EQ(order("walk_up"), "body hair hat sword");
  EXPECT_TRUE(placesWithOwnOrder(project).empty());
}

TEST_F(LayerEditing, AFramesOrderStaysOnItsSideWhenFramesAreAdded) {
  move("sword", false, "body", OrderScope::Frames, "walk_up");
  const Project before = project;
  std::vector<Frame>& frames = project.editMotion(clip("walk_up").id)->frames;
  frames.push_back(frames[0]);
  frames.back().id = FrameId{7};
  frames.push_back({.id = FrameId{8}, .cell = {sheet, {2, 2}}, .layerOrder = frames[0].layerOrder});
  finishEdit(project, before);
  EXPECT_EQ(order("walk_up", 2), "sword body hat");
  ASSERT_EQ(clip("walk_down").motion.frames.size(), 4U);
  for (int frame = 0; frame < 4; ++frame) EXPECT_EQ(order("walk_down", frame), "body hat sword");
}

TEST_F(LayerEditing, AMoveFacingOneWayLeavesTheFramesThatTheOtherWayShares) {
  move("hat", true, "sword", OrderScope::Frames, "walk_right");
  move("sword", false, "body", OrderScope::Facing, "walk_right");
  EXPECT_EQ(order("walk_right", 1), "sword body hat");
  EXPECT_EQ(order("walk_left", 0), "body sword hat");
}

TEST_F(LayerEditing, AnyMoveShowsAsItWasDraggedAndOneEverywhereHoldsEverywhere) {
  add({"hair.png", "cape.png"});
  std::mt19937 random(14);
  for (int step = 0; step < 400; ++step) {
    const char* shown = random() % 2 == 0 ? "walk_down" : "walk_up";
    const auto scope = static_cast<OrderScope>(random() % 4);
    LayerOrder expected = idsOf(shown, 0);
    const LayerId moved = expected[random() % 5], beside = expected[random() % 5];
    if (moved == beside) continue;
    const bool inFront = random() % 2 == 0;
    const LayerMove made = layerMoveIn(expected, moved, beside, inFront);
    const LayerOrder elsewhere = idsOf("walk_right", 0);
    moveLayer(project, made, {scope, clip(shown).id, {clip(shown).motion.frames[0].id}});

    std::erase(expected, moved);
    expected.insert(std::ranges::find(expected, beside) + (inFront ? 1 : 0), moved);
    ASSERT_EQ(idsOf(shown, 0), expected) << step;
    if (scope != OrderScope::Everywhere) {
      ASSERT_EQ(idsOf("walk_right", 0), elsewhere) << step;
      continue;
    }
    for (const Shared<Clip>& each : project.clips) {
      const LayerOrder now = idsOf(each->name, step % 2);
      for (const LayerId passed : made.past)
        ASSERT_TRUE(passed == moved ||
                    (std::ranges::find(now, moved) > std::ranges::find(now, passed)) == made.toFront);
    }
  }
}

TEST_F(LayerEditing, DeletingCleansOrdersAndExportsAndEndsInAPlainCharacter) {
  move("sword", false, "body", OrderScope::Facing, "walk_up");
  move("hat", false, "body", OrderScope::Frames, "walk_down");
  project.exports.push_back(
      {.file = "/art/a.gif",
       .wears = {{layer("hat").id, layer("hat").parts[0].id}, {layer("sword").id, PartId::None}}});
  removePart(project, layer("hat").parts[0].id);
  EXPECT_EQ(project.stack->findPart(layer("hat").worn)->name, "helmet");
  EXPECT_EQ(project.exports[0].wears.size(), 1U);
  removeLayer(project, layer("sword").id);
  EXPECT_TRUE(project.exports[0].wears.empty());
  EXPECT_TRUE(project.stack->facingOrders.empty());
  EXPECT_EQ(clip("walk_down").motion.frames[0].layerOrder.size(), 2U);
  removePart(project, layer("hat").worn);
  EXPECT_TRUE(*project.stack == LayerStack{});
  EXPECT_TRUE(placesWithOwnOrder(project).empty());
}

TEST_F(LayerEditing, PartsMoveAreCopiedAndKeepTheirNamesApart) {
  const PartId copy = duplicatePart(project, layer("hat").parts[0].id);
  EXPECT_EQ(layer("hat").parts[1].name, "cap_2");
  EXPECT_FALSE(renamePart(project, copy, "helmet"));
  EXPECT_FALSE(renameLayer(project, layer("hat").id, " "));
  movePartToLayer(project, layer("sword").worn, "hat");
  EXPECT_EQ(order("walk_down"), "body hat");
  EXPECT_EQ(project.stack->findPart(layer("hat").worn)->name, "sword");
  EXPECT_TRUE(validate(project));
}

TEST_F(LayerEditing, ARandomOutfitAlwaysDiffersAndKeepsTheBody) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    if (seed == 10) removePart(project, layer("hat").parts[0].id);
    const LayerStack before = *project.stack;
    wearRandomOutfit(project, seed);
    EXPECT_FALSE(*project.stack == before);
    EXPECT_NE(layer("body").worn, PartId::None);
  }
}

TEST_F(LayerEditing, ANewLayerIsInFrontEverywhereUnlessItIsNamedAsBehind) {
  move("sword", false, "body", OrderScope::Facing, "walk_up");
  add({"mask.png", "hair_long_back.png"});
  EXPECT_EQ(order("walk_up"), "hair_back sword body hat mask");
}

TEST_F(LayerEditing, FilesOfOneNameForSeveralSheetsAreOnePart) {
  project.editSheet(sheet)->image = "/lpc/body/male/walk.png";
  const SheetId slash = addSheet(project, {.image = "/lpc/body/male/slash.png", .size = {16, 16}});
  addPartFiles(project, std::vector<PartFile>{{"/lpc/hair/long/male/walk.png", sheet},
                                              {"/lpc/hair/long/male/slash.png", slash}});
  ASSERT_EQ(layer("hair").parts.size(), 1U);
  EXPECT_EQ(layer("hair").parts[0].art.size(), 2U);
}

TEST(PartNaming, FollowsFilesAndFolders) {
  const std::vector<std::array<const char*, 3>> cases{
      {"/a/hat_cap.png", "/a/body.png", "hat/cap"},
      {"/a/sword.png", "/a/body.png", "sword/sword"},
      {"/a/Red Hat.PNG", "/a/body.png", "Hat/Red"},
      {"/a/hat2.png", "/a/body.png", "hat/hat_2"},
      {"/a/knight_hat_cap.png", "/a/knight_body.png", "hat/cap"},
      {"/a/hat_cap_walk.png", "/a/body_walk.png", "hat/cap"},
      {"/a/arm_left.png", "/a/body.png", "arm_left/arm"},
      {"/a/layer_2.png", "/a/layer_1.png", "layer_2/layer_2"},
      {"/a/écharpe_rouge.png", "/a/corps.png", "écharpe/rouge"},
      {"/a/hats/hat_cap.png", "/a/body.png", "hats/cap"},
      {"/a/horns/curled.png", "/a/body.png", "horns/curled"},
      {"/home/me/Downloads/lantern.png", "/work/body.png", "lantern/lantern"},
      {"/lpc/hair/long/male.png", "/lpc/body/male.png", "hair/long"},
      {"/lpc/horns/curled/male.png", "/lpc/body/male.png", "horns/curled"},
      {"/lpc/hair/long/male/black.png", "/lpc/body/male/light.png", "hair/long_black"},
      {"/x/lpc/torso/chain/female/gray.png", "/y/hero.png", "torso/chain_gray"},
      {"/a/_.png", "/a/body.png", "part/part"},
  };
  for (const auto& [file, sheet, expected] : cases) {
    const PartNames names = guessPartNames(pathFromUtf8(file), sheet, {});
    EXPECT_EQ(names.layer + '/' + names.part, expected) << file;
  }
  EXPECT_EQ(guessPartNames("/a/hats/fez.png", "/a/body.png", {{{.name = "Hat"}}}).layer, "Hat");
}

}  // namespace
}  // namespace fb
