// One pivot for an imported file, when the file is saved again.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "edits/drawings.hpp"
#include "edits/pivot_setting.hpp"
#include "import/import.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using testing::Each;
using testing::ElementsAre;

class OnePivot : public testing::Test {
 protected:
  void importWithOnePivot(const Path& input) {
    const Imported imported = importFiles(std::array{input}).value();
    project = withDrawings(imported.project, imported.pixels);
    project.clips[0].edit().motion.frames[0].pivot = PointF{1, 1};
    setOnePivot(project, project.sheets[0]->id, PivotPlace{bottomCentre, 1.0F, -2.0F});
    project = projectFromText(projectToText(project, folder / "a.flipbook"), folder / "a.flipbook").value();
  }

  /// Each figure stands `lift` above the bottom of its frame, and the atlas gives each frame a pivot of its own.
  void writeAtlas(const std::vector<int>& widths, int lift) const {
    Bitmap page({256, 64});
    std::string text = R"(<TextureAtlas imagePath="page.png">)";
    for (int i = 0; i < std::ssize(widths); ++i) {
      support::drawFigure(page, {(i * 64) + (widths[i] / 2), 42}, i);
      text += fmt::format(R"(<SubTexture name="run{}" x="{}" y="0" width="{}" height="{}" pivotX="{}" pivotY="5"/>)", i,
                          i * 64, widths[i], 42 + lift, 3 + i);
    }
    support::writeSheet(folder / "page.png", page);
    support::writeText(folder / "hero.xml", text + "</TextureAtlas>");
  }

  void writeFrame(int figure, int cell) const {
    std::filesystem::create_directories(folder / "frames");
    support::writeSheet(folder / "frames" / fmt::format("run_{}.png", figure), support::sheetOf({{figure}}, cell));
  }

  std::vector<PointF> pivots() const {
    std::vector<PointF> all;
    const Motion& motion = project.clips[0]->motion;
    all.reserve(motion.frames.size());
    for (const Frame& frame : motion.frames) all.push_back(pivotOf(project, motion, frame));
    return all;
  }

  support::TempFolder folder;
  Project project;
};

TEST_F(OnePivot, ItFitsFramesOfAnySizeAndThoseThatAnAtlasGains) {
  writeAtlas({40, 48}, 2);
  importWithOnePivot(folder / "hero.xml");
  EXPECT_THAT(pivots(), ElementsAre(PointF{21, 42}, PointF{25, 42}));
  writeAtlas({40, 48, 60}, 2);
  ASSERT_TRUE(relinkProject(project));
  EXPECT_THAT(pivots(), ElementsAre(PointF{21, 42}, PointF{25, 42}, PointF{31, 42}));
}

TEST_F(OnePivot, ItStaysOnTheInkWhenTheCanvasGrows) {
  writeAtlas({40, 40, 40}, 2);
  importWithOnePivot(folder / "hero.xml");
  writeAtlas({50, 50, 50}, 12);
  ASSERT_TRUE(relinkProject(project));
  EXPECT_THAT(pivots(), Each(PointF{26, 42}));
  setOnePivot(project, project.sheets[0]->id, {});
  EXPECT_THAT(pivots(), ElementsAre(PointF{3, 5}, PointF{4, 5}, PointF{5, 5}));
}

TEST_F(OnePivot, ALooseFrameThatIsResizedGetsNoPivotOfItsOwn) {
  for (int figure = 0; figure < 3; ++figure) writeFrame(figure, 48 + (4 * figure));
  importWithOnePivot(folder / "frames");
  writeFrame(1, 64);
  ASSERT_TRUE(relinkProject(project));
  EXPECT_THAT(pivots(), ElementsAre(PointF{25, 46}, PointF{33, 62}, PointF{29, 54}));
  EXPECT_THAT(project.clips[0]->motion.frames, Each(testing::Field(&Frame::pivot, std::nullopt)));
}

}  // namespace
}  // namespace fb
