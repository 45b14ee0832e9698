// Slow work behind the real panels, on real threads.
#include <gmock/gmock.h>

#include <latch>

#include "app/ui/slow_work/file_spy.hpp"
#include "editor/actions/background_actions.hpp"
#include "editor/actions/skin_actions.hpp"
#include "editor/actions/slicing_actions.hpp"
#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class SlowWork : public Headless {
 protected:
  void SetUp() override {
    openGrid();
    makeRowClip(0, "idle");
  }

  void finishWork() {
    while (editor.isWorking() && !editor.wantsToQuit()) frame();
    settle();
  }
  /// Starts an export to `first` and then to `second`, and holds it up at the one that is `held`.
  void startExport(const Path& held) {
    create_directories(first.parent_path());
    create_directories(second.parent_path());
    support::writeText(held, "");  // An export looks into a file before it replaces it.
    editor.edit("Exports", [&](Project& project) { project.exports = {{.file = first}, {.file = second}}; });
    press(ctrl(key('S')));
    editor.setProgressBarDelay({});
    spy.hold(held, 1);  // It first looks at all its places.
    press(ctrl(key('E')));
    ASSERT_TRUE(spy.waitUntilHeld());
  }
  void expectReadOnlyInJobs(const char* what) {
    finishWork();
    EXPECT_EQ(spy.opensOnThisThread(), 0) << what;
    EXPECT_GT(spy.opensOnOtherThreads(), 0) << what;
  }
  Rgba pixelOfSheet(int x, int y) const { return editor.document().pixelsOf(editor.selection().sheet)->at(x, y); }

  // An export reads the files beside it, so in one folder the first would be held up at the second.
  Path first = folder / "game/first.json", second = folder / "apart/second.json";
  Path other = support::writeSheet(folder / "other image.png", support::figureSheet(4, 3));
  FileSpy spy;
};

TEST_F(SlowWork, SlowWorkShowsABarTakesNoEditsAndCanBeCancelled) {
  editor.setProgressBarDelay({});
  std::latch cancelled(1);
  editor.runJob("Packing", [&](const Progress& progress) -> Action {
    while (progress(0.5)) std::this_thread::yield();
    cancelled.count_down();
    return [](Editor& e) { e.quit(); };
  });
  press('M');
  EXPECT_TRUE(shows("dialog/progress"));
  EXPECT_THAT(clipNames(), ElementsAre("idle"));
  click("button/Cancel");
  cancelled.wait();
  pass(std::chrono::milliseconds(500));
  EXPECT_FALSE(shows("dialog/progress"));
  EXPECT_FALSE(editor.wantsToQuit());
}

TEST_F(SlowWork, AJobThatOutlastsItsFrameIsTakenUpLater) {
  editor.setProgressBarDelay({});
  openFiles(editor, {support::writeSheet(folder / "other.png", support::figureSheet(8, 2))});
  while (editor.session().job.isRunning()) frame();
  settle();
  click("button/Don’t save");
  EXPECT_EQ(editor.sheet()->image, folder / "other.png");
}

TEST_F(SlowWork, LackOfMemoryIsAMessageAndTheProjectStays) {
  editor.runJob("Exporting", [](const Progress&) -> Action { throw std::bad_alloc(); });
  settle();
  EXPECT_TRUE(shows("dialog/Exporting failed"));
  EXPECT_THAT(host.shownText, HasSubstr("not enough memory"));
  press(Key::Enter);
  EXPECT_THAT(clipNames(), ElementsAre("idle"));
}

TEST_F(SlowWork, ADroppedFileWaitsForTheExport) {
  startExport(first);
  send(DroppedFiles{{other}});
  EXPECT_THAT(host.shownText, HasSubstr("The dropped files open when this is done."));
  spy.release();
  finishWork();
  EXPECT_TRUE(flipbook::load(first) && flipbook::load(second));
  EXPECT_TRUE(shows("dialog/Add other image.png to this project?"));
}

TEST_F(SlowWork, ClosingTheWindowWaitsForTheExport) {
  startExport(first);
  send(CloseRequest{});
  EXPECT_FALSE(editor.wantsToQuit());
  EXPECT_THAT(host.shownText, HasSubstr("Flipbook closes when this is done."));
  spy.release();
  finishWork();
  EXPECT_TRUE(flipbook::load(first) && flipbook::load(second));
  EXPECT_TRUE(editor.wantsToQuit());
}

TEST_F(SlowWork, AnExportThatFailsIsReadAboutBeforeTheWindowCloses) {
  std::filesystem::create_directories(second);
  startExport(first);
  send(CloseRequest{});
  spy.release();
  finishWork();
  EXPECT_TRUE(shows("dialog/Could not export"));
  EXPECT_FALSE(editor.wantsToQuit());
  press(Key::Enter);
  EXPECT_TRUE(editor.wantsToQuit());
}

TEST_F(SlowWork, ACancelledExportSaysWhatItHadWritten) {
  startExport(second);
  click("button/Cancel");
  spy.release();
  finishWork();
  EXPECT_THAT(host.shownText, HasSubstr("The export was cancelled after writing first.json."));
  EXPECT_TRUE(flipbook::load(first));
  EXPECT_EQ(support::readText(second), "");
}

TEST_F(SlowWork, ADroppedFileTakesThePlaceOfOneThatIsStillBeingRead) {
  editor.setProgressBarDelay({});
  spy.hold(other);
  send(DroppedFiles{{other}});
  ASSERT_TRUE(spy.waitUntilHeld());
  send(DroppedFiles{{support::writeSheet(folder / "third.png", support::figureSheet(2, 1))}});
  spy.release();
  finishWork();
  EXPECT_TRUE(shows("dialog/Add third.png to this project?"));
}

TEST_F(SlowWork, TheWindowsThreadReadsNoImage) {
  const Rgba ink = pixelOfSheet(8, 8);
  ASSERT_NE(ink.a, 0);
  spy.opensOnThisThread();
  setBackgroundColour(editor, ink);
  expectReadOnlyInJobs("choosing a key colour");
  press(ctrl(key('Z')));
  expectReadOnlyInJobs("undoing it");
  EXPECT_EQ(pixelOfSheet(8, 8), ink);
  press(ctrl(key('Y')));
  expectReadOnlyInJobs("redoing it");
  EXPECT_EQ(pixelOfSheet(8, 8).a, 0);
  press(ctrl(key('Z')));

  send(DroppedFiles{{other}});
  expectReadOnlyInJobs("dropping an image");
  click("button/Add as a skin");
  expectReadOnlyInJobs("adding and showing a skin");
  EXPECT_NE(editor.session().shownPixels(), editor.document().pixels());

  press(ctrl(key('S')));
  press(ctrl(key('W')));
  expectReadOnlyInJobs("showing the samples");
  send(DroppedFiles{{folder / "test.flipbook"}});
  expectReadOnlyInJobs("opening a project");
}

TEST_F(SlowWork, AnUndoThatIsCancelledWhileItReadsChangesNothing) {
  setBackgroundColour(editor, pixelOfSheet(8, 8));
  editor.setProgressBarDelay({});
  spy.hold(editor.sheet()->image);
  press(ctrl(key('Z')));
  ASSERT_TRUE(spy.waitUntilHeld());
  click("button/Cancel");
  spy.release();
  finishWork();
  EXPECT_TRUE(editor.sheet()->background);
  EXPECT_EQ(pixelOfSheet(8, 8).a, 0);
}

}  // namespace
}  // namespace fb
