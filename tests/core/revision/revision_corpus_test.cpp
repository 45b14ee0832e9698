// Revises each real sheet that has a grid in six ways, and counts those after which every frame shows the right thing.
#include <gtest/gtest.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "image/fingerprinting.hpp"
#include "import/import.hpp"
#include "revision/revision.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

enum class CorpusChange { Wider, Inserted, RowsReordered, Enlarged, MovedAndTouchedUp, Redrawn };
constexpr std::array corpusChangeNames{"wider",          "frame inserted",       "rows reversed",
                                       "cells enlarged", "moved and touched up", "redrawn in place"};

class CorpusRevision {
 public:
  CorpusRevision(const SlicedImage& image, CorpusChange change)
      : image_(image),
        change_(change),
        inked_(inkedCells(image.sheet, *image.pixels)),
        grid_(*image.sheet.grid),
        columns_(grid_.columns(image.sheet.size)),
        rows_(grid_.rows(image.sheet.size)),
        target_(inked_[1]) {
    if (change == CorpusChange::Enlarged) margin_ = {std::max(1, grid_.cell.w / 6), std::max(1, grid_.cell.h / 6)};
    grid_.cell = {grid_.cell.w + (2 * margin_.x), grid_.cell.h + (2 * margin_.y)};
  }

  /// A clip uses the first two thirds of the drawings.
  bool isSurvived() const {
    Project project;
    const SheetId id = addSheet(project, image_.sheet);
    std::vector<CellRef> cells(2 * inked_.size() / 3);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = {id, inked_[i]};
    addClip(project, "clip", cells);
    rememberDrawings(project, id, *image_.pixels);
    const PointF pivot = pivotOf(project, {}, {.cell = cells.front()}) + toFloat(margin_);
    const BitmapRef pixels = std::make_shared<const Bitmap>(draw());
    if (const auto revision = findRevision(*project.sheets[0], {*project.sheets[0], pixels}))
      applyRevision(project, *revision);

    const Motion& motion = project.clips[0]->motion;
    return std::ranges::equal(motion.frames, cells, [&](const Frame& frame, CellRef was) {
      const auto found = cellRect(project, frame.cell);
      return found &&
             shownAt(*pixels, *found, pivotOf(project, motion, frame)) == shownAt(*pixels, placeOf(was.key), pivot);
    });
  }

 private:
  static std::tuple<std::uint64_t, float, float> shownAt(const Bitmap& pixels, Rect cell, PointF pivot) {
    const Fingerprint print = hashesOf(pixels, cell);
    return {print.hash, print.ink.x - pivot.x, print.ink.y - pivot.y};
  }

  Rect placeOf(CellKey key) const {
    if (change_ == CorpusChange::Inserted && key.row == target_.row && key.column >= target_.column) ++key.column;
    if (change_ == CorpusChange::RowsReordered) key.row = rows_ - 1 - key.row;
    if (change_ == CorpusChange::MovedAndTouchedUp && key == target_) key.column = columns_;
    return grid_.rect(key.column, key.row);
  }

  /// A new drawing: the target upside down, in other colours.
  void drawStranger(Bitmap& art, Rect to) const {
    const Rect from = *cellRect(image_.sheet, target_);
    for (int y = 0; y < from.h; ++y) {
      for (int x = 0; x < from.w; ++x) {
        const Rgba pixel = image_.pixels->at(from.x + x, from.y + from.h - 1 - y);
        art.at(to.x + x, to.y + y) = {pixel.g, pixel.b, pixel.r, pixel.a};
      }
    }
  }

  Bitmap draw() const {
    const bool widens = change_ == CorpusChange::Wider || change_ == CorpusChange::Inserted ||
                        change_ == CorpusChange::MovedAndTouchedUp;
    const Size size = image_.sheet.size;
    Bitmap art({size.w + (2 * margin_.x * columns_) + (widens ? grid_.cell.w + grid_.spacing.x : 0),
                size.h + (2 * margin_.y * rows_)});
    for (const CellKey key : inked_)
      art.paste(*image_.pixels, *cellRect(image_.sheet, key), {placeOf(key).x + margin_.x, placeOf(key).y + margin_.y});
    if (change_ == CorpusChange::Wider) drawStranger(art, grid_.rect(columns_, 0));
    if (change_ == CorpusChange::Inserted || change_ == CorpusChange::Redrawn)
      drawStranger(art, grid_.rect(target_.column, target_.row));
    if (change_ == CorpusChange::MovedAndTouchedUp) {
      const Rect ink = inkBounds(art, placeOf(target_));
      art.fill({ink.x + (ink.w / 2), ink.y + (ink.h / 2), std::max(1, ink.w / 6), std::max(1, ink.h / 6)},
               {255, 0, 255, 255});
    }
    return art;
  }

  const SlicedImage& image_;
  CorpusChange change_;
  std::vector<CellKey> inked_;
  Grid grid_;
  int columns_, rows_;
  CellKey target_;
  Point margin_;
};

TEST(RevisionCorpus, NearlyEveryRealSheetSurvivesEachRevision) {
  SKIP_WITHOUT_SHARED("corpus/truth.json");
  std::array<int, corpusChangeNames.size()> survived{};
  int sheets = 0;
  for (const auto& truth : nlohmann::json::parse(support::readText(support::sharedFile("corpus/truth.json")))) {
    if (truth["kind"] != "grid") continue;
    const Grid grid{{truth["cell"][0], truth["cell"][1]},
                    {truth["offset"][0], truth["offset"][1]},
                    {truth["spacing"][0], truth["spacing"][1]}};
    const SlicedImage image =
        sliceImage(support::sharedFile("corpus") / truth["file"].get<std::string>(), {grid}).value();
    if (inkedCells(image.sheet, *image.pixels).size() < 3) continue;
    ++sheets;
    for (std::size_t change = 0; change < survived.size(); ++change) {
      const bool right = CorpusRevision(image, static_cast<CorpusChange>(change)).isSurvived();
      survived[change] += right ? 1 : 0;
      if (!right) std::cout << "missed: " << truth["file"] << ", " << corpusChangeNames[change] << '\n';
    }
  }
  for (std::size_t change = 0; change < survived.size(); ++change) {
    std::cout << corpusChangeNames[change] << ": " << survived[change] << " of " << sheets << '\n';
    EXPECT_GE(survived[change], 0.95 * sheets) << corpusChangeNames[change];
  }
}

}  // namespace
}  // namespace fb
