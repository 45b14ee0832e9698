// Finding the cells of real sheets that have been redrawn, with the original as their model.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "image/bitmap_transforms.hpp"
#include "import/like/cells_like.hpp"
#include "support/labelled_sheets.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

/// How a second character's sheet differs from the first's.
struct Redrawing {
  const char* name;
  PointF scale{1.5F, 1.5F};
  Point padding;  ///< Added to each cell, round the drawing.
  Point moreLines;
  int copies = 1;  ///< Of the whole sheet, along each axis.
  support::Layout layout;
  bool otherArt = false;
  bool enlargesWhole = false;  ///< The image is enlarged with its margins and gaps.
};

constexpr std::array redrawings{
    Redrawing{.name = "twice as large", .enlargesWhole = true},
    Redrawing{"half as large again"},
    Redrawing{"wider", {2, 1.5F}},
    Redrawing{"padded cells", {1, 1}, {14, 10}},
    Redrawing{.name = "a row more", .moreLines = {0, 1}},
    Redrawing{.name = "two columns more", .moreLines = {2, 0}},
    Redrawing{.name = "a row less", .moreLines = {0, -1}},
    Redrawing{.name = "a column less", .moreLines = {-1, 0}},
    Redrawing{.name = "twice the columns and rows", .scale = {1, 1}, .copies = 2},
    Redrawing{.name = "spare canvas", .layout = {.spare = true}},
    Redrawing{.name = "margin and gaps", .scale = {1, 1}, .layout = {3, 3}},
    Redrawing{.name = "another character's drawings", .scale = {1, 1}, .otherArt = true},
};

support::LabelledSheet redrawn(const support::LabelledSheet& model, const support::LabelledSheet& other,
                               const Redrawing& how) {
  if (how.enlargesWhole) {
    const auto [cell, offset, spacing] = *model.truth.grid;
    const Grid twice{{2 * cell.w, 2 * cell.h}, {2 * offset.x, 2 * offset.y}, {2 * spacing.x, 2 * spacing.y}};
    return {model.name, enlarged(model.pixels, 2), {twice}};
  }
  const support::LabelledSheet& art = how.otherArt ? other : model;
  std::vector<Rect> drawings = support::cellsOf(art.truth, art.pixels.size());
  std::erase_if(drawings, [&](Rect cell) { return !hasInk(art.pixels, cell); });
  const Grid& old = *model.truth.grid;
  const Point was{old.columns(model.pixels.size()), old.rows(model.pixels.size())};
  const Point count{std::max(1, (was.x * how.copies) + how.moreLines.x),
                    std::max(1, (was.y * how.copies) + how.moreLines.y)};
  const Size from = art.truth.grid->cell;
  const Point size = floored({from.w * how.scale.x, from.h * how.scale.y});
  const Grid grid{{size.x + how.padding.x, size.y + how.padding.y}};
  support::LabelledSheet sheet{model.name, Bitmap({count.x * grid.cell.w, count.y * grid.cell.h}), {grid}};
  for (int i = 0; i < count.x * count.y; ++i) {
    const Rect original = old.rect(i % count.x % was.x, i / count.x % was.y), to = grid.rect(i % count.x, i / count.x);
    if (!hasInk(model.pixels, original)) continue;
    const Rect source = how.otherArt ? drawings[i % drawings.size()] : original;
    for (int y = 0; y < size.y; ++y) {
      const Rgba* row = &art.pixels.at(source.x, source.y + (y * from.h / size.y));
      Rgba* target = &sheet.pixels.at(to.x + (how.padding.x / 2), to.y + how.padding.y + y);
      for (int x = 0; x < size.x; ++x) target[x] = row[x * from.w / size.x];
    }
  }
  return support::relaid(sheet, how.layout);
}

/// With `FLIPBOOK_WHOLE_CORPUS=FOLDER` it tries every sheet there, and prints the figures of docs/cast.md.
TEST(LikeOnRealSheets, FindsTheExactGridOfNearlyAllAndOfMoreThanDetectionAlone) {
  const char* whole = std::getenv("FLIPBOOK_WHOLE_CORPUS");
  if (whole == nullptr) {
    SKIP_WITHOUT_SHARED("corpus");
  }
  std::vector<support::LabelledSheet> sheets;
  const int mostPixels = whole != nullptr ? 400'000 : 6'000;
  support::forEachCorpusSheet(whole != nullptr ? whole : support::sharedFile("corpus"), [&](auto sheet) {
    if (!sheet.truth.grid || std::ssize(sheet.pixels.pixels()) > mostPixels) return;
    sheets.push_back({sheet.name, support::withoutBackground(sheet.pixels, sheet.background), sheet.truth});
  });

  std::size_t found = 0, detected = 0;
  for (const Redrawing& how : redrawings) {
    const std::size_t foundBefore = found, detectedBefore = detected;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
      const Sheet model{.size = sheets[i].pixels.size(), .grid = sheets[i].truth.grid};
      const support::LabelledSheet sheet = redrawn(sheets[i], sheets[((i * 7) + 11) % sheets.size()], how);
      const Detection alone = detectCells(sheet.pixels);
      const Detection like = detectCellsLike({{}, model, &sheets[i].pixels}, sheet.pixels, alone);
      detected += alone.slicings.front() == sheet.truth ? 1 : 0;
      found += like.slicings.front() == sheet.truth ? 1 : 0;
      if (whole == nullptr || like.slicings.front() == sheet.truth) continue;
      const auto text = [](const Grid& grid) {
        return fmt::format("{}x{}+{},{}/{},{}", grid.cell.w, grid.cell.h, grid.offset.x, grid.offset.y, grid.spacing.x,
                           grid.spacing.y);
      };
      fmt::print("  {}: {} for {}{}\n", sheet.name, text(like.slicings.front().grid.value_or(Grid{})),
                 text(*sheet.truth.grid), like.sure ? "" : ", unsure");
    }
    fmt::print("{}: {} of {}; detection alone {}\n", how.name, found - foundBefore, sheets.size(),
               detected - detectedBefore);
  }
  EXPECT_GT(found, sheets.size() * redrawings.size() * 9 / 10);
  EXPECT_GT(found, detected);
}

}  // namespace
}  // namespace fb
