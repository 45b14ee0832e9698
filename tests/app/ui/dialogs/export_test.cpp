#include "support/headless.hpp"

namespace fb {
namespace {

class ExportTest : public Headless {
 protected:
  void SetUp() override {
    openGrid();
    makeRowClip(0, "idle");
  }

  void awaitPicture() {
    while (!shows("export/result")) frame();
  }
};

TEST_F(ExportTest, EachFormatIsChosenShownWrittenAndRepeated) {
  for (const char* format : {"flipbook", "godot4", "gif", "html"}) {
    press(ctrlShift(key('E')));
    click(std::string("format/") + format);
    awaitPicture();
    press(Key::Enter);
  }
  const std::vector<Path> files{folder / "test.json", folder / "test_godot4.tres", folder / "test_idle.gif",
                                folder / "test.html"};
  for (const Path& file : files) EXPECT_TRUE(std::filesystem::remove(file)) << file;
  press(ctrl(key('E')));
  for (const Path& file : files) EXPECT_TRUE(exists(file)) << file;
}

TEST_F(ExportTest, AnImportedAtlasIsNotOfferedAsTheFileToWrite) {
  press(ctrlShift(key('E')));
  click("format/aseprite");
  enter("atlas");
  press(ctrl(key('S')));
  press(ctrl(key('W')));
  send(DroppedFiles{{folder / "atlas.json"}});
  press(ctrl(key('E')));
  press(Key::Enter);
  EXPECT_TRUE(flipbook::load(folder / "atlas_flipbook.json"));
}

TEST_F(ExportTest, PackingOptionsReachTheAtlas) {
  press(ctrl(key('E')));
  click("button/Trim and pack");
  click("button/Power of two");
  click("button/Export");
  const Size size = flipbook::load(folder / "test.json")->images.at(0).size;
  EXPECT_TRUE(std::has_single_bit(static_cast<unsigned>(size.w)) && std::has_single_bit(static_cast<unsigned>(size.h)));
  EXPECT_LT(size.w * size.h, 64 * 48);
}

TEST_F(ExportTest, AStrangeFileIsReplacedOnlyAfterAWarning) {
  support::writeText(folder / "test.json", "precious");
  press(ctrl(key('E')));
  press(Key::Enter);
  EXPECT_EQ(support::readText(folder / "test.json"), "precious");
  click("button/Replace");
  EXPECT_TRUE(flipbook::load(folder / "test.json"));
}

TEST_F(ExportTest, AnImageThatIsInTheWayIsLeftAloneWithANotice) {
  support::writeText(folder / "test.png", "precious");
  press(ctrl(key('E')));
  click("button/Trim and pack");
  click("button/Export");
  EXPECT_TRUE(host.shownText.contains("test.png is there already")) << host.shownText;
  EXPECT_EQ(support::readText(folder / "test.png"), "precious");
  EXPECT_EQ(flipbook::load(folder / "test.json")->images.at(0).file, "test.atlas.png");
}

TEST_F(ExportTest, ItCanGoWithEachSave) {
  press(ctrl(key('E')));
  click("button/Also on each save");
  click("button/Export");
  makeRowClip(1, "run");
  press(ctrl(key('S')));
  EXPECT_EQ(flipbook::load(folder / "test.json")->clips.size(), 2U);
}

}  // namespace
}  // namespace fb
