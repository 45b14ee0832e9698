#include "support/headless.hpp"
#include "support/test_playground.hpp"

namespace fb {
namespace {

class Playing : public Headless {
 protected:
  void openSample(const std::string& name) {
    send(DroppedFiles{{support::sourceFile("samples/" + name + ".flipbook")}});
    editor.view().workspace = WorkspaceId::States;
    settle();
    run(2);
  }
  void run(int steps) {
    for (int i = 0; i < steps; ++i) frame(sceneStep);
  }
  std::vector<std::string> states() const { return support::recordedStates(editor.playground(), editor.project()); }
};

TEST_F(Playing, ATapShorterThanAStepCountsAndIsNoShortcut) {
  openSample("platformer/hero");
  press(Key::Space);
  run(45);
  press('L');
  run(2);
  EXPECT_THAT(states(), ElementsAre("idle", "jump", "fall", "idle", "die"));
  EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Playing, WasdKeepsItsPlaceOnAnotherLayoutAndStopsWhenTheWindowIsLeft) {
  openSample("platformer/hero");
  send(KeyChange{.key = key('Q'), .place = key('A'), .down = true});
  run(5);
  EXPECT_EQ(editor.playground().stage().characters[0].velocity.x, -400);
  send(FocusLost{});
  run(2);
  EXPECT_THAT(states(), ElementsAre("idle", "run", "idle"));
}

TEST_F(Playing, ASettingIsOneUndoStepAndTypingItMovesNobody) {
  openSample("platformer/hero");
  click("button/Scene settings");
  click("field/run");
  type("250");
  press(Key::Left);
  run(3);
  press(Key::Enter);
  EXPECT_EQ(editor.project().scene.runSpeed, 250);
  EXPECT_EQ(undoSteps(), 1);
  EXPECT_THAT(states(), ElementsAre("idle"));
}

TEST_F(Playing, TheStripScrubsAndTheArrowsStepThroughIt) {
  openSample("platformer/hero");
  press(Key::Space);
  run(60);
  click(at("playground/recording", 0.05F));
  const int moment = editor.playground().rewoundTo().value();
  EXPECT_THAT(host.shownText, HasSubstr("jump · frame"));
  press(Key::Left);
  run(5);
  EXPECT_EQ(editor.playground().rewoundTo(), moment - 1);
  click("button/Go on from here");
  run(2);
  EXPECT_THAT(states(), ElementsAre("idle", "jump"));
}

TEST_F(Playing, AClickCatchesTheBall) {
  openSample("ball/ball");
  run(40);
  click("playground/character");
  run(2);
  EXPECT_THAT(states(), ElementsAre("bounce", "caught"));
}

TEST_F(Playing, WithoutStatesItSaysWhatToDoAndLeavesTheKeysAlone) {
  openGrid();
  editor.view().workspace = WorkspaceId::States;
  press(Key::Space);
  EXPECT_THAT(host.shownText, HasSubstr("Nobody to play yet"));
  EXPECT_FALSE(editor.playback().playing);
}

}  // namespace
}  // namespace fb
