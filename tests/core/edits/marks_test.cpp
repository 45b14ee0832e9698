// Boxes, points, events, loops, steadying and skins.
#include "edits/marks.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <flipbook/player.hpp>

#include "bake/bake.hpp"
#include "edits/skin_edits.hpp"
#include "edits/steady.hpp"
#include "import/sheet_loading.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using support::Drawn;
using testing::ElementsAre;

const Mark hitBox{MarkKind::Box, "hit"};
const Mark stepEvent{MarkKind::Event, "step"};

TEST(Marks, StayOnTheirFrameWhenOthersAreInsertedBeforeIt) {
  Drawn drawn(support::figureSheet(6, 1));
  Motion& motion = drawn.clip("attack", {0, 1, 2, 3});
  putMark(motion.frames[3], hitBox, {10, 2, 4, 6});
  putMark(motion.frames[3], stepEvent);
  insertCells(motion, 1, drawn.cells({4, 5}));
  EXPECT_THAT(runsOf(motion, hitBox), ElementsAre(FrameRun{5, 5}));
  const Baked baked = bake(drawn.project);
  EXPECT_THAT(baked.descriptor.clips[0].frames[5].events, ElementsAre("step"));
  EXPECT_EQ(poseOf(baked.descriptor, {}, 5).box("hit"), (RectF{2, -14, 4, 6}));
  EXPECT_EQ(poseOf(baked.descriptor, {}, 5, true).box("hit"), (RectF{-6, -14, 4, 6}));
}

TEST(Marks, AStretchGrowsFromItsNearestEndAndAnEventOnSeveralFramesGetsAnEnd) {
  Drawn drawn(support::figureSheet(6, 1));
  Motion& motion = drawn.clip("attack", {0, 1, 2, 3, 4, 5});
  putMark(motion.frames[2], hitBox, {1, 1, 1, 1});
  putMark(motion.frames[3], hitBox, {2, 2, 2, 2});
  resizeRun(motion, hitBox, {2, 3}, {1, 5});
  EXPECT_EQ(markPlace(motion.frames[1], hitBox)->w, 1);
  EXPECT_EQ(markPlace(motion.frames[5], hitBox)->w, 2);

  putMark(motion.frames[0], stepEvent);
  putMark(motion.frames[1], stepEvent);
  EXPECT_THAT(runsOf(motion, stepEvent), ElementsAre(FrameRun{0, 0}, FrameRun{1, 1}));
  resizeRun(motion, stepEvent, {1, 1}, {1, 3});
  shiftRun(motion, stepEvent, {1, 3}, 9);
  EXPECT_THAT(runsOf(motion, stepEvent), ElementsAre(FrameRun{0, 0}, FrameRun{3, 5}));
  EXPECT_THAT(motion.frames[4].spans, ElementsAre("step"));
  resizeRun(motion, stepEvent, {3, 5}, {5, 5});
  EXPECT_THAT(motion.frames[5].events, ElementsAre("step"));
}

TEST(Marks, AreMirroredForASideThatWasDrawnFacingTheOtherWayAndEventsAreShared) {
  Drawn drawn(support::figureSheet(2, 3));
  const std::vector<DirectionCells> sides{
      {Facing::Right, drawn.cells({0, 1})}, {Facing::Left, drawn.cells({2, 3})}, {Facing::Up, drawn.cells({4, 5})}};
  const ClipId right = addDirectionSet(drawn.project, "hit", sides);
  const Project before = drawn.project;
  putMark(drawn.project.editMotion(right)->frames[1], hitBox, {10, 2, 4, 6});
  putMark(drawn.project.editMotion(right)->frames[1], stepEvent);
  syncDirections(drawn.project, before);
  copyMarkToOtherDirections(drawn.project, right, hitBox);
  const Frame& left = drawn.project.findClip("hit_left")->motion.frames[1];
  EXPECT_EQ(markPlace(left, hitBox), (RectF{2, 2, 4, 6}));
  EXPECT_TRUE(hasMark(left, stepEvent));
  EXPECT_EQ(markPlace(drawn.project.findClip("hit_up")->motion.frames[1], hitBox), (RectF{10, 2, 4, 6}));
}

