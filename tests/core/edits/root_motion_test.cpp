// Root motion and values, through the edits that rearrange frames.
#include "edits/root_motion.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "edits/finish_edit.hpp"
#include "edits/marks.hpp"
#include "edits/values.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using testing::ElementsAre;

/// A set of three directions and a mirrored one, whose right goes 1, 2, 3 and 4 pixels.
struct Strider : support::Drawn {
  Strider() : Drawn(support::figureSheet(4, 3)) {
    addDirectionSet(project, "walk",
                    std::vector<DirectionCells>{{Facing::Right, cells({0, 1, 2, 3})},
                                                {Facing::Down, cells({4, 5, 6, 7})},
                                                {Facing::Up, cells({8, 9, 10, 11})}});
    for (int i = 0; i < 4; ++i) right().frames[i].move.x = i + 1.0F;
  }
  ClipId id(const std::string& facing) const { return project.findClip("walk_" + facing)->id; }
  Motion& right() { return *project.editMotion(id("right")); }
  std::vector<float> seen(const std::string& facing, float PointF::* axis = &PointF::x) const {
    const Clip& shown = *project.findClip(id(facing));
    std::vector<float> moves;
    for (const Frame& frame : project.motionOf(shown).frames)
      moves.push_back(asShown(project, shown, frame, frame.move).*axis);
    return moves;
  }
  template <class Change>
  void edit(Change change) {
    const Project before = project;
    change(right());
    finishEdit(project, before);
  }
  void remove(std::initializer_list<int> places) {
    edit([&](Motion& motion) {
      FrameIds ids;
      for (const int place : places) ids.push_back(motion.frames[place].id);
      handOverMoves(motion, places);
      removeFrames(motion, ids);
    });
  }
};

TEST(RootMotion, IsSetAsItIsSeenAndStoredUnmirrored) {
  Strider hero;
  hero.right().frames[1].flipX = true;
  spreadTravel(hero.project, hero.id("left"), allFrameIds(hero.right()), {-10, 0});
  EXPECT_THAT(hero.seen("left"), testing::Each(-2.5F));
  EXPECT_THAT(hero.seen("right"), testing::Each(2.5F));
  EXPECT_EQ(hero.right().frames[1].move.x, -2.5F);
  EXPECT_FALSE(std::signbit(hero.right().frames[1].move.y));
}

RC_GTEST_PROP(RootMotion, ASpreadDistanceAddsUpAndIsEven, ()) {
  Strider hero;
  const FrameIds ids = allFrameIds(hero.right());
  const FrameIds some(ids.begin(), ids.begin() + *rc::gen::inRange(1, 5));
  const PointF total{*rc::gen::inRange(-50'000, 50'000) / 100.0F, 0};
  spreadTravel(hero.project, hero.id("right"), some, total);
  const std::vector<Frame> frames = copyFrames(hero.right(), some);
  RC_ASSERT(travelOf(hero.project, *hero.project.findClip(hero.id("right")), frames).x == total.x);
  for (const Frame& frame : frames) RC_ASSERT(std::abs(frame.move.x - (total.x / some.size())) < 0.011F);
}

TEST(RootMotion, IsTurnedForEachDirection) {
  Strider hero;
  hero.edit([](Motion& motion) { motion.frames[0].move.x = 5; });
  EXPECT_THAT(hero.seen("down", &PointF::y), testing::Each(0));
  copyMovesToOtherDirections(hero.project, hero.id("left"));
  EXPECT_THAT(hero.seen("down", &PointF::y), ElementsAre(5, 2, 3, 4));
  EXPECT_THAT(hero.seen("up", &PointF::y), ElementsAre(-5, -2, -3, -4));
  EXPECT_THAT(hero.seen("up"), testing::Each(0));
  EXPECT_THAT(hero.seen("left"), ElementsAre(-5, -2, -3, -4));
}

