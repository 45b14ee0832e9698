#include <gmock/gmock.h>

#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

class Relink : public support::CliFixture {
 protected:
  void SetUp() override {
    support::writeSheet(image, support::sheetOf(support::firstFigures()));
    ASSERT_EQ(run({"new", image, "-o", project, "--clip", "run=4-7:80ms"}), 0) << err;
  }

  bool exportWarns() {
    EXPECT_EQ(run({"export", project, "-o", utf8(folder / "game/hero.json")}), 0) << err;
    return err.contains("relink");
  }

  support::TempFolder folder;
  std::string image = utf8(folder / "héro 1.png"), project = utf8(folder / "hero.flipbook");
};

class RelinkEach : public Relink, public testing::WithParamInterface<support::ArtRevision> {};

TEST_P(RelinkEach, ExportWarnsUntilTheClipsHaveFollowed) {
  EXPECT_FALSE(exportWarns());
  support::writeSheet(image, GetParam().draw());
  EXPECT_EQ(exportWarns(), GetParam().moves);
  ASSERT_EQ(run({"relink", project}), 0) << err;
  const Project saved = loadProject(project).value();
  std::vector<int> cells;
  for (const Frame& frame : saved.clips[0]->motion.frames)
    cells.push_back(cellNumber(*saved.sheets[0], frame.cell.key).value_or(-1));
  EXPECT_EQ(cells, GetParam().cells);
  EXPECT_FALSE(exportWarns());
}

INSTANTIATE_TEST_SUITE_P(Relink, RelinkEach, testing::ValuesIn(support::artRevisions()),
                         testing::PrintToStringParamName());

TEST_F(Relink, NamesALostFrame) {
  support::writeSheet(image, support::sheetOf({{0, 1, 2, 3}, {4, 6, 7}, {8, 9, 10, 11}}));
  ASSERT_EQ(run({"relink", project}), 0);
  EXPECT_EQ(out, "héro 1.png: 2 drawings moved, 1 lost\n");
  EXPECT_THAT(err, testing::HasSubstr("frame 2 of clip \"run\""));
}

TEST_F(Relink, SaysThatTheSheetWasScaled) {
  const Bitmap old = support::sheetOf(support::firstFigures());
  Bitmap doubled({2 * old.width(), 2 * old.height()});
  for (int y = 0; y < old.height(); ++y) {
    for (int x = 0; x < old.width(); ++x) doubled.fill({2 * x, 2 * y, 2, 2}, old.at(x, y));
  }
  support::writeSheet(image, doubled);
  ASSERT_EQ(run({"relink", project}), 0);
  EXPECT_THAT(out, testing::EndsWith("4 scaled to 200%\n"));
}

TEST_F(Relink, LeavesTheProjectAloneIfTheImageIsUnchangedCutOffOrMissing) {
  const std::string before = support::readText(project);
  EXPECT_EQ(run({"relink", project}), 0);
  EXPECT_THAT(out, testing::HasSubstr("no image has changed"));
  support::writeText(image, support::readText(image).substr(0, 100));
  EXPECT_EQ(run({"relink", project}), 1);
  EXPECT_THAT(err, testing::HasSubstr("héro 1.png: is cut off"));
  std::filesystem::remove(image);
  EXPECT_EQ(run({"relink", project}), 1);
  EXPECT_EQ(support::readText(project), before);
}

}  // namespace
}  // namespace fb
