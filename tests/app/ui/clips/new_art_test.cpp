#include "support/headless.hpp"
#include "support/test_layouts.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using testing::ElementsAre;

class NewArtTest : public Headless {
 protected:
  /// The times are moved on, as a quick test may fall within one tick of the file system's clock.
  Path draw(const std::string& name, const support::Figures& figures) {
    const Path file = support::writeSheet(art / name, support::sheetOf(figures));
    for (const Path& each : {file, art})
      std::filesystem::last_write_time(each, std::filesystem::last_write_time(each) + std::chrono::seconds(++saves));
    return file;
  }
  bool offers() {
    pass(std::chrono::milliseconds(800));
    return shows("command/newArt.take");
  }

  Path art = folder / "art";
  int saves = 0;
};

TEST_F(NewArtTest, ANewDrawingIsTakenWithEnterInOneUndoStep) {
  send(DroppedFiles{{draw("hero.png", support::firstFigures())}});
  makeRowClip(1, "run");
  EXPECT_FALSE(offers());
  draw("hero.png", {{0, 1, 2, 3}, {4, 5, 6, 7, 20}, {8, 9, 10, 11}});
  ASSERT_TRUE(offers());
  const std::size_t steps = undoSteps();
  press(Key::Enter);
  EXPECT_THAT(cellNumbers(), ElementsAre(5, 6, 7, 8, 9));
  EXPECT_EQ(undoSteps(), steps + 1);
  EXPECT_FALSE(offers());
  press(ctrl(key('Z')));
  EXPECT_TRUE(offers());
}

TEST_F(NewArtTest, ANewFileIsOfferedUntilItIsTakenOrDeclined) {
  for (const int i : {0, 1}) draw("run_" + std::to_string(i) + ".png", {{i}});
  send(DroppedFiles{{art}});
  EXPECT_FALSE(offers());
  draw("run_2.png", {{2}});
  ASSERT_TRUE(offers());
  const std::size_t steps = undoSteps();
  click("command/newArt.take");
  EXPECT_FALSE(offers());
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 1, 2));
  EXPECT_EQ(undoSteps(), steps + 1);
  press(ctrl(key('Z')));
  ASSERT_TRUE(offers());
  EXPECT_EQ(undoSteps(), steps);
  click("command/newArt.decline");
  draw("run_0.png", {{5}});
  EXPECT_FALSE(offers());
}

TEST_F(NewArtTest, AFolderOfStripsOpensWithItsClips) {
  draw("Attack1.png", {{0, 1, 2}});
  draw("Attack2.png", {{3, 4, 5}});
  draw("Jump.png", {{6}});
  send(DroppedFiles{{art}});
  ASSERT_EQ(editor.project().clips.size(), 3U);
  EXPECT_EQ(editor.clip()->name, "Attack1");
  EXPECT_EQ(editor.document().name(), "art");
  EXPECT_THAT(cellNumbers(), ElementsAre(0, 1, 2));
}

TEST_F(NewArtTest, AKnownLayoutIsProposedAndItsRowsAreAClickAway) {
  host.keepsText = true;
  send(DroppedFiles{{support::writeSheet(folder / "hero.png", support::walkerSheet({48, 48}, "dlru", 3))}});
  EXPECT_THAT(host.shownText, testing::HasSubstr("RPG Maker"));
  click("button/Rows");
  EXPECT_EQ(editor.proposal()->baked.clips.size(), 4U);
  click("button/RPG");
  press(Key::Enter);
  EXPECT_EQ(editor.project().clips.size(), 8U);
  EXPECT_EQ(editor.clip()->name, "walk_down");
  EXPECT_EQ(editor.view().renaming, ClipId::None);
}

TEST_F(NewArtTest, TheProposalCountsTheClipsOfAllSheets) {
  send(DroppedFiles{{draw("a.png", support::firstFigures()), draw("b.png", {{0, 1, 2}, {3, 4, 5}})}});
  EXPECT_EQ(editor.proposal()->clipsOfOtherSheets, 2);
  press(Key::Enter);
  EXPECT_EQ(editor.project().clips.size(), 5U);
}

}  // namespace
}  // namespace fb
