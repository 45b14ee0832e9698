// Boxes, points, events, loops, skins, warnings and the palette, through the real panels.
#include "editor/actions/mark_actions.hpp"
#include "editor/commands/commands.hpp"
#include "support/headless.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

class Marking : public Headless {
 protected:
  void SetUp() override {
    openGrid(5, 2, 1);
    makeRowClip(0, "attack");
    press(Key::Home);
  }
  PointF inPose(float x, float y) const { return at("preview/pose", x / 16, y / 16); }
  std::optional<RectF> placeOn(int frame, MarkKind kind, const std::string& name) const {
    return markPlace(editor.motion()->frames[frame], {kind, name});
  }
  void runFromPalette(std::string_view typed) {
    press(ctrl(key('P')));
    enter(typed);
  }
};

TEST_F(Marking, ABoxIsDrawnStretchedOverFramesAndShapedOnOne) {
  click("frame/1");
  press('B');
  drag(inPose(9, 2), inPose(14, 8));
  EXPECT_EQ(placeOn(1, MarkKind::Box, "hit"), (RectF{9, 2, 5, 6}));
  const std::size_t steps = undoSteps();
  drag(at("run/hit 1", 0.98F), at("frame/3", 0.9F));
  EXPECT_THAT(runsOf(*editor.motion(), {MarkKind::Box, "hit"}), ElementsAre(FrameRun{1, 3}));
  EXPECT_EQ(undoSteps(), steps + 1);
  drag(at("box/hit", 1, 1), inPose(16, 12));
  EXPECT_EQ(placeOn(1, MarkKind::Box, "hit"), (RectF{9, 2, 7, 10}));
  EXPECT_EQ(placeOn(2, MarkKind::Box, "hit"), (RectF{9, 2, 5, 6}));
  press(Key::Left);
  EXPECT_EQ(placeOn(1, MarkKind::Box, "hit")->x, 8);
  click("command/marks.fit");
  EXPECT_EQ(placeOn(2, MarkKind::Box, "hit"), (RectF{4, 5, 10, 10}));
  press(Key::Delete);
  EXPECT_FALSE(shows("lane/hit"));
  EXPECT_EQ(editor.motion()->frames.size(), 5);
}

TEST_F(Marking, WhatIsDrawnOnAMirroredCopyLandsWhereThePointerIs) {
  press('M');
  press('B');
  drag(inPose(1, 2), inPose(5, 8));
  EXPECT_EQ(placeOn(0, MarkKind::Box, "hit"), (RectF{11, 2, 4, 6}));
  drag(at("box/hit", 0), inPose(0, 5));
  EXPECT_EQ(placeOn(0, MarkKind::Box, "hit"), (RectF{11, 2, 5, 6}));
}

TEST_F(Marking, AnEventIsNamedThoughTheWarningsWereShown) {
  press(Key::F7);
  press('E');
  enter("land");
  EXPECT_TRUE(hasMark(editor.motion()->frames[0], {MarkKind::Event, "land"}));
}

TEST_F(Marking, AClipIsAttachedToAPoint) {
  makeRowClip(1, "sword");
  click("clip/attack");
  press('H');
  click(inPose(12, 6));
  click("button/attach");
  click("item/sword");
  EXPECT_NEAR(at("attached/hand", 0.5F, 1).x, inPose(12, 6).x, 1);
  EXPECT_NEAR(at("attached/hand", 0.5F, 1).y, inPose(12, 6).y, 1);
}

TEST_F(Marking, AnEventIsNamedAtOnceRepeatedByAClickAndFlashes) {
  press('E');
  enter("thud");
  click(PointF{at("frame/2").x, at("lane/thud").y});
  EXPECT_THAT(editor.motion()->frames[2].events, ElementsAre("thud"));
  press(Key::Right);
  press(Key::Space);
  EXPECT_FALSE(shows("event/thud"));
  frame(std::chrono::milliseconds(250));
  EXPECT_TRUE(shows("event/thud"));
}

TEST_F(Marking, TheBracketMarksTheLoopAndThePreviewReachesTheOutro) {
  drag(at("loop/start"), at("frame/1", 0.1F));
  drag(at("loop/end"), at("frame/2", 0.9F));
  EXPECT_EQ(loopOf(*editor.motion()), (FrameRun{1, 2}));
  press(Key::Space);
  std::vector<int> played;
  for (frame(defaultFrameTime / 2); played.size() < 9; frame(defaultFrameTime))
    played.push_back(editor.playback().frame());
  EXPECT_THAT(played, ElementsAre(0, 1, 2, 1, 2, 1, 2, 3, 4));
}

TEST_F(Marking, ArrowsNudgeAFrameOnceItIsClickedAndOnionSkinWrapsRoundALoop) {
  press('O');
  EXPECT_TRUE(shows("onion/4") && shows("onion/1"));
  press('L');
  EXPECT_FALSE(shows("onion/4"));
  click(inPose(8, 4));
  press(Key::Right);
  press(Key::Up);
  EXPECT_EQ(shownFrame(editor).pivot, (PointF{7, 17}));
  click("frame/0");
  press(Key::Right);
  EXPECT_EQ(editor.playback().frame(), 1);
}

TEST_F(Marking, ThePivotOfASheetIsDraggedOrPicked) {
  click("button/Sheet");
  drag(at("preview/pivot"), inPose(6, 12));
  EXPECT_EQ(editor.sheet()->pivot, (PointF{6, 12}));
  click("button/pivot presets");
  click("item/Centre");
  EXPECT_EQ(editor.sheet()->pivot, (PointF{8, 8}));
}

TEST_F(Marking, ASkinComesFromADroppedSheetOrFromSwappedColours) {
  Bitmap green = support::figureSheet(5, 2, 16, 1);
  for (Rgba& pixel : green.pixels()) pixel.r = 0;
  send(DroppedFiles{{support::writeSheet(folder / "sheet_green.png", green)}});
  press(Key::Enter);
  EXPECT_EQ(editor.project().skins.at(0).name, "green");
  EXPECT_EQ(editor.session().shownPixels().begin()->second->at(9, 8), (Rgba{0, 255, 255, 255}));

  runFromPalette("new skin col");
  click("swatch/FFFFFF");
  fill("colour", "102030");
  EXPECT_EQ(editor.session().shownPixels().begin()->second->at(9, 8), (Rgba{16, 32, 48, 255}));
}

TEST_F(Marking, AWarningLeadsToItsFrameAndIsFixedOrDismissed) {
  click(cell(9));
  press(shift(key('N')));
  makeRowClip(1, "other");
  click("status/warnings");
  click(at("warning/0", 0.5F, 0.2F));
  EXPECT_EQ(editor.clip()->name, "attack");
  EXPECT_EQ(editor.playback().frame(), 5);
  click("button/Dismiss");
  EXPECT_FALSE(shows("warning/0"));
  click("command/check.restore");
  click("button/Remove the frame");
  EXPECT_EQ(editor.motion()->frames.size(), 5);
  EXPECT_FALSE(shows("status/warnings"));
}

TEST_F(Marking, ThePaletteFindsClipsAndTheHistoryJumpsByName) {
  makeRowClip(1, "other");
  runFromPalette("attack");
  EXPECT_EQ(editor.clip()->name, "attack");
  runFromPalette("mirrored copy");
  press(ctrl(key('H')));
  click("choice/The beginning");
  EXPECT_TRUE(editor.project().clips.empty());
  press(ctrl(key('H')));
  enter("mirrored");
  EXPECT_THAT(clipNames(), ElementsAre("attack", "attack_left", "other"));
}

}  // namespace
}  // namespace fb
