// Copying, pasting and renaming marks.
#include "edits/mark_copying.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <flipbook/player.hpp>

#include "bake/bake.hpp"
#include "edits/art_facing.hpp"
#include "edits/mark_renaming.hpp"
#include "edits/values.hpp"
#include "storage/marks_text.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using support::Drawn;
using testing::ElementsAre;

/// An attack whose box grows over frames 1 to 3, with a span, an event that carries a value, and a turned point.
class MarkedAttack : public testing::Test {
 protected:
  MarkedAttack() {
    Motion& motion = drawn.clip("attack", {0, 1, 2, 3, 4, 5});
    for (int i = 1; i <= 3; ++i) {
      putMark(motion.frames[i], hit, {10, 2, 1.0F * i, 6});
      motion.frames[i].spans = {"swing"};
    }
    motion.frames[2].events = {"step"};
    motion.frames[2].values = {{.name = "step", .text = "grass", .isText = true}, {.name = "damage", .number = 3}};
    motion.frames[2].points = {{"hand", {12, 8}, 30, true}};
  }

  ClipId idOfClip(std::string_view name) const { return project.findClip(name)->id; }
  const Motion& motionOf(std::string_view name) const { return project.motionOf(*project.findClip(name)); }
  CopiedMarks copy(int first, int last, const std::vector<Mark>& marks) const {
    const FrameIds all = allFrameIds(motionOf("attack"));
    const CopiedMarks copied =
        copyMarks(project, *project.findClip("attack"), {all.begin() + first, all.begin() + last + 1}, marks);
    return marksFromText(marksToText(copied)).value();
  }
  std::vector<float> widthsOfHit(std::string_view clip) const {
    std::vector<float> widths;
    for (const Frame& frame : motionOf(clip).frames) widths.push_back(markPlace(frame, hit).value_or(RectF{}).w);
    return widths;
  }
  std::vector<ClipId> everyClip() const { return originalsOf(project, listEntries(project)); }

  static std::optional<RectF> seenBox(const Project& shown, std::string_view clip) {
    const Baked baked = bake(shown);
    return poseOf(baked.descriptor, baked.descriptor.findClip(clip), 0).box("hit");
  }

  const Mark hit{MarkKind::Box, "hit"}, hand{MarkKind::Point, "hand"};
  const Mark step{MarkKind::Event, "step"}, swing{MarkKind::Event, "swing"};
  Drawn drawn{support::figureSheet(6, 2)};
  Project& project = drawn.project;
};

TEST_F(MarkedAttack, AllMarksOfAFrameKeepTheirAngleAndValue) {
  drawn.clip("idle", {6, 7});
  pasteMarks(project, idOfClip("idle"), {FrameId{2}}, copy(2, 2, marksOf(motionOf("attack"))));
  Frame expected = motionOf("attack").frames[2];
  expected.id = FrameId{2};
  expected.cell = drawn.cells({7}).front();
  expected.values.pop_back();  // No mark carries the damage.
  EXPECT_EQ(motionOf("idle").frames[1], expected);
  EXPECT_THAT(marksOf(std::span(motionOf("idle").frames).first(1)), testing::IsEmpty());
}

TEST_F(MarkedAttack, AChangingBoxIsSpreadOverAClipOrRunsOnFromOneFrame) {
  drawn.clip("long", {6, 7, 8, 9, 10, 11});
  drawn.clip("short", {6, 7, 8, 9});
  CopiedMarks copied = copy(1, 3, {hit});
  pasteMarksOnClip(project, idOfClip("long"), copied);
  EXPECT_THAT(widthsOfHit("long"), ElementsAre(1, 1, 2, 2, 3, 3));
  pasteMarks(project, idOfClip("short"), {FrameId{3}}, copied);
  EXPECT_THAT(widthsOfHit("short"), ElementsAre(0, 0, 1, 2));
  copied.grabbed = 2;
  pasteMarks(project, idOfClip("short"), {FrameId{1}}, copied);
  EXPECT_THAT(widthsOfHit("short"), ElementsAre(3, 0, 1, 2));
}

