#include "editor/actions/machine_actions.hpp"
#include "editor/words/machine_words.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class StatesTest : public Headless {
 protected:
  StatesTest() {
    openGrid(4, 4);
    press(Key::Enter);
    for (const char* name : {"idle", "run", "jump", "attack"}) {
      type(name);
      press(Key::Tab);
    }
    press(Key::Tab);
  }

  const Machine& machine() const { return *editor.project().machine; }
  std::vector<std::string> rules() const {
    std::vector<std::string> all;
    all.reserve(machine().transitions.size());
    for (const Transition& each : machine().transitions) all.push_back(describeTransition(editor.project(), each));
    return all;
  }
  std::string current() const { return machine().findState(editor.liveMachine().state())->name; }
  void wait(int milliseconds) {
    for (int passed = 0; passed < milliseconds; passed += 10) frame(std::chrono::milliseconds(10));
  }
  void addIdleAndRun() {
    drag(at("clip/idle"), at("graph/canvas"));
    drag(at("clip/run"), at("graph/canvas", 0.75F, 0.8F));
  }
};

TEST_F(StatesTest, ATemplateWiresTheWholeMachineInOneStep) {
  const std::size_t before = undoSteps();
  click("command/states.platformer");
  EXPECT_THAT(rules(), ElementsAre("From attack, go to idle when the clip ends.", "Stay in attack until its clip ends.",
                                   "From any state, go to attack when attack is pressed.",
                                   "From any state, go to jump when it is in the air.",
                                   "From any state, go to run when it is moving.",
                                   "From any state, go to idle when nothing else applies."));
  EXPECT_THAT(host.shownText, HasSubstr("in the air\n"));
  EXPECT_EQ(undoSteps(), before + 1);
}

TEST_F(StatesTest, DragsMakeStatesAndTransitionsAndMenusMakeConditions) {
  addIdleAndRun();
  const Point place = machine().states[0].at;
  const std::size_t before = undoSteps();
  drag(at("state/idle"), at("state/run"));
  EXPECT_EQ(machine().states[0].at, place);
  EXPECT_EQ(undoSteps(), before + 1);
  click("button/add condition");
  click("item/speed");
  fill("compared", "2.5");
  drag(at("graph/any state", 0.99F), at("state/idle"));
  EXPECT_THAT(rules(), ElementsAre("From idle, go to run when speed is above 2.5.",
                                   "From any state, go to idle when nothing else applies."));
}

TEST_F(StatesTest, AComboWindowFollowsItsFrame) {
  addIdleAndRun();
  drag(at("state/idle"), at("state/run"));
  fill("from frame", "3");
  EXPECT_THAT(rules(), ElementsAre(HasSubstr("from frame 3")));
  press(Key::Tab);
  click("clip/idle");
  click("frame/1");
  press(ctrl(key('D')));
  EXPECT_THAT(rules(), ElementsAre(HasSubstr("from frame 4")));
}

TEST_F(StatesTest, EachStateLandsWhereItIsDropped) {
  for (const auto& [name, y] : {std::pair<std::string, float>("idle", 0.1F), {"run", 0.5F}}) {
    const PointF place = at("graph/canvas", 0.4F, y);
    drag(at("clip/" + name), place);
    EXPECT_NEAR(at("state/" + name).x, place.x, 2);
    EXPECT_NEAR(at("state/" + name).y, place.y, 2);
  }
  EXPECT_TRUE(contains(app.landmarks().at("graph/canvas"), at("graph/any state")));
}

TEST_F(StatesTest, TabSwitchesWorkspacesAndLeavesTheSelectedFrameToDelete) {
  press(Key::Tab);
  click("frame/1");
  press(Key::Tab);
  EXPECT_TRUE(shows("graph/canvas"));
  EXPECT_FALSE(ImGui::IsAnyItemActive());
  press(Key::Tab);
  press(Key::Delete);
  EXPECT_THAT(clipNames(), ElementsAre("idle", "run", "jump", "attack"));
  EXPECT_THAT(cellNumbers(), ElementsAre(12, 14, 15));
}

TEST_F(StatesTest, AStateIsMovedInOneStepAndDeletedWithItsArrows) {
  click("command/states.platformer");
  const std::string first = projectText();
  drag(at("state/run"), at("state/run") + PointF{0, 150});
  EXPECT_NE(projectText(), first);
  press(Key::Delete);
  EXPECT_FALSE(shows("state/run"));
  EXPECT_THAT(rules(), testing::Not(testing::Contains(HasSubstr("run"))));
  press(ctrl(key('Z')));
  press(ctrl(key('Z')));
  EXPECT_EQ(projectText(), first);
}

TEST_F(StatesTest, TheOrderIsDragged) {
  click("command/states.platformer");
  click("button/Order");
  drag(at("transition/5"), at("transition/4", 0.5F, 0.2F));
  EXPECT_EQ(rules()[3], "From any state, go to run when it is moving.");
}

