#include "editor/files/file_browser.hpp"

#include <gmock/gmock.h>

#include <thread>

#include "image/image_file.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"
#include "storage/project_file.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

BitmapRef awaitThumbnail(FileBrowser& browser, const Path& file) {
  browser.thumbnail(file);
  while (browser.loadThumbnails()) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  return browser.thumbnail(file);
}

TEST(FileBrowser, ListsFoldersThenWantedFilesInNaturalOrder) {
  const support::TempFolder folder;
  for (const char* name : {"run_10.png", "run_2.PNG", "run_100.png", "run_1.png", "notes.txt", ".hidden.png",
                           "zoo/a.png", ".git/a.png", "żółw.png"}) {
    support::writeText(folder / name, "");
  }
  if (support::canMakeLinks()) std::filesystem::create_symlink("gone.png", folder / "broken.png");
  const FileBrowser browser(folder / "", {".png"});

  std::vector<std::string> names;
  for (const FileBrowser::Entry& entry : browser.entries()) names.push_back(entry.name + (entry.folder ? "/" : ""));
  EXPECT_THAT(names, testing::ElementsAre("zoo/", "run_1.png", "run_2.PNG", "run_10.png", "run_100.png", "żółw.png"));
  EXPECT_EQ(utf8(browser.folder()), utf8(folder.path()));
}

TEST(FileBrowser, SaysWhyAFolderCannotBeListed) {
  const support::TempFolder folder;
  FileBrowser browser(folder / "gone", {".png"});
  EXPECT_THAT(browser.problem(), testing::HasSubstr("gone: No such file"));
  browser.goTo(browser.resolve(".."));
  EXPECT_EQ(browser.problem(), "");
}

TEST(FileBrowser, ResolvesPathsAsTheyAreTypedOrPasted) {
  const FileBrowser browser("/art/hero", {});
  EXPECT_EQ(browser.resolve("run.png"), absolutePath("/art/hero/run.png"));
  EXPECT_EQ(browser.resolve("../100%20.png"), absolutePath("/art/100%20.png"));
  EXPECT_EQ(browser.resolve(" \"/my art/a.png\"\r\n"), absolutePath("/my art/a.png"));
  EXPECT_EQ(browser.resolve("'a b.png'"), absolutePath("/art/hero/a b.png"));
  EXPECT_EQ(browser.resolve("~/a.png"), homeFolder() / "a.png");
  EXPECT_EQ(browser.resolve("~a.png"), absolutePath("/art/hero/~a.png"));
  EXPECT_EQ(browser.resolve("file:///my%20art/%C3%A9%2x%.png"), absolutePath("/my art/é%2x%.png"));
  EXPECT_EQ(browser.resolve("/"), absolutePath("/"));
}

TEST(FileBrowser, ThumbnailsKeepShapeAndColour) {
  const support::TempFolder folder;
  Bitmap sheet({512, 128});
  sheet.fill({0, 0, 256, 128}, {255, 0, 0, 255});
  support::writeText(folder / "sheet.png", encodePng(sheet));
  support::writeText(folder / "line.png", encodePng(Bitmap({1, 900})));
  support::writeText(folder / "bad.png", "not a picture");
  const Project project{.sheets = {Sheet{.id = SheetId{1}, .image = folder / "sheet.png", .size = sheet.size()}}};
  ASSERT_TRUE(saveProject(project, folder / "hero.flipbook"));

  FileBrowser browser(folder.path(), {});
  for (const char* name : {"sheet.png", "hero.flipbook"}) {
    const BitmapRef thumbnail = awaitThumbnail(browser, folder / name);
    ASSERT_TRUE(thumbnail) << name;
    EXPECT_EQ(thumbnail->size(), (Size{128, 32}));
    EXPECT_EQ(thumbnail->at(10, 10), (Rgba{255, 0, 0, 255}));
    EXPECT_EQ(thumbnail->at(100, 10).a, 0);
  }
  EXPECT_EQ(awaitThumbnail(browser, folder / "line.png")->size(), (Size{1, 128}));
  EXPECT_FALSE(awaitThumbnail(browser, folder / "bad.png"));
  EXPECT_FALSE(browser.loadThumbnails());
}

}  // namespace
}  // namespace fb
