#include <gmock/gmock.h>

#include "cli/cli_commands.hpp"
#include "cli/slicing_report.hpp"
#include "storage/project_file.hpp"
#include "support/cli_fixture.hpp"
#include "support/test_sheets.hpp"

namespace fb {
namespace {

class MessySheetCommands : public support::CliFixture {
 protected:
  support::TempFolder folder;
};

TEST_F(MessySheetCommands, AClipOfFreeCellsStandsStillAndKeepsItsJump) {
  Bitmap art({120, 40});
  const std::vector<Point> bodies{{4, 16}, {30, 10}, {66, 16}, {92, 16}};
  for (const Point body : bodies) art.fill({body.x, body.y, 8, 20}, {200, 90, 40, 255});
  art.fill({74, 18, 9, 10}, {40, 90, 200, 255});
  const Path file = folder / "hero.flipbook";
  ASSERT_EQ(run({"new", support::writeSheet(folder / "hero.png", art), "--islands", "--clip", "hop=0-3", "-o", file}),
            0);
  const Project project = loadProject(file).value();
  const Motion& motion = project.clips[0]->motion;
  std::vector<PointF> pivots;
  pivots.reserve(motion.frames.size());
  for (const Frame& frame : motion.frames) pivots.push_back(pivotOf(project, motion, frame));
  EXPECT_THAT(pivots, testing::ElementsAre(PointF{4, 20}, PointF{4, 26}, PointF{4, 20}, PointF{4, 20}));
}

TEST_F(MessySheetCommands, WhatIsSetAsideIsListedAndGetsANotice) {
  const Bitmap art = support::figureSheet(2, 2);
  const Sheet sheet{
      .image = "art.png", .size = art.size(), .freeCells = {{1, {0, 0, 16, 16}}}, .setAside = {{0, 16, 32, 9}}};
  EXPECT_THAT(slicingJson(sheet, art), testing::HasSubstr(R"("setAside": [[0, 16, 32, 9]])"));
  EXPECT_THAT(slicingSummary(sheet, art), testing::HasSubstr("set aside: 32x9 at 0,16"));
  std::istringstream in;
  std::ostringstream results, messages;
  noticeSlicing(sheet, nullptr, Console{in, results, messages});
  EXPECT_THAT(messages.str(), testing::HasSubstr("art.png: set aside 1 piece"));
}

}  // namespace
}  // namespace fb
