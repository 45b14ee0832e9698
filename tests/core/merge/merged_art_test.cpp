// One side revises or slices the art, while the other makes clips from the old cells.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "edits/cell_edits.hpp"
#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "edits/free_cells.hpp"
#include "image/fingerprinting.hpp"
#include "merge/merge.hpp"
#include "revision/revision.hpp"
#include "storage/project_file.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

using testing::IsEmpty;

/// A project and its one image, as a branch has them.
struct Branch {
  Branch(Bitmap bitmap, bool islands) : pixels(std::make_shared<const Bitmap>(std::move(bitmap))) {
    Sheet sheet{.image = "hero.png", .size = pixels->size()};
    if (islands) {
      setCells(sheet, {.islands = findIslands(*pixels)}, *pixels);
    } else {
      sheet.grid = Grid{.cell = {48, 48}};
    }
    id = addSheet(project, sheet);
  }

  const Sheet& sheet() const { return *project.findSheet(id); }

  Branch withClip(const std::string& name, const std::vector<int>& numbers) const {
    Branch next = *this;
    std::vector<CellRef> cells;
    cells.reserve(numbers.size());
    for (const int number : numbers) cells.push_back({id, cellByNumber(sheet(), number)});
    for (Frame& frame : next.project.editMotion(addClip(next.project, name, cells))->frames)
      frame.boxes.push_back({"hit", {3, 4, 5, 6}});
    rememberDrawings(next.project, id, *pixels);
    return next;
  }

  Branch relinked(const BitmapRef& art) const {
    Branch next = *this;
    next.pixels = art;
    if (const auto revision = findRevision(sheet(), {sheet(), art})) applyRevision(next.project, *revision);
    return next;
  }

  /// Says what each frame shows, and where that and its box are from the pivot.
  std::vector<std::string> shown(const std::string& name) const {
    std::vector<std::string> frames;
    const Motion& motion = project.findClip(name)->motion;
    for (const Frame& frame : motion.frames) {
      const auto rect = cellRect(project, frame.cell);
      const Fingerprint print = colourHashOf(*pixels, rect.value_or(Rect{}));
      const PointF pivot = pivotOf(project, motion, frame);
      const RectF box = frame.boxes.at(0).rect;
      frames.push_back(!rect ? "lost"
                             : fmt::format("{:x} at {},{} box {},{} {}", print.hash, print.ink.x - pivot.x,
                                           print.ink.y - pivot.y, box.x - pivot.x, box.y - pivot.y, box.w));
    }
    return frames;
  }

  Project project;
  SheetId id;
  BitmapRef pixels;
};

/// Merges through the files' text, and takes the image of `revised`.
Branch mergedBranch(const Branch& base, const Branch& revised, const Branch& other, bool revisedIsOurs) {
  const auto [project, report] = (revisedIsOurs ? mergeProjects(base.project, revised.project, other.project)
                                                : mergeProjects(base.project, other.project, revised.project))
                                     .value();
  EXPECT_THAT(report.conflicts, IsEmpty());
  Branch merged = revised;
  merged.project = projectAsStored(projectToStoredText(project), "merged").value();
  return merged;
}

BitmapRef sharedArt(Bitmap bitmap) { return std::make_shared<const Bitmap>(std::move(bitmap)); }

class MergedArt : public testing::TestWithParam<std::tuple<support::ArtRevision, bool>> {
 protected:
  const support::ArtRevision& revision = std::get<0>(GetParam());
  const Branch sliced{support::sheetOf(support::firstFigures()), std::get<1>(GetParam())};
  const BitmapRef art = sharedArt(revision.draw());
};

TEST_P(MergedArt, ANewClipShowsWhatItWouldHaveAfterRelinking) {
  const bool hashesSuffice = std::set<std::string>{"Wider", "Inserted", "RowsReordered"}.contains(revision.name);
  for (const std::vector<int>& used : {std::vector{4, 5, 6, 7}, {0}}) {
    const Branch base = sliced.withClip("idle", used);
    const Branch revised = base.relinked(art), other = base.withClip("run", {4, 5, 6, 7, 11});
    const Branch expected = other.relinked(art);
    for (const bool revisedIsOurs : {true, false}) {
      const Branch merged = mergedBranch(base, revised, other, revisedIsOurs);
      EXPECT_EQ(merged.shown("idle"), expected.shown("idle"));
      EXPECT_EQ(merged.relinked(art).shown("run"), expected.shown("run"));
      // Where the revising side has no clip, fingerprints cannot tell how a drawing has changed, or lies in its cell.
      if (used.size() > 1 || hashesSuffice) {
        EXPECT_EQ(merged.shown("run"), expected.shown("run"));
      }
      EXPECT_TRUE(merged.sheet().recheck);
      EXPECT_FALSE(merged.relinked(art).sheet().recheck);
    }
  }
}