TEST_F(StatesTest, ATriggerIsFiredLiveAndASelectedTransitionShowsWhatItWaitsFor) {
  click("command/states.platformer");
  wait(100);
  click("live/attack");
  wait(50);
  EXPECT_EQ(current(), "attack");
  wait(500);
  EXPECT_EQ(current(), "idle");
  click("arrow/5");
  EXPECT_TRUE(shows("waits/speed"));
  EXPECT_TRUE(shows("holds/from"));
}

TEST_F(StatesTest, UndoingTheRenameOfAPlayingClipRestoresItsState) {
  click("command/states.platformer");
  const std::string first = projectText();
  click("clip/idle");
  press(Key::F2);
  enter("stand");
  wait(50);
  EXPECT_EQ(current(), "stand");
  press(ctrl(key('Z')));
  EXPECT_EQ(projectText(), first);
  press(ctrl(key('Y')));
  EXPECT_TRUE(shows("state/stand"));
  EXPECT_EQ(editor.clip()->name, "stand");
}

TEST_F(StatesTest, AStateThatIsPointedAtOrClickedSaysWhyTheCharacterIsNotInIt) {
  click("command/states.platformer");
  wait(50);
  EXPECT_THAT(host.shownText, HasSubstr("In idle because"));
  send(MouseMove{at("state/jump")});
  wait(600);
  EXPECT_THAT(host.shownText, HasSubstr("Not in jump: it must be in the air."));
  click("state/run");
  send(MouseMove{at("playground/scene")});
  EXPECT_THAT(host.shownText, HasSubstr("Not in run: it must be moving."));
  press('Q');
  wait(50);
  EXPECT_THAT(host.shownText, HasSubstr("Q does nothing here"));
}

TEST_F(StatesTest, AWarningNamesArrowsByWhereTheyLead) {
  click("command/states.platformer");
  click("button/Order");
  drag(at("transition/6"), at("transition/5", 0.5F, 0.2F));
  EXPECT_THAT(
      editor.session().warnings(),
      testing::Contains(testing::Field(&Warning::message, testing::StartsWith(R"(An arrow to "run" is never)"))));
}

class GraphLabels : public Headless, public testing::WithParamInterface<Size> {
 protected:
  /// Labels and boxes that show. None may be too low for the small font, or cover another.
  std::size_t countLegible(std::string_view kind) const {
    std::vector<RectF> rects;
    for (const auto& [name, rect] : app.landmarks()) {
      if (!name.starts_with(kind)) continue;
      EXPECT_GE(rect.h, 14) << name;
      for (const RectF other : rects) EXPECT_TRUE(isEmpty(intersection(other, rect))) << name;
      rects.push_back(rect);
    }
    return rects.size();
  }
};

TEST_P(GraphLabels, OfFifteenStatesAreLegibleAndAllCanBeReached) {
  windowSize = GetParam();
  openGrid(2, 15);
  press(Key::Enter);
  for (const char* name : {"idle", "run", "jump", "fall", "attack", "shoot", "kick", "hurt", "cast", "throw", "roll",
                           "crouch", "climb", "swim", "die"}) {
    type(name);
    press(Key::Tab);
  }
  press(Key::Tab);
  click("command/states.platformer");
  ASSERT_EQ(editor.project().machine->states.size(), 15U);
  EXPECT_TRUE(shows("state/die"));
  EXPECT_GE(countLegible("arrow/"), countLegible("state/"));
  EXPECT_EQ(shows("more/↓"), windowSize.h < 720);
  for (int page = 0; page < 3 && shows("more/↓"); ++page) click("more/↓");
  EXPECT_TRUE(contains(app.landmarks().at("graph/canvas"), at("state/idle")));
  EXPECT_GE(countLegible("arrow/"), countLegible("state/"));
}

INSTANTIATE_TEST_SUITE_P(Windows, GraphLabels, testing::Values(Size{1024, 600}, Size{1280, 720}, Size{2560, 1440}));

using DirectionsTest = Headless;

TEST_F(DirectionsTest, SixSetsOfFourDirectionsAreNamedOnceEach) {
  openGrid(5, 24);
  press('T');
  press(Key::Enter);
  for (const char* name : {"stand", "walk", "shoot", "hide", "hurt", "dead"}) {
    type(name);
    press(Key::Tab);
  }
  EXPECT_EQ(editor.project().clips.size(), 24U);
  EXPECT_EQ(editor.project().findClip("walk_right")->motion.frames.at(4).cell.key, (CellKey{6, 4}));
  EXPECT_TRUE(shows("clip/walk"));
  EXPECT_FALSE(shows("clip/walk_left"));
  EXPECT_TRUE(shows("direction/up"));
}

TEST_F(DirectionsTest, AMissingDirectionIsMirroredAndTimingIsShared) {
  openGrid(4, 3);
  drag(cell(0), cell(11));
  click("command/clip.directions");
  click("facing/1");
  click("item/Left");
  press(Key::Enter);
  enter("walk");
  EXPECT_THAT(clipNames(), ElementsAre("walk_down", "walk_left", "walk_right", "walk_up"));
  click("direction/right");
  EXPECT_TRUE(editor.playback().player().pose().flipX);
  fill("time", "20");
  EXPECT_EQ(editor.project().findClip("walk_up")->motion.frames[3].duration, std::chrono::milliseconds(50));
}

}  // namespace
}  // namespace fb
