#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "import/import.hpp"
#include "import/sheet_loading.hpp"
#include "revision/relink.hpp"
#include "storage/project_file.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using support::noFigure;
using support::sheetOf;
using testing::ElementsAre;

/// A project that goes through its file before each revision, as when the editor was closed.
struct RevisedProject {
  void start(const Bitmap& art, const std::vector<int>& cells = {4, 5, 6, 7},
             const ImportOptions& slicing = {Grid{{48, 48}}}) {
    project = importFiles(std::vector{support::writeSheet(image, art)}, slicing).value().project;
    std::vector<CellRef> shown;
    shown.reserve(cells.size());
    for (const int number : cells) shown.push_back({sheet().id, cellByNumber(sheet(), number)});
    addClip(project, "run", shown);
  }
  void save() {
    ASSERT_TRUE(saveProject(withDrawings(project, {{sheet().id, loadSheetPixels(sheet()).value()}}), file));
    project = loadProject(file).value();
  }
  std::vector<Revision> revise(const Bitmap& art) {
    save();
    support::writeSheet(image, art);
    return relinkProject(project).value();
  }

  const Sheet& sheet() const { return *project.sheets.front(); }
  Motion& motion() { return project.clips.front().edit().motion; }
  PointF pivot(int frame) { return pivotOf(project, motion(), motion().frames[frame]); }
  std::vector<int> cells() {
    std::vector<int> numbers;
    for (const Frame& frame : motion().frames) numbers.push_back(cellNumber(sheet(), frame.cell.key).value_or(-1));
    return numbers;
  }
  /// What a game would show of each frame, round its pivot.
  std::vector<std::string> pictures() {
    const BitmapRef pixels = loadSheetPixels(sheet()).value();
    std::vector<std::string> all;
    for (int i = 0; i < std::ssize(motion().frames); ++i) {
      const Bitmap cell = pixels->cropped(cellRect(sheet(), motion().frames[i].cell.key).value_or(Rect{}));
      const Point at = floored(pivot(i));
      all.push_back(encodePng(cell.cropped({at.x - 40, at.y - 60, 80, 80})));
    }
    return all;
  }

  support::TempFolder folder;
  Path image = folder / "hero.png", file = folder / "hero.flipbook";
  Project project;
};

class Revised : public testing::Test, public RevisedProject {};
class EachRevision : public Revised, public testing::WithParamInterface<support::ArtRevision> {};

TEST_P(EachRevision, FramesFollowAndKeepTheirData) {
  start(sheetOf(support::firstFigures()));
  Frame& marked = motion().frames[1];
  marked = {.id = marked.id,
            .cell = marked.cell,
            .duration = std::chrono::milliseconds(37),
            .flipX = true,
            .events = {"step"}};
  const Motion before = motion();
  const auto revisions = revise(GetParam().draw());
  EXPECT_EQ(cells(), GetParam().cells);
  EXPECT_EQ(revisions.at(0).has(Change::Moved), GetParam().moves);
  for (std::size_t i = 0; i < before.frames.size(); ++i) motion().frames[i].cell = before.frames[i].cell;
  EXPECT_EQ(motion(), before);
  EXPECT_TRUE(relinkProject(project).value().empty());
}

INSTANTIATE_TEST_SUITE_P(Revised, EachRevision, testing::ValuesIn(support::artRevisions()),
                         testing::PrintToStringParamName());

TEST_F(Revised, InLargerCellsPivotsBoxesAndPointsStayOnTheirInk) {
  start(sheetOf(support::firstFigures()));
  motion().frames[0].pivot = PointF{20, 40};
  motion().frames[1].boxes = {{"hit", {10, 12, 5, 6}}};
  motion().frames[2].points = {{"hand", {30, 20}}};
  const auto before = pictures();
  revise(sheetOf(support::firstFigures(), 64, 12));
  EXPECT_EQ(sheet().grid, (Grid{{64, 64}}));
  EXPECT_TRUE(pictures() == before);
  EXPECT_EQ(sheet().pivot, (PointF{32, 54}));
  EXPECT_EQ(motion().frames[1].boxes[0].rect, (RectF{18, 18, 5, 6}));
  EXPECT_EQ(motion().frames[2].points[0].at, (PointF{38, 26}));
}

