// What belongs to one open project: its selection through undo, and its end.
#include <gmock/gmock.h>

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "editor/actions/machine_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/warning_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class OpenProject : public Headless {
 protected:
  void SetUp() override {
    openGrid();
    makeRowClip(0, "idle");
    makeRowClip(1, "run");
  }

  void act(const Action& action) {
    editor.perform(action);
    settle();
  }
  void goToClip(std::string_view name) {
    act([&](Editor& e) { selectClip(e, e.project().findClip(name)->id); });
  }
  void pressUndo() { press(ctrl(key('Z'))); }
  void pressRedo() { press(ctrl(key('Y'))); }
};

TEST_F(OpenProject, UndoSelectsTheFramesThatItBringsBack) {
  act([](Editor& e) { clickFrame(e, 2, false, false); });
  const Selection before = editor.selection();
  press(Key::Delete);
  const Selection after = editor.selection();
  goToClip("idle");
  pressUndo();
  EXPECT_EQ(editor.clip()->name, "run");
  EXPECT_EQ(editor.selection(), before);
  goToClip("idle");
  pressRedo();
  EXPECT_EQ(editor.selection(), after);
}

TEST_F(OpenProject, UndoSelectsTheClipThatItBringsBack) {
  press(Key::Delete);
  EXPECT_EQ(editor.clip()->name, "idle");
  pressUndo();
  EXPECT_EQ(editor.clip()->name, "run");
}

TEST_F(OpenProject, RedoSelectsTheClipThatItMakesAgain) {
  goToClip("idle");
  press('M');
  pressUndo();
  goToClip("run");
  pressRedo();
  EXPECT_EQ(editor.clip()->name, "idle_left");
}

TEST_F(OpenProject, UndoShowsTheFrameOfABox) {
  act([](Editor& e) {
    e.playback().showFrame(2);
    addMark(e, MarkKind::Box, {1, 1, 4, 4});
  });
  press(shift(Key::Right));
  goToClip("idle");
  press(Key::Space);
  pressUndo();
  EXPECT_TRUE(editor.selection().is<MarkSelected>());
  EXPECT_FALSE(editor.playback().playing);
  EXPECT_EQ(shownFrame(editor).boxes.at(0).rect, (RectF{1, 1, 4, 4}));
}

TEST_F(OpenProject, UndoGoesToTheWorkspaceOfTheEdit) {
  press(Key::Tab);
  press(Key::Insert);
  const StateId state = editor.selection().state();
  press(Key::Delete);
  press(Key::Tab);
  pressUndo();
  EXPECT_TRUE(shows("panel/graph"));
  EXPECT_NE(state, StateId::None);
  EXPECT_EQ(editor.selection().state(), state);
}

TEST_F(OpenProject, AStateNoLongerShowsAsSelectedOnceDeleteWouldTakeAClip) {
  press(Key::Tab);
  press(Key::Insert);
  goToClip("idle");
  EXPECT_EQ(editor.selection().state(), StateId::None);
}

TEST_F(OpenProject, NothingOfItReachesTheNextProject) {
  const Path next = support::writeSheet(folder / "next.png", support::figureSheet(8, 2));
  press(ctrl(key('C')));
  act([](Editor& e) {
    e.edit("Empty a clip", [](Project& project) { project.clips[0].edit().motion.frames.clear(); });
  });
  press(Key::F8);
  ASSERT_NE(visitedWarning(editor), nullptr);
  press(Key::Tab);
  press('O');
  press(ctrl(key('S')));

  editor.perform([&](Editor& e) { openFiles(e, {next}); });
  EXPECT_THAT(editor.session().warnings(), testing::IsEmpty());
  EXPECT_THAT(editor.view().visitedWarning, testing::IsEmpty());
  EXPECT_THAT(editor.session().clipboard, testing::IsEmpty());
  EXPECT_EQ(editor.view().workspace, WorkspaceId::Animate);
  EXPECT_TRUE(editor.preferences.onionSkin) << "a preference is the user's, and stays";

  // The new sheet must not be taken for a revision of the old one.
  editor.setProgressBarDelay({});
  for (int i = 0; i < 20; ++i) {
    frame(std::chrono::milliseconds(100));
    ASSERT_FALSE(editor.session().job.isRunning());
  }
}

TEST_F(OpenProject, TheNextProjectIsNotShownWithItsZoom) {
  const RectF fitted = app.landmarks().at("sheet/image");
  press('+');
  ASSERT_NE(app.landmarks().at("sheet/image"), fitted);
  press(ctrl(key('S')));
  send(DroppedFiles{{folder / "test.flipbook"}});
  EXPECT_EQ(app.landmarks().at("sheet/image"), fitted);
}

}  // namespace
}  // namespace fb
