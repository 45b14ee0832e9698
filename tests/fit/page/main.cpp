// Fits the networks that read a sheet as a page, and measures them on games that the fit did not see.
#include <fmt/format.h>

#include "fit/page/fitting.hpp"
#include "fit/page/weights_source.hpp"
#include "slicing/reading/readings.hpp"
#include "support/test_files.hpp"

namespace fit {
namespace {

constexpr std::size_t folds = 4;

/// Reads the sheet as the product does, but for guide lines.
support::Verdict verdictOn(const support::LabelledSheet& sheet, const fb::PageNetworks& networks) {
  const fb::Bitmap pixels = support::withoutBackground(sheet.pixels, fb::findBackgroundColour(sheet.pixels));
  const fb::Readings readings = fb::findReadings(pixels, fb::measureInk(pixels), {}, networks);
  const fb::Slicing& found = readings.gridOdds > 0 ? readings.grids.front().slicing : *readings.page;
  return support::judge(support::cellsOf(found, pixels.size()), support::cellsOf(sheet.truth, pixels.size()),
                        support::InkCounter(support::withoutBackground(sheet.pixels, sheet.background)));
}

void reportHeldOut(const std::vector<Study>& studies) {
  std::map<std::string, std::size_t> games;
  for (const Study& study : studies) games.try_emplace(study.practice().game, games.size());
  std::map<std::string, support::Score> scores;
  for (std::size_t fold = 0; fold < folds; ++fold) {
    std::vector<const Study*> seen, unseen;
    for (const Study& study : studies) (games[study.practice().game] % folds == fold ? unseen : seen).push_back(&study);
    const fb::PageNetworks networks = fitNetworks(seen);
    for (const Study* study : unseen) scores[study->practice().kind].add(verdictOn(study->practice().sheet, networks));
  }
  fmt::print("| kind | sheets | right | frames found | strays in 100 |\n");
  for (const auto& [kind, score] : scores) {
    fmt::print("| {} | {} | {} | {:.1f}% | {:.1f} |\n", kind, score.sheets, score.right, 100 * score.foundShare(),
               score.straysPer100());
  }
}

void printWeights(const std::vector<Study>& studies) {
  std::vector<const Study*> all(studies.size());
  std::ranges::transform(studies, all.begin(), [](const Study& study) { return &study; });
  fmt::print("{}", weightsSource(fitNetworks(all)));
}

}  // namespace
}  // namespace fit

int main(int count, char** arguments) try {
  const std::string_view job = count == 2 ? arguments[1] : "";
  if (job != "weights" && job != "held-out") {
    std::fputs("usage: fit-pages weights|held-out\n", stderr);
    return 2;
  }
  const std::vector<fit::PracticeSheet> sheets = fit::makePracticeSheets(support::sharedFile("corpus"));
  const std::vector<fit::Study> studies(sheets.begin(), sheets.end());
  (job == "weights" ? fit::printWeights : fit::reportHeldOut)(studies);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "cannot read ../shared/corpus: %s\n", error.what());
  return 1;
}
