#include "support/headless.hpp"

namespace fb {
namespace {

class ClipsTest : public Headless {
 protected:
  ClipsTest() {
    openGrid();
    makeRowClip(1, "run_right");
    makeRowClip(0, "idle");
  }
};

TEST_F(ClipsTest, TypingThenClickingAnotherClipChangesOnlyTheFirst) {
  const std::size_t before = undoSteps();
  click("field/time");
  type("2");
  type("0");
  click("clip/run_right");
  EXPECT_THAT(times(), testing::Each(100));
  EXPECT_EQ(editor.project().findClip("idle")->motion.frames[0].duration, std::chrono::milliseconds(50));
  EXPECT_EQ(undoSteps(), before + 1);
}

TEST_F(ClipsTest, ANameIsKeptByAClickElsewhereAndDroppedByEscape) {
  press(Key::F2);
  type("stand");
  click("clip/run_right");
  press(Key::F2);
  type("oops");
  press(Key::Escape);
  EXPECT_THAT(clipNames(), ElementsAre("run_right", "stand"));
  EXPECT_EQ(editor.view().renaming, ClipId::None);
}

TEST_F(ClipsTest, ATakenNameIsRefusedWithAReason) {
  press(Key::F2);
  enter("run_right");
  EXPECT_THAT(clipNames(), ElementsAre("run_right", "idle"));
  EXPECT_THAT(editor.notice->text, HasSubstr("run_right"));
}

TEST_F(ClipsTest, SavingWhileTypingSavesWhatWasTyped) {
  press(Key::F2);
  type("stand");
  press(ctrl(key('S')));
  EXPECT_THAT(support::readText(folder / "test.flipbook"), HasSubstr("\"stand\""));
  EXPECT_FALSE(editor.document().unsaved());
}

TEST_F(ClipsTest, ClipsAreReorderedFilteredDuplicatedAndDeleted) {
  drag(at("clip/idle"), at("clip/run_right", 0.5F, 0.2F));
  EXPECT_THAT(clipNames(), ElementsAre("idle", "run_right"));
  press(ctrl(key('D')));
  enter("rest");
  fill("filter", "RUN");
  EXPECT_TRUE(shows("clip/run_right"));
  EXPECT_FALSE(shows("clip/idle"));
  click("clip/run_right");
  press(Key::Delete);
  EXPECT_THAT(clipNames(), ElementsAre("idle", "rest"));
}

TEST_F(ClipsTest, AMirroredCopyFollowsItsSourceUntilUnlinked) {
  click("clip/run_right");
  press('M');
  EXPECT_EQ(editor.clip()->name, "run_left");
  EXPECT_TRUE(editor.playback().player().pose().flipX);
  click("clip/run_right");
  fill("time", "20");
  click("clip/run_left");
  EXPECT_THAT(times(), testing::Each(50));
  click("command/clip.unlink");
  click("clip/run_right");
  fill("time", "5");
  click("clip/run_left");
  EXPECT_THAT(times(), testing::Each(50));
  EXPECT_TRUE(editor.playback().player().pose().flipX);
}

TEST_F(ClipsTest, RepeatAndOrderComeFromTheirMenus) {
  click("button/repeat");
  click("item/Times");
  fill("times", "12");
  click("button/direction");
  click("item/Ping-pong");
  EXPECT_EQ(editor.motion()->repeat, 12);
  EXPECT_EQ(editor.motion()->playOrder, PlayOrder::PingPong);
}

TEST_F(ClipsTest, FramesAreReorderedByDragging) {
  click("frame/0");
  click("frame/1", {.shift = true});
  drag(at("frame/1"), at("frame/3", 0.2F));
  EXPECT_THAT(cellNumbers(), ElementsAre(2, 0, 1, 3));
}

TEST_F(ClipsTest, DraggingAnEdgeRetimesInOneStepWhileItPlays) {
  const std::size_t before = undoSteps();
  grab(at("frame/1", 0.98F), at("frame/2", 0.48F));
  EXPECT_EQ(editor.playback().player().duration(), std::chrono::milliseconds(450));
  release();
  EXPECT_THAT(times(), ElementsAre(100, 150, 100, 100));
  EXPECT_EQ(undoSteps(), before + 1);
  EXPECT_TRUE(editor.playback().playing);
}

TEST_F(ClipsTest, TimeIsTypedInTicksForASelection) {
  click("frame/1");
  click("frame/3", {.ctrl = true});
  click("button/unit");
  click("item/ticks");
  fill("time", "3");
  EXPECT_THAT(times(), ElementsAre(100, 50, 100, 50));
}

TEST_F(ClipsTest, FramesAreCopiedPastedReversedAndDeleted) {
  click("frame/0");
  click("frame/1", {.shift = true});
  press(ctrl(key('C')));
  click("clip/run_right");
  click("frame/0");
  press(ctrl(key('V')));
  press('R');
  EXPECT_THAT(cellNumbers(), ElementsAre(4, 1, 0, 5, 6, 7));
  press(ctrl(key('D')));
  click("frame/0");
  press(Key::Delete);
  EXPECT_THAT(cellNumbers(), ElementsAre(1, 0, 1, 0, 5, 6, 7));
}

TEST_F(ClipsTest, CellsAreDraggedOntoTheTimeline) {
  drag(cell(9), at("frame/1", 0.1F));
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 9, 1, 2, 3));
  click(cell(11));
  click(cell(10));
  drag(cell(10), at("timeline/frames", 0.9F));
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 9, 1, 2, 3, 11, 10));
}

TEST_F(ClipsTest, ScrubbingAndSteppingPauseAndThenTheEditorRests) {
  EXPECT_EQ(app.idleTimeout(), Flicks{});
  click(PointF{at("frame/2").x, at("timeline/ruler").y});
  EXPECT_EQ(editor.playback().frame(), 2);
  press(Key::Right);
  press(Key::Right);
  const Flicks clock = editor.playback().clock();
  frame(std::chrono::seconds(10));
  EXPECT_EQ(editor.playback().frame(), 0);
  EXPECT_EQ(editor.playback().clock(), clock);
  while (editor.isWorking()) frame();
  EXPECT_GE(app.idleTimeout(), std::chrono::milliseconds(200));
  press(Key::Space);
  frame(std::chrono::milliseconds(130));
  EXPECT_EQ(editor.playback().frame(), 1);
}

TEST_F(ClipsTest, ThePivotFollowsThePointerOnAMirroredClipToo) {
  press('X');
  const float zoom = app.landmarks().at("preview/pose").w / 16;
  const PointF art = topLeft(app.landmarks().at("preview/pose"));
  grab(at("preview/pivot"), at("preview/pivot") + PointF{3, -2} * zoom);
  EXPECT_EQ(topLeft(app.landmarks().at("preview/pose")), art);
  release();
  EXPECT_EQ(editor.motion()->pivot, (PointF{5, 14}));
}

TEST_F(ClipsTest, UndoingEverythingGivesTheFirstBytes) {
  const std::string last = projectText();
  const std::size_t steps = undoSteps();
  for (std::size_t i = 0; i < steps; ++i) press(ctrl(key('Z')));
  EXPECT_TRUE(editor.project().clips.empty());
  EXPECT_FALSE(editor.document().unsaved());
  for (std::size_t i = 0; i < steps; ++i) press(ctrl(key('Y')));
  EXPECT_EQ(projectText(), last);
}

}  // namespace
}  // namespace fb
