#include "edits/clip_edits.hpp"
#include "edits/drawings.hpp"
#include "import/import.hpp"
#include "revision/relink.hpp"
#include "support/test_cancelling.hpp"
#include "support/test_revisions.hpp"

namespace fb {
namespace {

TEST(CancelledRevision, StopsWhileItReloadsOrMatches) {
  const support::TempFolder folder;
  const Path image = support::writeSheet(folder / "hero.png", support::sheetOf(support::firstFigures(), 192));
  Imported imported = importFiles({&image, 1}, {Grid{{192, 192}}}).value();
  const SheetId id = imported.project.sheets.front()->id;
  addClip(imported.project, "run", std::vector<CellRef>{{id, {1, 0}}, {id, {1, 1}}});
  const Sheet before = *withDrawings(imported.project, imported.pixels).findSheet(id);
  support::writeSheet(image, support::sheetOf({{8, 9, 10, 11}, {0, 1, 2, 3}, {4, 5, 6, 7}}, 256, 10));

  support::cancelAtEveryCall(
      [&](const Progress& progress) { return support::finished(reloadSheet(before, progress)); });
  const ReloadedSheet reloaded = reloadSheet(before).value();
  const auto fractions = support::cancelAtEveryCall(
      [&](const Progress& progress) { return findRevision(before, reloaded, progress).has_value(); });
  EXPECT_LT(support::longestSilence(fractions), 0.4);
}

}  // namespace
}  // namespace fb
