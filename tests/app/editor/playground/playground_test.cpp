// The samples, played by script, and what the playground does round them.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "cli/play_script.hpp"
#include "editor/editor.hpp"
#include "edits/clip_edits.hpp"
#include "edits/machine_edits.hpp"
#include "export/export.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"
#include "support/test_playground.hpp"

#include <nlohmann/json.hpp>

namespace fb {
namespace {

using testing::ElementsAre;

/// A sample, opened in an editor.
struct Played {
  explicit Played(const std::string& sample)
      : playground(open(support::sourceFile("samples/" + sample + ".flipbook"))) {}

  Playground& open(const Path& file) {
    editor.openSession(Document(loadProject(file).value(), {file}, {}));
    return editor.playground();
  }

  void wait(int steps) {
    for (int i = 0; i < steps; ++i) playground.advance(sceneStep);
  }
  void hold(std::initializer_list<Key> keys, int steps) {
    for (const Key each : keys) playground.controls().press(each, each);
    wait(steps);
    playground.controls().keepHeld([](Key) { return false; });
  }
  void tap(Key which, int thenWait) {
    hold({which}, 0);
    wait(thenWait);
  }
  void edit(const Edit& change) { ASSERT_TRUE(editor.edit("Change", change)); }

  std::vector<std::string> states() const { return support::recordedStates(playground, editor.project()); }
  const flipbook::Descriptor& descriptor() const { return editor.document().baked().descriptor; }
  std::string state() const { return std::string(playground.machine()->stateName()); }
  std::string clip() const { return descriptor().clip(playground.machine()->player().clip())->name; }
  const Body& body() const { return playground.stage().characters[0]; }
  const Moment& moment() const { return playground.recording().moments().back(); }