TEST_F(Revised, AClipsPivotFollowsAndARedrawnFrameGoesWithTheRest) {
  start(sheetOf(support::firstFigures()));
  motion().pivot = PointF{24, 46};
  motion().frames[1].points = {{"hand", {30, 20}}};
  revise(sheetOf({{0, 1, 2, 3, 21}, {4, 20, 6, 7}, {8, 9, 10, 11}}, 64, 12));
  EXPECT_THAT(cells(), ElementsAre(5, 6, 7, 8));
  EXPECT_EQ(motion().pivot, (PointF{32, 52}));
  EXPECT_FALSE(motion().frames[1].pivot);
  EXPECT_EQ(motion().frames[1].points[0].at, (PointF{38, 26}));
}

TEST_F(Revised, ArtAtTwiceTheSizeScalesTheBoxes) {
  const Bitmap small = sheetOf(support::firstFigures());
  start(small);
  motion().frames[1].boxes = {{"hit", {10, 12, 5, 6}}};
  Bitmap large({2 * small.width(), 2 * small.height()});
  for (int y = 0; y < large.height(); ++y) {
    for (int x = 0; x < large.width(); ++x) large.at(x, y) = small.at(x / 2, y / 2);
  }
  revise(large);
  EXPECT_THAT(cells(), ElementsAre(4, 5, 6, 7));
  EXPECT_EQ(motion().frames[1].boxes[0].rect, (RectF{20, 24, 10, 12}));
  EXPECT_EQ(pivot(1), (PointF{48, 96}));
}

TEST_F(Revised, ANudgeTakesTheFramesOwnMarksAlongButStillShows) {
  Bitmap art = sheetOf(support::firstFigures());
  start(art);
  motion().frames[1].points = {{"hand", {30, 20}}};
  art.paste(art, {48, 48, 46, 48}, {50, 48});
  revise(art);
  EXPECT_EQ(motion().frames[1].points[0].at, (PointF{32, 20}));
  EXPECT_EQ(pivot(1), (PointF{24, 48}));
}

TEST_F(Revised, ALostFrameKeepsItsPlaceAndComesBackWithItsDrawing) {
  start(sheetOf(support::firstFigures()));
  const Motion before = motion();
  EXPECT_EQ(summaryOf(revise(sheetOf({{0, 1, 2, 3}, {4, 6, 7}, {8, 9, 10, 11}})).at(0)), "2 drawings moved, 1 lost");
  EXPECT_THAT(cells(), ElementsAre(4, -1, 5, 6));
  revise(sheetOf(support::firstFigures()));
  EXPECT_EQ(motion(), before);
}

TEST_F(Revised, AnUnusedDrawingIsNeverTakenForALostOrRedrawnOne) {
  start(support::touchedUp(sheetOf({{0, 1, 2}, {3, 4, 1}}), 2, 1), {0, 1, 2, 3});
  revise(support::touchedUp(sheetOf({{0, 20, 2}, {4, noFigure, 1}}), 2, 1));
  EXPECT_THAT(cells(), ElementsAre(0, 1, 2, -1));
}

TEST_F(Revised, OfTwoEqualDrawingsEachStaysWithItsRow) {
  start(sheetOf({{0, 1, 2}, {0, 3, 4}}), {0, 1, 3, 4});
  revise(sheetOf({{0, 3, 4}, {0, 1, 2}}));
  EXPECT_THAT(cells(), ElementsAre(3, 4, 0, 1));
}

TEST_F(Revised, TheFramesOfABobbingFigureAreToldApartByTheirHeight) {
  const auto bobbing = [](int first, int second) {
    Bitmap art({96, 48});
    support::drawFigure(art, {24, 48 - first}, 0);
    support::drawFigure(art, {72, 48 - second}, 0);
    return art;
  };
  start(bobbing(0, 3), {0, 1});
  revise(bobbing(3, 0));
  EXPECT_THAT(cells(), ElementsAre(1, 0));
}

TEST_F(Revised, RecolouredDrawingsAreKnownByTheirOutlines) {
  start(sheetOf(support::firstFigures()));
  Bitmap art = sheetOf({{4, 5, 6, 7}, {8, 9, 10, 11}, {0, 1, 2, 3}});
  for (Rgba& pixel : art.pixels()) std::swap(pixel.r, pixel.b);
  revise(art);
  EXPECT_THAT(cells(), ElementsAre(0, 1, 2, 3));
}

