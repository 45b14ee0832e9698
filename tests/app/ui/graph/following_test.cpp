// A character like another, and following its states.
#include "editor/commands/commands.hpp"
#include "edits/clip_edits.hpp"
#include "edits/clip_spec.hpp"
#include "edits/machine_templates.hpp"
#include "image/bitmap_transforms.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class FollowingTest : public Headless {
 protected:
  FollowingTest() {
    Project project;
    addSheet(project, {.image = support::writeSheet(folder / "goblin.png", support::figureSheet(4, 3)),
                       .size = {64, 48},
                       .grid = Grid{.cell = {16, 16}}});
    for (const char* spec : {"idle=0-3", "run=4-7", "attack=8-11:once"})
      EXPECT_TRUE(addClipFromSpec(project, parseClipSpec(spec).value(), project.sheets));
    applyPlatformerTemplate(project);
    EXPECT_TRUE(saveProject(project, goblin));
    send(DroppedFiles{{goblin}});
  }

  void makeOrc() {
    send(DroppedFiles{{support::writeSheet(folder / "orc.png", enlarged(support::figureSheet(4, 3), 2))}});
    click("button/New character like this");
  }
  void makeFollowingOrc() {
    makeOrc();
    click("button/Follow its states");
    ASSERT_TRUE(editor.session().saveAs(orc));
    settle();
  }
  void changeGoblin(const Edit& edit) {
    Project project = loadProject(goblin).value();
    edit(project);
    ASSERT_TRUE(saveProject(project, goblin));
    awaitWatch();
  }
  void awaitWatch() {
    pass(std::chrono::seconds(1));
    settle();
  }
  void perform(const Action& action) {
    editor.perform(action);
    settle();
  }
  void rename(std::string_view from, std::string_view to) {
    editor.edit("Rename", [&](Project& project) { EXPECT_TRUE(renameClip(project, project.findClip(from)->id, to)); });
  }
  std::vector<std::string> stateNames() const {
    std::vector<std::string> names;
    for (const State& state : editor.project().machine->states) names.push_back(state.name);
    return names;
  }
  std::string notice() { return std::exchange(editor.notice, std::nullopt).value_or(Notice{}).text; }

  Path goblin = folder / "goblin.flipbook", orc = folder / "cave" / "orc.flipbook";
};

using testing::UnorderedElementsAre;

TEST_F(FollowingTest, ADroppedSheetBecomesACharacterLikeThisAfterUnsavedWorkIsOffered) {
  rename("run", "dash");
  makeOrc();
  EXPECT_EQ(editor.document().name(), "goblin");
  click("button/Save");
  EXPECT_EQ(editor.document().name(), "orc");
  EXPECT_TRUE(editor.document().unsaved());
  EXPECT_THAT(clipNames(), ElementsAre("idle", "dash", "attack"));
  EXPECT_EQ(editor.project().sheets[0]->grid, (Grid{{32, 32}}));
  EXPECT_EQ(editor.project().machine, loadProject(goblin)->machine);
  click("button/Keep the copy");
  EXPECT_FALSE(shows("graph/follow bar"));
}

TEST_F(FollowingTest, FramesThatTheNewSheetLacksAreListed) {
  press(ctrlShift(key('N')));
  enter(utf8(support::writeSheet(folder / "imp.png", support::figureSheet(4, 3, 24, 2))));
  EXPECT_THAT(std::get<Question>(editor.dialog).text, HasSubstr(R"(frames 3-4 of clip "attack" are blank)"));
}

TEST_F(FollowingTest, ASheetThatIsNotReplacedCanBeShared) {
  send(DroppedFiles{{support::sourceFile("samples/platformer/hero.flipbook")}});
  const Baked first = editor.document().baked();
  press(ctrlShift(key('N')));
  enter(utf8(support::writeSheet(folder / "fox.png", enlarged(*editor.document().pixels().begin()->second, 2))));
  EXPECT_EQ(editor.document().baked().states, first.states);
  EXPECT_THAT(std::get<Question>(editor.dialog).answers.front().label, HasSubstr(".png and 1 more"));
  click("button/" + std::get<Question>(editor.dialog).answers.front().label);
  const Frame& bang = editor.project().findClip("explode")->motion.frames.back();
  EXPECT_EQ(sheetName(*editor.project().findSheet(bang.cell.sheet)), "explosion.png");
  EXPECT_THAT(editor.session().warnings(), testing::IsEmpty());
}

TEST_F(FollowingTest, EveryEditOfFollowedStatesIsRefusedWithTheReason) {
  makeFollowingOrc();
  const Project before = editor.project();
  const auto expectRefusal = [&] {
    EXPECT_THAT(notice(), HasSubstr("These states belong to goblin.flipbook"));
    EXPECT_TRUE(editor.project() == before);
  };
  drag(at("state/run"), at("graph/canvas", 0.05F, 0.95F));
  expectRefusal();
  drag(at("clip/idle"), at("graph/canvas", 0.05F, 0.95F));
  expectRefusal();
  click("state/run");
  click("command/states.delete");
  expectRefusal();
  perform(command("states.topDown").run);
  expectRefusal();

  click("live/attack");
  pass(std::chrono::milliseconds(100));
  EXPECT_TRUE(shows("playing/attack"));
  click("button/Make my own copy");
  click("state/run");
  click("command/states.delete");
  EXPECT_THAT(stateNames(), UnorderedElementsAre("idle", "attack"));
}