TEST_P(MergedArt, BothSidesMayRelinkTheSameArt) {
  const Branch base = sliced.withClip("run", {4, 5, 6, 7});
  const Branch ours = base.relinked(art).withClip("a", {0, 5}), theirs = base.relinked(art).withClip("b", {5, 9});
  const Branch merged = mergedBranch(base, ours, theirs, true);
  EXPECT_EQ(cellCount(merged.sheet()), cellCount(ours.sheet()));
  EXPECT_EQ(merged.shown("run"), ours.shown("run"));
  EXPECT_EQ(merged.shown("a"), ours.shown("a"));
  EXPECT_EQ(merged.shown("b"), theirs.shown("b"));
  EXPECT_FALSE(merged.sheet().recheck);
}

TEST_P(MergedArt, AnEditedBoxMovesWithItsDrawing) {
  const Branch base = sliced.withClip("run", {4, 5, 6, 7});
  Branch other = base;
  other.project.clips[0].edit().motion.frames[2].boxes[0].rect.x = 9;
  EXPECT_EQ(mergedBranch(base, base.relinked(art), other, false).shown("run"), other.relinked(art).shown("run"));
}

INSTANTIATE_TEST_SUITE_P(Merge, MergedArt,
                         testing::Combine(testing::ValuesIn(support::artRevisions()), testing::Bool()),
                         [](const auto& test) {
                           return std::get<0>(test.param).name + std::string(std::get<1>(test.param) ? "Islands" : "");
                         });

TEST(MergedCells, ADrawingThatMovedAndChangedIsKnownByItsThumbnail) {
  const Branch base = Branch(support::sheetOf(support::firstFigures()), false).withClip("idle", {0, 1});
  const BitmapRef art = sharedArt(support::touchedUp(support::sheetOf({{0, 1, 2, 3}, {4, 20, 6, 7}, {21, 5}}), 1, 2));
  const Branch revised = base.relinked(art).withClip("new", {5, 9}), other = base.withClip("run", {4, 5});
  EXPECT_EQ(mergedBranch(base, revised, other, true).shown("run"), other.relinked(art).shown("run"));
}

TEST(MergedCells, ADeletedDrawingIsLostOnBothSides) {
  const Branch base = Branch(support::sheetOf(support::firstFigures()), false).withClip("run", {4, 5});
  const BitmapRef art = sharedArt(support::sheetOf({{0, 1, 2, 3}, {4, 7}, {8, 9, 10, 11}}));
  const Branch other = base.withClip("new", {5, 6, 7});
  const Branch merged = mergedBranch(base, base.relinked(art), other, false);
  EXPECT_THAT(merged.shown("new"), testing::ElementsAre("lost", "lost", other.shown("new")[2]));
  EXPECT_EQ(merged.relinked(base.pixels).shown("new"), other.shown("new"));
}

TEST(MergedCells, ANewClipFollowsANewSlicing) {
  const Branch base = Branch(support::sheetOf(support::firstFigures()), false).withClip("idle", {0, 1});
  const auto resliced = [](Branch branch) {
    applySlicing(branch.project, branch.id, {.islands = findIslands(*branch.pixels)}, *branch.pixels);
    rememberDrawings(branch.project, branch.id, *branch.pixels);
    return branch;
  };
  const Branch other = base.withClip("run", {4, 5, 11});
  for (const bool reslicedIsOurs : {true, false})
    EXPECT_EQ(mergedBranch(base, resliced(base), other, reslicedIsOurs).shown("run"), resliced(other).shown("run"));
}

TEST(MergedCells, TwoRevisionsOfOneImageConflict) {
  const Branch base = Branch(support::sheetOf(support::firstFigures()), false).withClip("run", {4, 5});
  const auto revised = [&](std::size_t number) {
    return base.relinked(sharedArt(support::artRevisions()[number].draw()));
  };
  EXPECT_THAT(mergeProjects(base.project, revised(1).project, revised(2).project)->report.conflicts,
              testing::ElementsAre("sheet \"hero.png\", image: both sides changed it; kept ours"));
}

}  // namespace
}  // namespace fb