TEST_F(Revised, FreeCellsMoveAndGrowWithTheirDrawings) {
  start(sheetOf({{0, 1, 2, 3}}), {0, 1, 2, 3}, {.islands = true});
  const auto before = pictures();
  Bitmap art = sheetOf({{3, 20, 0}, {2, 1}}, 56);
  revise(art);
  EXPECT_EQ(sheet().freeCells.size(), 5U);
  EXPECT_TRUE(pictures() == before);

  const Rect cell = *cellRect(sheet(), motion().frames[0].cell.key);
  const PointF feet = pivot(0);
  art.fill({cell.x + (cell.w / 2), cell.y - 2, 1, 2}, {255, 0, 0, 255});
  EXPECT_FALSE(revise(art).at(0).has(Change::Moved));
  EXPECT_EQ(cellRect(sheet(), motion().frames[0].cell.key), (Rect{cell.x, cell.y - 2, cell.w, cell.h + 2}));
  EXPECT_EQ(pivot(0), (PointF{feet.x, feet.y + 2}));
}

TEST_F(Revised, LooseFramesFollowTheirFiles) {
  for (int i = 0; i < 3; ++i)
    support::writeSheet(folder / ("frames/run_" + std::to_string(i) + ".png"), sheetOf({{i}}));
  project = importFiles(std::vector{folder / "frames"}).value().project;
  save();
  const auto before = pictures();
  support::writeSheet(folder / "frames/run_0.png", sheetOf({{0}}, 64, 9));
  std::filesystem::remove(folder / "frames/run_1.png");
  ASSERT_TRUE(relinkProject(project));
  EXPECT_THAT(cells(), ElementsAre(0, -1, 1));
  EXPECT_TRUE(pictures()[0] == before[0] && pictures()[2] == before[2]);

  std::filesystem::rename(folder / "frames", folder / "moved");
  EXPECT_THAT(describe(relinkProject(project).error()), testing::HasSubstr("run_0.png"));
  EXPECT_TRUE(missingFiles(relocated(sheet(), folder / "moved").value()).empty());
}

TEST_F(Revised, AnUnchangedProjectSavesTheSameBytesAndATouchUpChangesTwoLines) {
  start(sheetOf(support::firstFigures()));
  save();
  const std::string first = support::readText(file);
  save();
  EXPECT_EQ(support::readText(file), first);
  revise(support::touchedUp(sheetOf(support::firstFigures()), 1, 1));
  std::istringstream before(first), after(projectToText(project, file));
  int changed = 0;
  for (std::string a, b; std::getline(before, a) && std::getline(after, b);) changed += a != b ? 1 : 0;
  EXPECT_EQ(changed, 2);
}

TEST_F(Revised, ADamagedFingerprintIsRefusedByItsPlace) {
  start(sheetOf(support::firstFigures()));
  save();
  for (const std::string field : {R"("hash": ")", R"("look": ")", R"("ink": [)"}) {
    std::string text = support::readText(file);
    text.insert(text.find(field) + field.size(), "99");
    EXPECT_THAT(projectFromText(text, file).error().place, testing::HasSubstr("sheets[0].drawings["));
  }
}

RC_GTEST_PROP(RevisionLaws, HoweverDrawingsAreLaidOutAgainTheGameShowsTheSame, ()) {
  RevisedProject revised;
  revised.start(sheetOf({{0, 1, 2}, {3, 4, 0}}), {0, 1, 2, 5, 4, 1});
  const auto before = revised.pictures();
  std::vector<int> figures{0, 0, 1, 2, 3, 4, 20, noFigure};
  std::ranges::shuffle(figures, std::mt19937(*rc::gen::arbitrary<unsigned>()));
  const auto columns = *rc::gen::element<std::size_t>(2, 3, 4, 8);
  support::Figures rows((figures.size() + columns - 1) / columns);
  for (std::size_t i = 0; i < figures.size(); ++i) rows[i / columns].push_back(figures[i]);
  const int cell = *rc::gen::element(48, 56, 64);
  revised.revise(sheetOf(rows, cell, cell - 46));
  RC_ASSERT(std::ranges::equal(revised.pictures(), before));
}

}  // namespace
}  // namespace fb