TEST_F(FollowingTest, RenamingAndDeletingClipsBindsAgain) {
  makeFollowingOrc();
  const Shared<Machine> whole = editor.project().machine;
  rename("run", "dash");
  settle();
  EXPECT_THAT(stateNames(), UnorderedElementsAre("idle", "attack"));
  EXPECT_EQ(std::ranges::count(editor.session().warnings(), "missing-clip", &Warning::rule), 1);
  rename("dash", "run");
  EXPECT_EQ(editor.project().machine, whole);
  EXPECT_TRUE(editor.edit("Delete", [](Project& project) { removeClip(project, project.findClip("idle")->id); }));
  EXPECT_THAT(stateNames(), UnorderedElementsAre("run", "attack"));
}

TEST_F(FollowingTest, AChangeOfTheLeaderArrivesWithoutBeingAnEditAndOutlastsUndo) {
  makeFollowingOrc();
  editor.edit("Scene", [](Project& project) { project.scene.gravity = 5; });
  ASSERT_TRUE(editor.session().saveAs(orc));
  const std::size_t steps = undoSteps();
  changeGoblin([](Project& project) { project.machine.edit().states[0].name = "lurking"; });
  EXPECT_EQ(stateNames().at(0), "lurking");
  EXPECT_FALSE(editor.document().unsaved());
  EXPECT_EQ(undoSteps(), steps);
  press(ctrl(key('Z')));
  EXPECT_EQ(stateNames().at(0), "lurking");
  press(ctrl(key('Y')));

  send(DroppedFiles{{orc}});
  EXPECT_EQ(stateNames().at(0), "lurking");
  EXPECT_FALSE(editor.document().unsaved());
}

TEST_F(FollowingTest, ALostLeaderLeavesTheStatesAsLastSeenUntilItIsBack) {
  makeFollowingOrc();
  std::filesystem::rename(goblin, folder / "away");
  awaitWatch();
  EXPECT_TRUE(shows("button/Follow another…"));
  EXPECT_EQ(stateNames().size(), 3U);
  std::filesystem::rename(folder / "away", goblin);
  awaitWatch();
  click("button/Open it");
  EXPECT_EQ(editor.document().file(), goblin);
  EXPECT_TRUE(shows("state/run"));
}

TEST_F(FollowingTest, SavingKeepsThePathToTheLeaderAndNeverReplacesIt) {
  makeFollowingOrc();
  EXPECT_THAT(support::readText(orc), HasSubstr(R"("machineFrom": "../goblin.flipbook")"));
  const std::string before = support::readText(goblin);
  EXPECT_FALSE(editor.session().saveAs(goblin));
  EXPECT_EQ(support::readText(goblin), before);
}

TEST_F(FollowingTest, AProjectCannotBeMadeToFollowItsOwnFollower) {
  makeFollowingOrc();
  click("button/Open it");
  click("command/states.follow");
  enter(utf8(orc));
  EXPECT_THAT(std::get<Question>(editor.dialog).text, HasSubstr("circle"));
  EXPECT_EQ(editor.project().machineFrom, "");
}

TEST_F(FollowingTest, ArtThatFacesTheOtherWayIsNoticedAndWhatWasTakenOverIsTurned) {
  send(DroppedFiles{{support::sourceFile("samples/platformer/hero.flipbook")}});
  const Sheet& sheet = *editor.project().sheets.front();
  const BitmapRef drawn = editor.document().pixelsOf(sheet.id);
  Bitmap turned(drawn->size());
  for (int number = 0; number < cellCount(sheet); ++number) {
    const Rect cell = *cellRect(sheet, cellByNumber(sheet, number));
    Bitmap drawing = drawn->cropped(cell);
    mirror(drawing, true, false);
    turned.paste(drawing, drawing.bounds(), {cell.x, cell.y});
  }
  const auto blow = [&] {
    const flipbook::Descriptor& descriptor = editor.document().baked().descriptor;
    return poseOf(descriptor, descriptor.findClip("attack"), 2).box("hit").value();
  };
  const RectF models = blow();
  press(ctrlShift(key('N')));
  enter(utf8(support::writeSheet(folder / "lefty.png", turned)));
  press(Key::Enter);
  const Project made = editor.project();
  click("button/It faces left");
  EXPECT_EQ(blow(), models);
  EXPECT_TRUE(editor.project().findClip("attack")->motion.flipX);
  EXPECT_EQ(*editor.project().findClip("explode"), *made.findClip("explode")) << "it shows the model's own sheet";
  perform(command("clip.facesLeft").run);
  EXPECT_TRUE(editor.project() == made);

  const auto boxes = [](Project& project) -> auto& {
    return project.editMotion(project.findClip("attack")->id)->frames[2].boxes;
  };
  const std::vector<flipbook::Box> own{{"hit", {1, 2, 3, 4}}};
  editor.edit("Draw", [&](Project& project) { boxes(project) = own; });
  perform(command("clip.facesLeft").run);
  EXPECT_EQ(editor.project().findClip("attack")->motion.frames[2].boxes, own);
}

}  // namespace
}  // namespace fb
