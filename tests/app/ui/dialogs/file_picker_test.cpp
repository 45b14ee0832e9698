// The editor's side of the system's file dialog, with a stand-in for that.
#include "editor/file_actions/picker_actions.hpp"

#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/game_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "support/headless.hpp"

namespace fb {
namespace {

class FilePickerTest : public Headless {
 protected:
  using Kind = FilePickerOptions::Kind;

  FilePickerTest() {
    editor.filePicker = [this](const FilePickerOptions& options) {
      asked = options;
      pass(std::chrono::milliseconds(50));
      if (meanwhile) meanwhile();
      return reply;
    };
  }

  void answer(Result<PickedFiles> picked) {
    ASSERT_TRUE(waitsForFilePicker(editor));
    reply = std::move(picked);
    runFilePicker(editor);
    settle();
  }
  void pick(std::vector<Path> files) { answer(PickedFiles{.files = std::move(files)}); }

  FilePickerOptions asked;
  Result<PickedFiles> reply;
  std::function<void()> meanwhile;
};

TEST_F(FilePickerTest, OpensSeveralFilesInPlaceOfTheOwnBrowser) {
  press(ctrl(key('O')));
  EXPECT_FALSE(shows("button/Whole folder"));
  pick({support::writeSheet(folder / "run.png", support::figureSheet(4, 1)),
        support::writeSheet(folder / "jump.png", support::figureSheet(3, 1))});
  EXPECT_EQ(editor.project().sheets.size(), 2U);
  EXPECT_EQ(asked.kind, Kind::OpenSeveral);
  EXPECT_TRUE(asked.offersWholeFolder);
  ASSERT_EQ(asked.filters.size(), 5U);
  EXPECT_THAT(asked.filters.front().extensions, testing::IsSupersetOf({".flipbook", ".png", ".aseprite"}));
  EXPECT_EQ(asked.filters[1], (FileFilter{"Flipbook projects", {".flipbook"}}));
  EXPECT_TRUE(asked.filters.back().extensions.empty());
}

TEST_F(FilePickerTest, SavesUnderTheProjectsNameAndInItsFolder) {
  openGrid();
  press(ctrlShift(key('S')));
  pick({folder / "Copy.FLIPBOOK"});
  EXPECT_EQ(editor.document().file(), folder / "Copy.FLIPBOOK");
  EXPECT_EQ(asked.kind, Kind::Save);
  EXPECT_EQ(asked.name, "test.flipbook");
  EXPECT_EQ(asked.folder, folder.path());
  EXPECT_THAT(asked.places, ElementsAre(folder.path()));
  EXPECT_THAT(asked.filters, ElementsAre(FileFilter{"Flipbook projects", {".flipbook"}}));
}

TEST_F(FilePickerTest, AsksBeforeAnAddedExtensionReplacesAFile) {
  openGrid();
  const Path taken = folder / "hero.v2.flipbook";
  support::writeText(taken, "mine");
  press(ctrlShift(key('S')));
  pick({folder / "hero.v2"});
  press(Key::Enter);
  EXPECT_EQ(support::readText(taken), "mine");
  press(ctrlShift(key('S')));
  pick({folder / "hero.v2"});
  click("button/Replace");
  EXPECT_TRUE(loadProject(taken));
}

TEST_F(FilePickerTest, CancellingTheSaveBeforeQuittingDoesNotQuit) {
  click("sample/Platformer");
  makeRowClip(0, "mine");
  send(CloseRequest{});
  click("button/Save");
  pick({});
  EXPECT_FALSE(editor.wantsToQuit());
  EXPECT_FALSE(editor.isModalOpen());
}

TEST_F(FilePickerTest, AsksForOneFileAFolderOrAnExportAsTheJobNeeds) {
  openGrid();
  askToLocate(editor, editor.sheet()->id);
  pick({});
  EXPECT_EQ(asked.kind, Kind::OpenOne);

  askWhereToExport(editor, {.file = folder / "not" / "yet" / "hero.json"});
  pick({});
  EXPECT_EQ(asked.folder, folder.path());
  EXPECT_THAT(asked.filters, ElementsAre(FileFilter{"JSON files", {".json"}}));

  browseForGame(editor, GameEngine::Godot, {});
  pick({folder / "game"});
  EXPECT_EQ(asked.kind, Kind::Folder);
  EXPECT_EQ(std::get<GameExportRequest>(editor.dialog).folder, folder / "game");
}

TEST_F(FilePickerTest, GoesOnInTheOwnBrowserOnRequestOrAfterAFailure) {
  support::writeSheet(folder / "art" / "hero.png", support::figureSheet(4, 1));
  press(ctrl(key('O')));
  answer(PickedFiles{.browseFrom = folder / "art"});
  click("file/hero.png");
  click("button/Open");
  EXPECT_TRUE(editor.sheet());

  press(ctrl(key('O')));
  answer(fail("no dialog"));
  EXPECT_TRUE(shows("file/hero.png"));
  EXPECT_EQ(editor.notice->text, "no dialog");
}

TEST_F(FilePickerTest, DropsAnAnswerThatIsNoLongerAskedFor) {
  openGrid();
  makeRowClip(0, "idle");
  press(ctrlShift(key('S')));
  meanwhile = [&] { send(CloseRequest{}); };
  pick({folder / "late.flipbook"});
  EXPECT_TRUE(shows("button/Don’t save"));
  EXPECT_FALSE(loadProject(folder / "late.flipbook"));
}

}  // namespace
}  // namespace fb
