#include "fit/examples.hpp"

#include "fit/even_sheets.hpp"
#include "slicing/grids/candidates.hpp"
#include "slicing/grids/guides.hpp"

namespace fit {
namespace {

TrueAxes axesOf(const fb::Grid& grid) {
  return {{grid.cell.w, grid.offset.x, grid.spacing.x}, {grid.cell.h, grid.offset.y, grid.spacing.y}};
}

/// What `isRight` asks of two grids, along one axis, without reading the pixels again. A fractional pitch may be missed
/// by a pixel.
bool dividesAlike(const fb::InkProfile& ink, const fb::Division& found, const fb::Division& truth) {
  int least = std::numeric_limits<int>::max(), most = -least;
  for (int at = 0; at < std::ssize(ink.pixels); ++at) {
    if (ink.pixels[at] == 0) continue;
    const int shift = found.startOf(found.indexAt(at)) - truth.startOf(truth.indexAt(at));
    least = std::min(least, shift);
    most = std::max(most, shift);
    if (most - least > (truth.isFractional() ? 1 : 0)) return false;
  }
  return true;
}

Choice judged(const fb::Candidate& found, const fb::Ink& ink, const TrueAxes& truth) {
  const auto numbers = [](const fb::Division& d) { return std::array{d.cell, d.offset, d.spacing, d.count}; };
  return {found.signals,
          dividesAlike(ink.columns, found.across, truth.across) && dividesAlike(ink.rows, found.down, truth.down),
          numbers(found.across) == numbers(truth.across) && numbers(found.down) == numbers(truth.down)};
}

}  // namespace

std::vector<Example> makeExamples(const fb::Path& corpus, const fb::Signals& weights) {
  std::vector<Example> examples;
  std::map<std::string, int> games;
  forEachEvenSheet(corpus, [&](const std::string& kind, const LabelledSheet& sheet, std::optional<TrueAxes> truth) {
    if (sheet.truth.grid) truth = axesOf(*sheet.truth.grid);
    const fb::Ink ink = fb::measureInk(sheet.pixels);
    if (fb::isEmpty(ink.bounds) || fb::findGuides(sheet.pixels, ink.bounds)) return;
    const std::string game = sheet.name.substr(0, sheet.name.find('/'));
    Example example{kind, games.try_emplace(game, static_cast<int>(games.size())).first->second, truth.has_value()};
    for (const fb::Candidate& found : fb::rankCandidates(sheet.pixels, ink, {}, weights)) {
      // Grids far down the list teach nothing, unless they are right.
      const bool divided = found.slicing.grid && found.signals[fb::Signal::Still] == 0;
      const bool late = divided && example.choices.size() >= 100;
      if (late && (!truth || std::ranges::any_of(example.choices, &Choice::right))) continue;
      const Choice choice = truth ? judged(found, ink, *truth) : Choice{found.signals};
      if (!late || choice.right) example.choices.push_back(choice);
    }
    examples.push_back(std::move(example));
  });
  return examples;
}

}  // namespace fit
