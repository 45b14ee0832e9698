#include "fit/page/practice_sheets.hpp"

#include "fit/even_sheets.hpp"
#include "fit/page/decorations.hpp"
#include "fit/page/layouts.hpp"
#include "support/messy_sheets.hpp"

namespace fit {
namespace {

using support::below;

constexpr int messyPerSource = 12;
constexpr int largestArea = 900'000;

std::string gameOf(const LabelledSheet& sheet) { return sheet.name.substr(0, sheet.name.find('/')); }

std::vector<fb::Rect> cellsOf(const TrueAxes& axes, fb::Size size) {
  std::vector<fb::Rect> cells;
  const auto& [across, down] = axes;
  for (int row = 0; down.startOf(row) + down.cell <= size.h; ++row) {
    for (int column = 0; across.startOf(column) + across.cell <= size.w; ++column) {
      cells.push_back({across.startOf(column), down.startOf(row), across.cell, down.cell});
    }
  }
  return cells;
}

PracticeSheet messySheet(Sources sources, std::mt19937& random) {
  const int layout = below(3, random);
  // Only a grid shows a reader which sparks belong together.
  const Frames burst = burstOf(sources.front()->front(), random);
  if (layout == 1 && below(3, random) == 0) sources[below(sources.size(), random)] = &burst;
  if (layout == 0) return {"packed atlas", {}, 1, packedAtlas(sources, random)};
  const bool captions = below(3, random) == 0, above = below(2, random) == 0;
  const fb::Size room{captions && !above ? roomForCaption.w : 0, captions && above ? roomForCaption.h : 0};
  PracticeSheet made{layout == 1 ? "several grids" : "loose rows"};
  made.sheet = layout == 1 ? severalGrids(sources, room, random) : looseRows(sources, room, random);
  const bool credit = below(3, random) == 0 || (layout == 1 && sources.size() == 1);
  if (captions) addCaptions(made.sheet, above, random);
  if (credit) addCredit(made.sheet, random);
  if (captions || credit) made.kind += " with text";
  if (below(captions || credit ? 2 : 5, random) == 0) {
    const bool boxes = layout == 2 && below(3, random) == 0;
    paintPage(made.sheet, boxes, random);
    if (boxes) made.kind = "boxes on a page";
  }
  return made;
}

}  // namespace

std::vector<PracticeSheet> makePracticeSheets(const fb::Path& corpus) {
  std::vector<PracticeSheet> all;
  std::mt19937 random(1);
  support::forEachMessySheet(corpus / "messy", [&](LabelledSheet sheet) {
    all.push_back({"real, messy", gameOf(sheet), 8, std::move(sheet)});
  });
  forEachEvenSheet(corpus, [&](const std::string& kind, const LabelledSheet& sheet, std::optional<TrueAxes> axes) {
    if (!fb::hasInk(sheet.pixels, sheet.pixels.bounds())) return;
    const bool real = kind.starts_with("real");
    if (!real && (kind == "free" || below(4, random) > 0 || sheet.pixels.width() * sheet.pixels.height() > largestArea))
      return;
    PracticeSheet& added = all.emplace_back(real ? "real, clean" : "even grid", gameOf(sheet), real ? 3.f : 0.5f,
                                            LabelledSheet{sheet.name, sheet.pixels.clone(), sheet.truth});
    if (!axes) return;
    added.kind = "resized";
    added.sheet.truth = {.islands = cellsOf(*axes, sheet.pixels.size())};
  });
  std::map<std::string, std::vector<Frames>> games;
  const auto addSource = [&](LabelledSheet sheet) {
    sheet.pixels = support::withoutBackground(sheet.pixels, sheet.background);
    games[gameOf(sheet)].push_back(framesOf(sheet));
  };
  support::forEachCorpusSheet(corpus, addSource);
  support::forEachMessySheet(corpus / "messy", addSource);
  for (const auto& [game, sheets] : games) {
    for (std::size_t i = 0; i < messyPerSource * sheets.size(); ++i) {
      const Frames& first = sheets[i % sheets.size()];
      Sources sources{&first};
      for (int more = below(4, random); more > 0; --more) sources.push_back(&sheets[below(sheets.size(), random)]);
      const Frames mist = below(6, random) == 0 ? misty(first, random) : Frames{};
      if (!mist.empty()) sources = {&mist};
      const Frames giants = below(6, random) == 0 ? enlarged(sheets[below(sheets.size(), random)], random) : Frames{};
      if (!giants.empty()) sources.insert(sources.begin(), &giants);
      const Frames halves = below(3, random) == 0 ? halved(*sources.back()) : Frames{};
      if (!halves.empty()) sources.push_back(&halves);
      PracticeSheet made = messySheet(sources, random);
      made.game = game;
      if (made.sheet.pixels.width() * made.sheet.pixels.height() <= largestArea) all.push_back(std::move(made));
    }
  }
  return all;
}

}  // namespace fit