  support::TempFolder folder;
  Editor editor{EditorPaths{.settingsFile = folder / "settings.json"}};
  Playground& playground;
};

constexpr const char* foxSample = "platformer/hero";
constexpr const char* rangerSample = "topdown/ranger";
constexpr const char* ballSample = "ball/ball";

TEST(PlatformerSample, RunsJumpsAndFacesWhereHeLastMoved) {
  Played fox(foxSample);
  fox.wait(5);
  const PointF start = fox.body().at;
  fox.hold({Key::Left}, 6);
  EXPECT_NEAR(fox.body().at.x - start.x, -40, 0.01);
  fox.wait(5);
  fox.tap(Key::Space, 20);
  EXPECT_NEAR(start.y - fox.body().at.y, 1100.0 * 1100 / (2 * 3300), 0.01);
  fox.wait(30);
  EXPECT_THAT(fox.states(), ElementsAre("idle", "run", "idle", "jump", "fall", "idle"));
  EXPECT_TRUE(fox.playground.machine()->pose().flipX);
}

TEST(PlatformerSample, JumpsThroughALedgeAndFallsOffItsEnd) {
  Played fox(foxSample);
  fox.hold({key('D')}, 30);
  fox.tap(key('W'), 60);
  EXPECT_EQ(fox.body().at.y, platformerLedges()[1].y);
  fox.hold({key('D')}, 50);
  EXPECT_THAT(fox.states(), ElementsAre("run", "jump", "fall", "idle", "run", "fall", "run"));
  EXPECT_EQ(fox.body().at.y, platformerGround);
}

TEST(PlatformerSample, PlaysActionsOnceAndExplodesAfterHoldingTheLastFrameOfDying) {
  Played fox(foxSample);
  fox.hold({key('J')}, 90);
  fox.tap(key('K'), 100);
  fox.tap(key('L'), 1);
  const PointF grave = fox.body().at;
  fox.hold({Key::Right, Key::Space, key('J')}, 110);
  EXPECT_EQ(fox.body().at, grave);
  EXPECT_TRUE(fox.playground.machine()->player().finished());
  EXPECT_EQ(fox.playground.machine()->player().frame(), 6);
  fox.wait(15);
  EXPECT_EQ(fox.descriptor().images[fox.playground.machine()->pose().image].size, (Size{384, 48}));
  fox.wait(60);
  EXPECT_THAT(fox.states(), ElementsAre("attack", "idle", "celebrate", "idle", "die", "explode", "idle"));
}

TEST(TopDownSample, WalksInFourDirectionsAtTheSpeedOfHisState) {
  Played ranger(rangerSample);
  for (const auto& [arrow, clip] : {std::pair(Key::Up, "walk_up"),
                                    {Key::Left, "walk_left"},
                                    {Key::Down, "walk_down"},
                                    {Key::Right, "walk_right"}}) {
    ranger.hold({arrow}, 3);
    EXPECT_EQ(ranger.clip(), clip);
  }
  ranger.hold({Key::Right, Key::Down}, 3);
  EXPECT_NEAR(lengthOf(ranger.body().velocity), 100, 0.01);
  ranger.hold({Key::Down, key('K')}, 3);
  EXPECT_NEAR(lengthOf(ranger.body().velocity), 50, 0.01);
  ranger.wait(3);
  ranger.tap(key('J'), 40);
  ranger.tap(key('L'), 1);
  ranger.hold({Key::Left}, 30);
  EXPECT_EQ(ranger.body().velocity, PointF{});
  EXPECT_EQ(ranger.clip(), "dead_down");
  EXPECT_THAT(ranger.states(), ElementsAre("walk", "hide", "stand", "shoot", "stand", "dead"));
}

TEST(TopDownSample, TheCowChasesHimAndHurtsHimOnce) {
  Played ranger(rangerSample);
  ranger.wait(15);
  EXPECT_NEAR(lengthOf(ranger.playground.stage().chaser->velocity), 50, 0.01);
  EXPECT_EQ(ranger.descriptor().clip(ranger.moment().chaser.clip())->name, "cow_right");
  EXPECT_EQ(ranger.moment().chaser.frame(), 2);
  ranger.wait(400);
  EXPECT_TRUE(ranger.body().caught);
  EXPECT_THAT(ranger.states(), ElementsAre("stand", "hurt", "stand"));

  ranger.edit([](Project& project) { removeClip(project, project.scene.chaser); });
  EXPECT_EQ(ranger.playground.figures().size(), 1);
}

TEST(BallSample, SquashesAtEachWallAndSticksOutItsTongueOnce) {
  Played ball(ballSample);
  int hits = 0;
  for (int step = 1; step <= Recording::maxMoments; ++step) {
    ball.wait(1);
    const RectF bounds = ball.body().bounds();
    ASSERT_EQ(united(bounds, RectF{-0.01F, -0.01F, 800.02F, 600.02F}).w, 800.02F);
    ASSERT_TRUE(!ball.body().hitWall || ball.state() == "squash");
    ASSERT_TRUE(step >= 15 * stepsInSecond || ball.state() != "tongue");
    hits += ball.body().hitWall ? 1 : 0;
  }
  EXPECT_EQ(ball.body().shape, (RectF{-12, -12, 24, 24}));
  EXPECT_GT(hits, 6);
  EXPECT_EQ(std::ranges::count(ball.states(), "tongue"), 1);
  EXPECT_NEAR(lengthOf(ball.body().baseVelocity), 160, 0.01);
}

TEST(BallSample, AClickCatchesOnlyThatBallAndItsWaitStartsOver) {
  Played ball(ballSample);
  ball.edit([](Project& project) { project.scene.patience = 1; });
  ball.wait(50);
  ball.playground.controls().click(ball.body().at);
  ball.wait(1);
  const PointF held = ball.body().at;
  EXPECT_EQ(ball.moment().actors[1].machine.stateName(), "bounce");
  ball.wait(100);
  EXPECT_EQ(ball.body().at, held);
  ball.wait(90);
  EXPECT_THAT(ball.states(), ElementsAre("bounce", "caught", "bounce", "tongue"));
}

TEST(BallSample, BallsHaveTheirOwnPhaseAndScaleAndMayGetFaster) {
  Played ball(ballSample);
  ball.edit([](Project& project) { project.scene.speedUp = 10; });
  ball.wait(1);
  const std::vector<Figure> figures = ball.playground.figures();
  EXPECT_NE(figures[0].pose.rect, figures[1].pose.rect);
  EXPECT_NE(figures[0].scale, figures[1].scale);
  for (int step = 0; step < 600 && !ball.body().hitWall; ++step) ball.wait(1);
  EXPECT_NEAR(lengthOf(ball.body().velocity), 176, 0.01);
}

TEST(Samples, AreSavedAsTheEditorSavesThem) {
  for (const char* name : {foxSample, rangerSample, ballSample}) {
    const Played sample(name);
    const Path file = sample.editor.document().file();
    EXPECT_EQ(projectToText(sample.editor.project(), file), support::readText(file));
  }
}

TEST(Scene, KeepsEverySettingInItsFileAndRefusesOneOutOfRange) {
  const Path file = "/scene.flipbook";
  for (const SceneSetting& setting : sceneSettings) {
    Project project;
    project.scene.kind = setting.kind.value_or(SceneKind::TopDown);
    project.scene.*setting.value = setting.most;
    EXPECT_EQ(projectFromText(projectToText(project, file), file).value().scene, project.scene);
    project.scene.*setting.value = setting.most + 1;
    EXPECT_EQ(projectFromText(projectToText(project, file), file).error().place, std::string("scene.") + setting.key);
  }
  EXPECT_EQ(validate({.scene = {.chaser = ClipId{3}}}).error().place, "scene.chaser");
}

TEST(Playground, CarriesOnThroughEdits) {
  Played fox(foxSample);
  fox.tap(key('K'), 15);
  ASSERT_EQ(fox.playground.machine()->player().frame(), 2);
  fox.edit([](Project& project) {
    project.editMotion(project.findClip("celebrate")->id)->frames[0].duration = std::chrono::seconds(1);
  });
  EXPECT_EQ(fox.playground.machine()->player().frame(), 0);
  fox.edit([&](Project& project) { editState(project, fox.moment().actors[0].state)->name = "cheer"; });
  EXPECT_EQ(fox.state(), "cheer");
  fox.edit([](Project& project) { project.machine = {}; });
  fox.wait(1);
  EXPECT_EQ(fox.playground.machine(), nullptr);
}

TEST(Playground, RecordsHalfAMinuteAndGoesOnFromAnyMomentOfIt) {
  Played fox(foxSample);
  fox.wait(2000);
  fox.tap(Key::Up, 60);
  EXPECT_EQ(fox.playground.recording().moments().size(), 1800);
  fox.playground.rewindTo(1739);
  EXPECT_EQ(fox.state(), "idle");
  fox.playground.rewindTo(1740);
  EXPECT_EQ(fox.state(), "jump");
  fox.wait(25);
  EXPECT_THAT(fox.states(), ElementsAre("idle", "jump", "fall"));
  EXPECT_EQ(fox.moment().step, 2026);
}

TEST(Playground, RehearsesOneTransitionUntilAKeyIsPressed) {
  Played fox(foxSample);
  const Machine& machine = *fox.editor.project().machine;
  const auto leadsToExplosion = [&](const Transition& each) {
    return machine.findState(each.to)->name == "explode" && each.from != std::vector{each.to};
  };
  fox.playground.rehearse(std::ranges::find_if(machine.transitions, leadsToExplosion)->id);
  std::vector<std::string> seen;
  for (int step = 0; step < 400; ++step, fox.wait(1)) {
    if (seen.empty() || seen.back() != fox.state()) seen.push_back(fox.state());
  }
  EXPECT_THAT(seen, ElementsAre("die", "explode", "die", "explode", "die"));
  fox.hold({Key::Left}, 2);
  EXPECT_EQ(fox.playground.rehearsed(), TransitionId::None);
  EXPECT_THAT(fox.states(), ElementsAre("run"));
}

TEST(Playground, TakesAGamepad) {
  Played fox(foxSample);
  for (const Gamepad& pad : {Gamepad{.stick = {0.5F, 0}}, Gamepad{.buttons = 0b1}, Gamepad{.buttons = 0b100}}) {
    fox.playground.controls().setGamepad(pad);
    fox.wait(6);
  }
  EXPECT_NEAR(fox.body().at.x, 420, 0.01);
  EXPECT_THAT(fox.states(), ElementsAre("run", "jump", "celebrate"));
}

RC_GTEST_PROP(PlaygroundLaws, TheExportPlaysTheRecordedScriptAlike, ()) {
  Played sample(*rc::gen::element(foxSample, rangerSample, ballSample));
  const auto anyKey = rc::gen::element(Key::Left, Key::Right, Key::Up, Key::Down, key('J'), key('K'), key('L'));
  for (int turn = 0; turn < 6; ++turn) {
    sample.hold({*anyKey, *anyKey}, *rc::gen::inRange(1, 40));
    if (*rc::gen::arbitrary<bool>() && turn == 3) sample.playground.rewindTo(*rc::gen::inRange(0, 60));
  }
  const Path file = sample.folder / "export.json";
  RC_ASSERT(exportProject(sample.editor.project(), {.file = file}).has_value());
  std::istringstream script(sample.playground.scriptOfRecording());
  std::stringstream printed;
  RC_ASSERT(runPlayScript(*flipbook::load(file), script, printed).has_value());
  std::string text;
  for (const Moment& moment : sample.playground.recording().moments()) {
    RC_ASSERT(std::getline(printed, text).good());
    const auto line = nlohmann::json::parse(text);
    const flipbook::LargeMachine& machine = moment.actors[0].machine;
    RC_ASSERT(line["state"].get<std::string>() == std::string(machine.stateName()));
    RC_ASSERT(line["clip"].get<std::string>() == sample.descriptor().clip(machine.player().clip())->name);
    RC_ASSERT(line["frame"].get<int>() == machine.player().frame());
    RC_ASSERT(line["flipX"].get<bool>() == machine.pose().flipX);
  }
  RC_ASSERT(std::getline(printed, text).eof());
}

}  // namespace
}  // namespace fb
