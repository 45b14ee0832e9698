// Root motion in the playground's scenes, and in the preview's playback.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "editor/editor.hpp"
#include "editor/geometry/clip_travel.hpp"
#include "edits/frame_edits.hpp"
#include "edits/root_motion.hpp"
#include "storage/project_file.hpp"
#include "support/test_playground.hpp"
#include "support/test_projects.hpp"

namespace fb {
namespace {

using testing::ElementsAre;

/// A sample whose clips can be given root motion.
struct Carried {
  explicit Carried(const std::string& sample) {
    const Path file = support::sourceFile("samples/" + sample + ".flipbook");
    editor.openSession(Document(loadProject(file).value(), {file}, {}));
  }
  /// The moves are repeated over the clip's frames.
  void give(std::string_view clip, const std::vector<PointF>& moves) {
    ASSERT_TRUE(editor.edit("Move", [&](Project& project) {
      std::size_t i = 0;
      for (Frame& frame : project.editMotion(project.findClip(clip)->id)->frames)
        frame.move = moves[i++ % moves.size()];
    }));
  }
  void play(std::initializer_list<Key> keys, int steps) {
    for (const Key each : keys) playground().controls().press(each, each);
    for (int i = 0; i < steps; ++i) playground().advance(sceneStep);
    playground().controls().keepHeld([](Key) { return false; });
  }
  Playground& playground() { return editor.playground(); }
  const Body& body() { return playground().stage().characters[0]; }
  float scale() { return playground().figures()[0].scale; }
  int framesEntered() { return playground().machine()->player().frame() + 1; }
  std::vector<std::string> states() { return support::recordedStates(playground(), editor.project()); }