TEST(Loop, KeepsItsFramesAsOthersComeAndGo) {
  Drawn drawn(support::figureSheet(6, 1));
  Motion& motion = drawn.clip("charge", {0, 1, 2, 3, 4, 5});
  setLoop(motion, {2, 4});
  insertCells(motion, 0, drawn.cells({0}));
  EXPECT_EQ(loopOf(motion), (FrameRun{3, 5}));
  removeFrames(motion, {motion.frames[3].id});
  const flipbook::Clip baked = bake(drawn.project).descriptor.clips[0];
  EXPECT_EQ(std::pair(baked.intro, baked.outro), std::pair(3, 1));
  removeFrames(motion, {motion.frames[3].id, motion.frames[4].id});
  EXPECT_EQ(loopOf(motion), (FrameRun{0, 3}));
}

TEST(Steady, LinesUpStrayFramesAndLeavesTheRest) {
  for (const Anchor anchor : {Anchor::Feet, Anchor::Mass}) {
    Drawn drawn(support::shiftedFigures({{0, 0}, {2, -1}, {0, 0}}));
    Motion& motion = drawn.clip("idle", {0, 1, 2});
    steadyFrames(drawn.project, drawn.pixels, drawn.project.clips[0]->id, allFrameIds(motion), anchor);
    EXPECT_EQ(motion.frames[1].pivot, (PointF{10, 15}));
    EXPECT_FALSE(motion.frames[0].pivot || motion.frames[2].pivot);
  }
}

TEST(Skins, SwapColoursAtOnceKeepAlphaAndRefuseAnotherSize) {
  Bitmap pixels({16, 16});
  const Rgba red{255, 0, 0, 255}, green{0, 255, 0, 255};
  pixels.at(0, 0) = {255, 0, 0, 100};
  pixels.at(1, 0) = green;
  const Drawn drawn(std::move(pixels));
  Skin skin{"swapped"};
  swapColour(skin, red, green);
  swapColour(skin, green, red);
  const BitmapRef swapped = *skinnedPixels(skin, *drawn.project.sheets[0], drawn.pixels.begin()->second);
  EXPECT_EQ(swapped->at(0, 0), (Rgba{0, 255, 0, 100}));
  EXPECT_EQ(swapped->at(1, 0), red);

  const support::TempFolder folder;
  skin.images[drawn.sheet] = support::writeSheet(folder / "wide.png", support::figureSheet(2, 1));
  EXPECT_THAT(describe(skinnedPixels(skin, *drawn.project.sheets[0], swapped).error()),
              testing::HasSubstr("wide.png: is 32x16"));
}

RC_GTEST_PROP(MarkLaws, AnyEditsLeaveAProjectThatIsValidAndReadsBackTheSame, ()) {
  Drawn drawn(support::figureSheet(6, 1));
  Motion& motion = drawn.clip("attack", {0, 1, 2, 3, 4, 5});
  for (int edits = *rc::gen::inRange(1, 30); edits > 0; --edits) {
    const Mark mark{static_cast<MarkKind>(*rc::gen::inRange(0, 3)), *rc::gen::element<std::string>("a", "b\t")};
    const int one = *rc::gen::inRange(0, 6), other = *rc::gen::inRange(one, 6);
    putMark(motion.frames[one], mark, {0.5F, -2, 3, 4});
    const FrameRun run = *rc::gen::elementOf(runsOf(motion, mark));
    if (*rc::gen::arbitrary<bool>())
      resizeRun(motion, mark, run, {one, other});
    else
      shiftRun(motion, mark, run, other - 3);
    setLoop(motion, {one, other});
  }
  Project placed = drawn.project;  // On Windows, an absolute path has a drive.
  for (Shared<Sheet>& sheet : placed.sheets) sheet.edit().image = absolutePath(sheet->image);
  const Path file = absolutePath("/p/a.flipbook");
  RC_ASSERT(projectFromText(projectToText(placed, file), file).value() == placed);
}

}  // namespace
}  // namespace fb