TEST_F(MarkedAttack, EventsKeepTheirPlaceInAClipAndFireOnce) {
  drawn.clip("slow", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
  drawn.clip("quick", {6, 7});
  pasteMarksOnClip(project, idOfClip("slow"), copy(2, 2, {step}));
  pasteMarksOnClip(project, idOfClip("slow"), copy(1, 3, {swing}));
  EXPECT_THAT(runsOf(motionOf("slow"), step), ElementsAre(FrameRun{4, 4}));
  EXPECT_THAT(runsOf(motionOf("slow"), swing), ElementsAre(FrameRun{2, 7}));
  pasteMarksOnClip(project, idOfClip("quick"), copy(0, 5, marksOf(motionOf("attack"))));
  EXPECT_EQ(marksOf(motionOf("quick")), marksOf(motionOf("attack")));
}

TEST_F(MarkedAttack, ABoxStaysInFrontWhateverTheCellThePivotAndTheFacing) {
  const CopiedMarks copied = copy(2, 2, {hit, hand});
  const RectF inFront{2, -14, 2, 6}, toTheLeft{-4, -14, 2, 6};
  Drawn other(support::figureSheet(2, 2, 32), 32);
  other.clip("run", {0, 1}).pivot = PointF{10, 30};
  const ClipId copyOfRun = addMirroredCopy(other.project, other.project.clips[0]->id);
  setFacesLeft(other.project, true);
  pasteMarksOnClip(other.project, copyOfRun, copied);
  EXPECT_EQ(seenBox(other.project, "run"), inFront);
  EXPECT_EQ(seenBox(other.project, "run_left"), toTheLeft);
  EXPECT_EQ(other.project.clips[0]->motion.frames[0].points[0].angle, -30);

  const std::vector<DirectionCells> sides{{Facing::Right, drawn.cells({6})}, {Facing::Left, drawn.cells({7})}};
  const ClipId walk = addDirectionSet(project, "walk", sides);
  for (const ClipId clip : originalsOf(project, std::array{walk})) pasteMarksOnClip(project, clip, copied);
  EXPECT_EQ(seenBox(project, "walk_right"), inFront);
  EXPECT_EQ(seenBox(project, "walk_left"), toTheLeft);
}

TEST_F(MarkedAttack, DamagedTextIsRefusedOrPastesSoundly) {
  const std::string text = marksToText(copy(1, 3, marksOf(motionOf("attack"))));
  int refused = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    EXPECT_FALSE(marksFromText(text.substr(0, at)));
    for (const char wrong : {'9', '-', '"'}) {
      const auto copied = marksFromText(std::string(text).replace(at, 1, 1, wrong));
      refused += copied ? 0 : 1;
      if (!copied) continue;
      Project pasted = project;
      pasteMarksOnClip(pasted, idOfClip("attack"), *copied);
      pasteMarks(pasted, idOfClip("attack"), {FrameId{6}}, *copied);
      ASSERT_TRUE(validate(pasted)) << at;
    }
  }
  EXPECT_GT(refused, std::ssize(text));
  EXPECT_FALSE(marksFromText(R"({"format": "flipbook-marks", "version": 1, "first": 2147483647, "clipFrames": 1,
                                 "frames": [{"events": ["a"]}]})"));
}

TEST_F(MarkedAttack, AMovedOrStretchedEventKeepsItsValueAndAPointItsAngle) {
  Motion& motion = *project.editMotion(idOfClip("attack"));
  shiftRun(motion, step, {2, 2}, 2);
  resizeRun(motion, step, {4, 4}, {4, 5});
  resizeRun(motion, hand, {2, 2}, {2, 3});
  EXPECT_EQ(findValue(motion.frames[2], "step"), nullptr);
  EXPECT_EQ(motion.frames[4].values.at(0).text, "grass");
  EXPECT_EQ(motion.frames[5].values.at(0).text, "grass");
  EXPECT_EQ(motion.frames[3].points, motion.frames[2].points);
}

TEST_F(MarkedAttack, RenamingTakesValuesAndHeldClipsAlong) {
  drawn.clip("sword", {6});
  project.attachments["hand"] = idOfClip("sword");
  const ClipId twin = duplicateClip(project, idOfClip("attack"));
  renameMark(project, std::array{twin}, hand, "paw");
  EXPECT_EQ(project.attachments.size(), 2);
  renameMark(project, everyClip(), hand, "paw");
  renameMark(project, everyClip(), step, "a\n\"b\"");
  EXPECT_THAT(project.attachments, ElementsAre(testing::Pair("paw", idOfClip("sword"))));
  for (const char* clip : {"attack", "attack_2"}) {
    const Frame& frame = motionOf(clip).frames[2];
    EXPECT_THAT(frame.points, ElementsAre(FramePoint{"paw", {12, 8}, 30, true}));
    EXPECT_THAT(frame.events, ElementsAre("a\n\"b\""));
    EXPECT_EQ(frame.values.at(0).name, "a\n\"b\"");
  }
}

TEST_F(MarkedAttack, AClashIsCountedAndAMergeKeepsTheRenamedMark) {
  putMark(project.editMotion(idOfClip("attack"))->frames[1], {MarkKind::Box, "step"}, {0, 0, 9, 9});
  EXPECT_EQ(clashOfRenaming(project, everyClip(), hit, "step").frames, 1);
  EXPECT_EQ(clashOfRenaming(project, everyClip(), step, "damage").frames, 1);
  EXPECT_EQ(clashOfRenaming(project, everyClip(), hit, "swing").clips, 0);
  renameMark(project, everyClip(), {MarkKind::Box, "step"}, "hit");
  EXPECT_THAT(widthsOfHit("attack"), ElementsAre(0, 9, 2, 3, 0, 0));
  EXPECT_NE(findValue(motionOf("attack").frames[2], "step"), nullptr) << "the event still carries it";
  EXPECT_TRUE(validate(project));
}

RC_GTEST_FIXTURE_PROP(MarkedAttack, WhatIsCutAndPastedBackIsAsItWas, (bool flipX, bool flipY, bool frameFlips)) {
  Motion& motion = *project.editMotion(idOfClip("attack"));
  motion.flipX = flipX;
  motion.flipY = flipY;
  motion.frames[2].flipX = frameFlips;
  motion.frames[3].pivot = toFloat(Point{*rc::gen::inRange(-50, 50), *rc::gen::inRange(-50, 50)});
  const Motion before = motion;
  const std::vector<Mark> marks{hit, hand, swing};
  const CopiedMarks copied = copy(0, 5, marks);
  for (Frame& frame : motion.frames) {
    for (const Mark& mark : marks) removeMark(frame, mark);
  }
  pasteMarksOnClip(project, idOfClip("attack"), copied);
  RC_ASSERT(motionOf("attack") == before);
}

}  // namespace
}  // namespace fb