  support::TempFolder folder;
  Editor editor{EditorPaths{.settingsFile = folder / "settings.json"}};
};

TEST(RootMotionScenes, ARunGoesByItsClipAloneAtTheFiguresScaleAndEitherWay) {
  for (const auto& [arrow, way] : {std::pair(Key::Right, 1), {Key::Left, -1}}) {
    Carried fox("platformer/hero");
    fox.give("run", {{4, 0}});
    fox.play({}, 2);
    const PointF start = fox.body().at;
    fox.play({arrow}, 20);
    ASSERT_GT(fox.scale(), 1);
    EXPECT_EQ(fox.body().at - start, (PointF{way * 4 * fox.scale() * fox.framesEntered(), 0}));
    fox.play({}, 2);
    EXPECT_THAT(fox.states(), ElementsAre("idle", "run", "idle"));
  }
}

TEST(RootMotionScenes, AWallStopsALungeAndIsReported) {
  Carried fox("platformer/hero");
  fox.give("attack", {{-500, 0}});
  fox.play({key('J')}, 2);
  EXPECT_GT(fox.body().at.x, 0);
  EXPECT_LT(fox.body().at.x, 30);
  EXPECT_TRUE(fox.body().hitWall);
}

TEST(RootMotionScenes, AClipThatRisesIsNotPulledDownUntilItEnds) {
  Carried fox("platformer/hero");
  fox.give("attack", {{0, -5}});
  fox.play({key('J')}, 12);
  EXPECT_EQ(fox.body().at.y, platformerGround - (5 * fox.scale() * fox.framesEntered()));
  fox.play({}, 120);
  EXPECT_EQ(fox.body().at.y, platformerGround);
  fox.give("attack", {{0, 5}});
  fox.play({key('J')}, 12);
  EXPECT_EQ(fox.body().at.y, platformerGround);
}

TEST(RootMotionScenes, RewindingReplaysTheSameTravel) {
  Carried fox("platformer/hero");
  fox.give("run", {{3, 0}, {5.5F, 0}});
  fox.play({Key::Right}, 60);
  const PointF end = fox.body().at;
  fox.playground().rewindTo(24);
  EXPECT_LT(fox.body().at.x, end.x);
  fox.play({Key::Right}, 35);
  EXPECT_EQ(fox.body().at, end);
}

TEST(RootMotionScenes, ARehearsalTravelsAndStartsOverFromItsPlace) {
  Carried fox("platformer/hero");
  fox.give("attack", {{6, 0}});
  const Machine& machine = *fox.editor.project().machine;
  fox.playground().rehearse(std::ranges::find_if(machine.transitions, [&](const Transition& transition) {
                              return !transition.when.empty() && machine.findState(transition.to)->name == "attack";
                            })->id);
  std::vector<float> places;
  for (int i = 0; i < 150; ++i) {
    fox.play({}, 1);
    places.push_back(fox.playground().figures()[0].at.x - fox.body().at.x);
  }
  EXPECT_EQ(std::ranges::max(places), 6 * fox.scale() * fox.editor.project().findClip("attack")->motion.frames.size());
  EXPECT_EQ(*std::ranges::min_element(std::ranges::max_element(places), places.end()), 0);
}

TEST(RootMotionScenes, TopDownWalksByTheClipThatFacesThatWayUpToTheFence) {
  Carried ranger("topdown/ranger");
  ranger.give("walk_down", {{0, 2}});
  const PointF start = ranger.body().at;
  ranger.play({Key::Down}, 15);
  EXPECT_EQ(ranger.body().at - start, (PointF{0, 2 * ranger.scale() * ranger.framesEntered()}));
  ranger.give("walk_down", {{0, 100}});
  ranger.play({Key::Down}, 40);
  EXPECT_LT(ranger.body().at.y, topDownRules.field.h);
  EXPECT_TRUE(ranger.body().hitWall);
}

TEST(RootMotionScenes, TheChaserComesAtThePaceOfItsClip) {
  Carried ranger("topdown/ranger");
  ranger.give("cow_right", {{10, 0}});
  ranger.play({}, 1);
  const PointF start = ranger.playground().stage().chaser->at;
  ranger.play({}, 14);
  EXPECT_NEAR(lengthOf(ranger.playground().stage().chaser->at - start), 20 * ranger.scale(), 0.01);
  ranger.play({}, 200);
  EXPECT_TRUE(ranger.body().caught);
}

TEST(RootMotionScenes, BallsGoByTheirClipsAndStayInTheCourt) {
  Carried balls("ball/ball");
  for (const auto& clip : std::vector(balls.editor.project().clips)) balls.give(clip->name, {{30, 0}});
  const PointF start = balls.body().at;
  bool hitWall = false;
  for (int i = 0; i < 300; ++i) {
    balls.play({}, 1);
    hitWall = hitWall || balls.body().hitWall;
    ASSERT_TRUE(contains(bouncingRules.field, balls.body().at));
  }
  EXPECT_TRUE(hitWall);
  EXPECT_EQ(balls.body().at.y, start.y);
}

RC_GTEST_PROP(PreviewTravel, ScrubbingFindsThePlaceThatPlayingReaches, ()) {
  support::Drawn drawn(support::figureSheet(5, 1));
  Motion& motion = drawn.clip("walk", {0, 1, 2, 3, 4});
  for (Frame& frame : motion.frames) {
    frame.move = toFloat(Point{*rc::gen::inRange(-3, 9), *rc::gen::inRange(-2, 3)});
    frame.flipX = *rc::gen::arbitrary<bool>();
  }
  motion.flipY = *rc::gen::arbitrary<bool>();
  motion.playOrder = static_cast<PlayOrder>(*rc::gen::inRange(0, 4));
  motion.repeat = *rc::gen::inRange(0, 4);
  setLoop(motion, {*rc::gen::inRange(0, 2), *rc::gen::inRange(3, 5)});
  const Baked baked = bake(drawn.project);
  Playback playback;
  playback.playing = *rc::gen::arbitrary<bool>();
  playback.follow(drawn.project, baked, drawn.project.clips[0]->id);
  playback.playing = true;
  for (Flicks played{}; played < std::chrono::seconds(4); played += std::chrono::milliseconds(70)) {
    if (motion.repeat > 0 || played < baked.descriptor.clips[0].schedule.length)
      RC_ASSERT(playback.travelled() == travelAtPlayhead(baked.descriptor, playback.player()));
    const auto [extent, at] = trackOf(baked.descriptor, playback.player(), playback.travelled());
    RC_ASSERT(contains(RectF{extent.x, extent.y, extent.w + 1, extent.h + 1}, at));
    playback.advance(std::chrono::milliseconds(70));
  }
}

}  // namespace
}  // namespace fb
