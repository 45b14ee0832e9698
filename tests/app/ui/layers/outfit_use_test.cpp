// What the rest of the editor makes of a layered character.
#include "editor/actions/clip_actions.hpp"
#include "editor/actions/layer_actions.hpp"
#include "editor/commands/commands.hpp"
#include "edits/clip_edits.hpp"
#include "edits/layer_edits.hpp"
#include "edits/root_motion.hpp"
#include "edits/source_layers.hpp"
#include "support/headless.hpp"
#include "support/layered_art.hpp"
#include "support/test_walks.hpp"

namespace fb {
namespace {

class OutfitUse : public Headless {
 protected:
  void run(std::string_view id) {
    editor.perform(command(id).run);
    settle();
  }
  void openLayersSample() { send(DroppedFiles{{support::sourceFile("samples/knight/knight.flipbook")}}); }
  void deleteLayer(const std::string& name) {
    click("layer/" + name);
    press(Key::Delete);
  }
};

TEST_F(OutfitUse, TheFeetAreThoseOfTheWornParts) {
  const support::DrawnWalk walk{.moves = {3, 5, 4, 3, 5, 4}, .stance = 4};
  Bitmap backdrop(walk.sheet().size());
  backdrop.fill(backdrop.bounds(), support::tunicColour);
  Project project;
  const SheetId sheet = addSheet(project, {.image = support::writeSheet(folder / "backdrop.png", backdrop),
                                           .size = backdrop.size(),
                                           .grid = Grid{.cell = {64, 64}}});
  std::vector<CellRef> cells;
  cells.reserve(walk.count());
  for (int column = 0; column < walk.count(); ++column) cells.push_back({sheet, {0, column}});
  addClip(project, "walk", cells);
  addPartFiles(project, std::vector<PartFile>{{support::writeSheet(folder / "legs.png", walk.sheet()), sheet}});
  wearPart(project, project.stack->findLayer("body")->id, PartId::None);
  ASSERT_TRUE(saveProject(project, folder / "test.flipbook"));
  send(DroppedFiles{{folder / "test.flipbook"}});
  click("clip/walk");
  click("button/pivot presets");
  click("item/The feet");
  EXPECT_EQ(editor.motion()->pivot.value().y, 60);
  run("root.propose");
  EXPECT_EQ(travelOf(editor.project(), *editor.clip(), editor.motion()->frames).x, walk.total());
}

TEST_F(OutfitUse, FeetThatOnlySwapAreNotSaidToStayAndTravelIsSuggested) {
  openLayersSample();
  selectClip(editor, editor.project().findClip("walk_right")->id);
  run("root.propose");
  EXPECT_THAT(editor.notice->text, testing::AllOf(HasSubstr("swap places"), HasSubstr("Travel")));
}

TEST_F(OutfitUse, ADeletedBodyComesBackWithItsImage) {
  const std::vector<Path> art = support::writeLayeredArt(folder / "squire");
  send(DroppedFiles{art});
  press(Key::Enter);
  EXPECT_EQ(editor.document().name(), "squire");
  deleteLayer("body");
  ASSERT_EQ(editor.project().stack->findLayer("body"), nullptr);
  send(DroppedFiles{{art[0]}});
  const Layer& back = editor.project().stack->layers.front();
  EXPECT_EQ(back.name, "body");
  EXPECT_EQ(wornPixelsOf(editor.session().shownParts(), back.worn, editor.sheet()->id)->at(16, 19),
            support::tunicColour);
}

TEST(OutfitOfASource, ADeletedLayerComesBackWithItsFileAndARandomOutfitIsNeverEmpty) {
  Project project;
  const SheetId sheet =
      addSheet(project, {.image = "/art/mimic.ase", .source = SourceOutline{.layers = {{"chest"}, {"tongue"}}}});
  addSourceLayers(project, sheet, {"chest", "tongue"});
  removeLayer(project, project.stack->findLayer("chest")->id);
  addPartFiles(project, std::vector<PartFile>{{.file = "/art/mimic.ase", .sheet = sheet, .isSheet = true}});
  ASSERT_EQ(project.stack->layers.size(), 2U);
  EXPECT_EQ(project.stack->layers.front().parts.at(0).art.at(sheet).sourceLayer, "chest");
  for (unsigned seed = 0; seed < 20; ++seed) {
    wearRandomOutfit(project, seed);
    EXPECT_NE(project.stack->layers.front().worn, PartId::None);
  }
}

TEST_F(OutfitUse, ASampleKeepsItsNameAndStartsInPlace) {
  openLayersSample();
  EXPECT_EQ(editor.document().name(), "knight");
  selectClip(editor, editor.project().findClip("walk_right")->id);
  run("view.steps");
  ASSERT_TRUE(shows("steps/pose"));
  send(DroppedFiles{{support::sourceFile("samples/topdown/ranger.flipbook")}});
  EXPECT_EQ(editor.document().name(), "ranger");
  EXPECT_FALSE(command("view.steps").checked(editor));
}

TEST_F(OutfitUse, TheNextEditClearsTheNoticeOfAnUndo) {
  openLayersSample();
  deleteLayer("hat");
  press(ctrl(key('Z')));
  EXPECT_EQ(editor.notice.value().text, "Undid: Delete layer");
  editor.perform(putOnRandomOutfit);
  EXPECT_FALSE(editor.notice);
}

TEST_F(OutfitUse, DraggingFramesSaysHowManyAreNotListed) {
  openGrid(13, 1);
  makeRowClip(0, "long");
  run("view.steps");
  EXPECT_THAT(host.shownText, HasSubstr("more: step on"));
}

}  // namespace
}  // namespace fb
