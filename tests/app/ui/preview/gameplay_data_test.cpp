// Values, root motion, the ghost and points' angles, through the real panels.
#include "editor/commands/commands.hpp"
#include "edits/root_motion.hpp"
#include "edits/values.hpp"
#include "support/headless.hpp"
#include "support/test_walks.hpp"

namespace fb {
namespace {

using testing::IsEmpty;

class GameplayData : public Headless {
 protected:
  void SetUp() override {
    openGrid(4, 2);
    makeRowClip(1, "idle");
    makeRowClip(0, "attack");
    press(Key::Home);
  }
  const Frame& frameAt(int index) const { return editor.motion()->frames[index]; }
  std::vector<float> moves() const {
    std::vector<float> all;
    for (const Frame& each : editor.motion()->frames) all.push_back(each.move.x);
    return all;
  }
  void choose(const std::string& menu, const std::string& item) {
    click("button/" + menu);
    click("item/" + item);
  }
  void run(std::string_view id) {
    editor.perform(command(id).run);
    settle();
  }
  void addTypedValue(std::string_view name, std::string_view text) {
    click("menu/Frame");
    click("item/Add a value");
    enter(name);
    enter(text);
  }
  /// The size of one of the art's pixels in that landmark, which is a whole cell.
  float zoomOf(const std::string& pose) const { return app.landmarks().at(pose).w / 16; }
  void dragStep(const std::string& step, float pixels) {
    drag(at("step/" + step), at("step/" + step) + PointF{pixels * zoomOf("steps/pose"), 0});
  }
  void placeHand() {
    press('H');
    click(at("preview/pose", 0.5F, 0.4F));
  }
};

TEST_F(GameplayData, AValueIsAddedTypedRenamedAndRemoved) {
  click("frame/1");
  addTypedValue("damage", "12");
  EXPECT_THAT(frameAt(1).values, ElementsAre(typedValue("damage", "12")));
  EXPECT_TRUE(shows("values/1") && !shows("values/0"));
  addTypedValue("sound", "%s ##grass");
  click("valueName/sound");
  enter("damage");
  EXPECT_THAT(editor.notice->text, HasSubstr("already has"));
  press(Key::Escape);
  click("frame/1");
  click("valueName/sound");
  enter("step");
  press(Key::Enter);
  click("removeValue/damage");
  EXPECT_THAT(frameAt(1).values, ElementsAre(Value{.name = "step", .text = "%s ##grass", .isText = true}));
}

TEST_F(GameplayData, ANumberIsKeptAsTextEvenWhenItIsTypedAgain) {
  click("frame/0");
  addTypedValue("sound", "12");
  click("kind/sound");
  const std::size_t steps = undoSteps();
  click("value/sound");
  enter("-13");
  EXPECT_THAT(frameAt(0).values, ElementsAre(typedValue("sound", "-13", true)));
  EXPECT_EQ(undoSteps(), steps + 1);
  click("value/sound");
  type("other");
  press(Key::Escape);
  click("kind/sound");
  EXPECT_THAT(frameAt(0).values, ElementsAre(Value{.name = "sound", .number = -13}));
}

TEST_F(GameplayData, MixedValuesSaySoAndNamesInUseAreOffered) {
  click("frame/0");
  addTypedValue("damage", "12");
  click("frame/2", {.shift = true});
  click("mixedValue/damage");
  press(Key::Enter);
  EXPECT_THAT(frameAt(2).values, IsEmpty());
  click("mixedValue/damage");
  enter("5");
  EXPECT_EQ(frameAt(0).values, frameAt(2).values);
  click("clip/idle");
  click("frame/3");
  choose("add value", "damage");
  enter("7");
  EXPECT_THAT(frameAt(3).values, ElementsAre(typedValue("damage", "7")));
}

TEST_F(GameplayData, AnEventsValueShowsAndGoesWhereTheEventGoes) {
  press('E');
  enter("step");
  fill("event value", "grass");
  EXPECT_TRUE(shows("event/step: grass"));
  drag(at("run/step 0"), {at("frame/1").x, at("lane/step").y});
  drag(at("run/step 1", 0.99F), at("frame/2", 0.9F));
  EXPECT_THAT(frameAt(0).values, IsEmpty());
  EXPECT_THAT(frameAt(2).values, ElementsAre(typedValue("step", "grass")));
  click("run/step 1");
  fill("event value", "3");
  EXPECT_EQ(frameAt(1).values, frameAt(2).values);
  press(Key::Home);
  press(Key::Space);
  frame(std::chrono::milliseconds(150));
  EXPECT_TRUE(shows("event/step: 3"));
  press(Key::Delete);
  EXPECT_FALSE(shows("values/1") || shows("values/2"));
}

TEST_F(GameplayData, MovesAreTypedSpreadEvenedAndCleared) {
  fill("Travel X", "10");
  EXPECT_THAT(moves(), testing::Each(2.5F));
  click("frame/1");
  fill("Move X", "8.5");
  click("frame/2", {.shift = true});
  fill("Move Y", "-1");
  EXPECT_THAT(moves(), ElementsAre(2.5F, 8.5F, 2.5F, 2.5F));
  run("root.spread");
  EXPECT_EQ(frameAt(2).move, (PointF{5.5F, -1}));
  run("root.clear");
  EXPECT_THAT(moves(), ElementsAre(2.5F, 0, 0, 2.5F));
}

TEST_F(GameplayData, DeletingAFrameKeepsTheTravelAndSoDoesCuttingAndPastingIt) {
  fill("Travel X", "8");
  click("frame/1");
  press(ctrl(key('X')));
  press(ctrl(key('V')));
  EXPECT_THAT(moves(), ElementsAre(2, 2, 2, 2));
  press(Key::Delete);
  EXPECT_THAT(moves(), ElementsAre(2, 2, 4));
}

TEST_F(GameplayData, FramesAreDraggedOverTheGroundOneUndoStepEach) {
  click("command/view.steps");
  const std::size_t steps = undoSteps();
  dragStep("1", 3);
  dragStep("again", 2);
  click("step/2");
  drag(at("steps/pose"), at("steps/pose") + PointF{4 * zoomOf("steps/pose"), 3});
  EXPECT_THAT(moves(), ElementsAre(2, 3, 4, 0));
  EXPECT_EQ(frameAt(2).move.y, 0);
  EXPECT_EQ(undoSteps(), steps + 3);
  EXPECT_NEAR(at("step/again").x - at("step/0").x, 9 * zoomOf("steps/pose"), 1);

  const PointF second = at("step/1");
  grab(at("step/0"), at("step/0") + PointF{zoomOf("steps/pose"), 0});
  EXPECT_THAT(moves(), ElementsAre(3, 2, 4, 0));
  EXPECT_EQ(at("step/1"), second);
  press(Key::Escape);
  release();
  EXPECT_THAT(moves(), ElementsAre(2, 3, 4, 0));
  EXPECT_EQ(undoSteps(), steps + 3);
}

TEST_F(GameplayData, AMirroredCopyIsDraggedTheWayItIsSeenAndABoxEndsTheView) {
  press('M');
  choose("preview mode", "Drag frames");
  dragStep("1", -3);
  EXPECT_THAT(moves(), ElementsAre(0, 3, 0, 0));
  press('B');
  EXPECT_TRUE(shows("preview/pose") && !shows("step/1"));
}

TEST_F(GameplayData, ThePreviewTravelsWhilePlayingAndWhenScrubbed) {
  fill("Travel X", "12");
  choose("preview mode", "Travelling");
  const float start = at("preview/pivot").x, zoom = zoomOf("preview/pose");
  press(Key::End);
  EXPECT_NEAR(at("preview/pivot").x - start, 9 * zoom, 1);
  press(Key::Space);
  frame(defaultFrameTime * 2);
  EXPECT_NEAR(at("preview/pivot").x - start, 15 * zoom, 1);
  frame(defaultFrameTime * 3);
  EXPECT_NEAR(at("preview/pivot").x, start, 1);
  EXPECT_EQ(editor.playback().travelled().x, 27);
}

TEST_F(GameplayData, TheFeetProposeRootMotionOrItIsSaidThatTheyCannot) {
  click("command/root.propose");
  EXPECT_THAT(editor.notice->text, HasSubstr("No planted foot"));
  EXPECT_THAT(moves(), testing::Each(0));

  const support::DrawnWalk walk{.moves = {3, 5, 4, 3, 5, 4}, .stance = 4};
  Project project;
  project.sheets.emplace_back(Sheet{.id = SheetId{1},
                                    .image = support::writeSheet(folder / "walk.png", walk.sheet()),
                                    .size = {6 * 64, 64},
                                    .grid = Grid{.cell = {64, 64}}});
  ASSERT_TRUE(saveProject(project, folder / "walk.flipbook"));
  press(ctrl(key('S')));
  send(DroppedFiles{{folder / "walk.flipbook"}});
  makeRowClip(0, "walk");
  press('M');
  run("root.propose");
  EXPECT_THAT(moves(), ElementsAre(3, 5, 4, 3, 5, 4));
  EXPECT_THAT(editor.notice->text, HasSubstr("24 px to the left"));
}

TEST_F(GameplayData, AGhostStandsOnThePivotUntilItsClipIsDeleted) {
  choose("ghost", "idle");
  press(Key::Right);
  EXPECT_EQ(at("ghost/0", 0.5F, 1), at("preview/pivot"));
  choose("ghost", "In step with the playhead");
  EXPECT_TRUE(shows("ghost/1"));
  press('M');
  EXPECT_TRUE(shows("ghost/0"));
  click("clip/idle");
  EXPECT_FALSE(shows("ghost/0"));
  press(Key::Delete);
  EXPECT_EQ(editor.playback().ghost.clip, ClipId::None);
}

TEST_F(GameplayData, APointIsTurnedByItsKnobAlsoInAMirroredCopy) {
  placeHand();
  drag(at("angle/hand"), at("point/hand") + PointF{50, -50});
  EXPECT_NEAR(frameAt(0).points[0].angle, -45, 1);
  press('M');
  click("point/hand");
  EXPECT_LT(at("angle/hand").x, at("point/hand").x);
  grab(at("angle/hand"), at("point/hand") + PointF{-60, 30});
  app.input().push(KeyChange{Key::None, Key::None, true, false, {.shift = true}});
  send(MouseMove{at("point/hand") + PointF{-60, 31}});
  release();
  EXPECT_EQ(frameAt(0).points[0].angle, 30);
}

TEST_F(GameplayData, APointKeepsItsAngleAndSideWhenMovedOrCopied) {
  placeHand();
  fill("angle", "90");
  choose("attach", "idle");
  click("button/Behind");
  drag(at("point/hand"), at("point/hand") + PointF{30, 0});
  click(PointF{at("frame/1").x, at("lane/hand").y});
  EXPECT_EQ(frameAt(1).points, frameAt(0).points);
  run("marks.allFrames");
  EXPECT_EQ(frameAt(3).points[0].angle, 90);
  EXPECT_TRUE(frameAt(3).points[0].behind);
  click("button/In front");
  EXPECT_FALSE(frameAt(1).points[0].behind);
  EXPECT_TRUE(frameAt(0).points[0].behind);
}

}  // namespace
}  // namespace fb