TEST(RootMotion, ReversedFramesRetraceTheirStepsInEveryDirection) {
  Strider hero;
  copyMovesToOtherDirections(hero.project, hero.id("right"));
  const Project before = hero.project;
  const auto reverse = [](Motion& motion) { reverseFrames(motion, allFrameIds(motion)); };
  hero.edit(reverse);
  EXPECT_THAT(hero.seen("right"), ElementsAre(-1, -4, -3, -2));
  EXPECT_THAT(hero.seen("down", &PointF::y), ElementsAre(-1, -4, -3, -2));
  hero.edit(reverse);
  EXPECT_TRUE(hero.project == before);
}

TEST(RootMotion, ADeletedFrameHandsItsMoveOnInEveryDirection) {
  Strider hero;
  copyMovesToOtherDirections(hero.project, hero.id("right"));
  hero.remove({1});
  EXPECT_THAT(hero.seen("right"), ElementsAre(1, 5, 4));
  hero.remove({2});
  EXPECT_THAT(hero.seen("right"), ElementsAre(5, 5));
  EXPECT_THAT(hero.seen("up", &PointF::y), ElementsAre(-5, -5));
}

TEST(RootMotion, AClipThatIsCutShortTravelsLess) {
  Strider end, start;
  end.remove({2, 3});
  start.remove({0, 1});
  EXPECT_THAT(end.seen("right"), ElementsAre(1, 2));
  EXPECT_THAT(start.seen("right"), ElementsAre(3, 4));
}

TEST(RootMotion, ADoubledFrameHoldsStillAndADoubledRunGoesOn) {
  Strider hero;
  copyMovesToOtherDirections(hero.project, hero.id("right"));
  hero.edit([](Motion& motion) { duplicateFrames(motion, {motion.frames[2].id, motion.frames[3].id}); });
  hero.edit([](Motion& motion) { duplicateFrames(motion, {motion.frames[1].id}); });
  EXPECT_THAT(hero.seen("right"), ElementsAre(1, 2, 0, 3, 4, 3, 4));
  EXPECT_THAT(hero.seen("down", &PointF::y), ElementsAre(1, 2, 0, 3, 4, 3, 4));
}

TEST(RootMotion, StepsFollowTheIntroTheLoopAndTheOutro) {
  Strider hero;
  setLoop(hero.right(), {1, 2});
  hero.right().playOrder = PlayOrder::Reverse;
  EXPECT_THAT(travelSteps(hero.right()), ElementsAre(TravelStep{0, -1}, TravelStep{2, 0}, TravelStep{1, 2},
                                                     TravelStep{2, 1, true}, TravelStep{3, 1}));
}

TEST(FrameValues, OnlyWhatReadsAsANumberBecomesOne) {
  EXPECT_EQ(typedValue("a", " -1.5e2 "), (Value{.name = "a", .number = -150}));
  EXPECT_EQ(valueText(typedValue("a", "0.1")), "0.1");
  for (const char* text : {"", "grass", "007", "nan", "inf", "1e999", "12 px"})
    EXPECT_EQ(typedValue("a", text), (Value{.name = "a", .text = text, .isText = true}));
  EXPECT_TRUE(isNumberKeptAsText(typedValue("a", "12", true)));
}

TEST(FrameValues, ChangesReachTheOtherDirectionsAndLeaveTheirOwnValues) {
  Strider hero;
  putValue(hero.project.editMotion(hero.id("up"))->frames[1], typedValue("own", "1"));
  const auto valuesUp = [&] { return hero.project.findClip(hero.id("up"))->motion.frames[1].values; };
  hero.edit([](Motion& motion) { putValue(motion.frames[1], typedValue("damage", "12")); });
  EXPECT_THAT(valuesUp(), ElementsAre(typedValue("own", "1"), typedValue("damage", "12")));
  hero.edit([](Motion& motion) { ASSERT_TRUE(renameValue(motion, allFrameIds(motion), "damage", "harm")); });
  EXPECT_THAT(valuesUp(), ElementsAre(typedValue("own", "1"), typedValue("harm", "12")));
  hero.edit([](Motion& motion) { duplicateFrames(motion, {motion.frames[1].id}); });
  EXPECT_EQ(hero.project.findClip(hero.id("up"))->motion.frames[2].values, valuesUp());
}

}  // namespace
}  // namespace fb
