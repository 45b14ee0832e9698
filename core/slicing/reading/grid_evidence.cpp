#include "slicing/reading/grid_evidence.hpp"

#include "base/box_index.hpp"
#include "slicing/page/measures.hpp"

namespace fb {
namespace {

struct CellContents {
  int drawings = 0;
  float pixels = 1, largest = 0;
  bool cutsDrawing = false;
  Rect box{};
};

void addAgreement(Evidence& evidence, const std::vector<Rect>& cells, const std::vector<Piece>& drawings) {
  const BoxIndex index(cells);
  std::vector<CellContents> contents(cells.size());
  float ink = 0, cutInk = 0, cutCount = 0, cutDepth = 0, largest = 0, covered = 0;
  Rect bounds;
  for (const Piece& drawing : drawings) {
    float mostInOneCell = 0;
    for (const int cell : index.overlapping(drawing.box)) {
      const float share = shareIn(drawing.box, cells[cell]);
      CellContents& held = contents[cell];
      held = {held.drawings + 1, held.pixels + (share * drawing.pixels), std::max(held.largest, share * drawing.pixels),
              held.cutsDrawing || share < 1, united(held.box, intersection(drawing.box, cells[cell]))};
      mostInOneCell = std::max(mostInOneCell, share);
    }
    ink += drawing.pixels;
    cutInk += mostInOneCell < 1 ? drawing.pixels : 0;
    cutCount += asNumber(mostInOneCell < 1);
    cutDepth += (1 - mostInOneCell) * drawing.pixels;
    largest = std::max<float>(largest, drawing.pixels);
    covered += areaOf(drawing.box);
    bounds = united(bounds, drawing.box);
  }
  float alone = 0, dominance = 0, crowdedInk = 0;
  for (const CellContents& held : contents) {
    alone += asNumber(held.drawings == 1 && !held.cutsDrawing);
    dominance += held.largest / held.pixels / cells.size();
    crowdedInk += held.drawings > 1 ? held.pixels / ink : 0;
  }
  evidence.insert(
      evidence.end(),
      {alone / cells.size(), alone / drawings.size(), asNumber(alone == cells.size()), cutInk / ink,
       std::sqrt(cutCount / drawings.size()), std::sqrt(cutDepth / ink), dominance, crowdedInk, largest / ink,
       std::min(1.5f, covered / areaOf(bounds)), logRatio(drawings.size(), cells.size()), logRatio(cells.size(), 1),
       logRatio(drawings.size(), 1), spreadOf(contents, [](const CellContents& held) { return held.pixels; }),
       spreadOf(contents, [](const CellContents& held) { return areaOf(held.box) + 1; })});
}

/// How sure the reading as a page is where the grid gainsays it: of drawings that share a cell, and that are cut.
void addDoubts(Evidence& evidence, const std::vector<Rect>& cells, const std::vector<Piece>& drawings) {
  const BoxIndex index(boxesOf(drawings));
  float crowded = 0, pull = 0, keptApart = 0, cut = 0, join = 0, keptWhole = 0;
  for (const Rect cell : cells) {
    const std::vector<int> held = index.overlapping(cell);
    float leastPull = 0, firmestJoin = -1;
    for (const int number : held) {
      const Piece& drawing = drawings[number];
      leastPull = std::min(leastPull, drawing.strongestPull);
      if (shareIn(drawing.box, cell) < 0.9f) firmestJoin = std::max(firmestJoin, drawing.weakestJoin);
    }
    if (firmestJoin >= 0) {
      ++cut;
      join += firmestJoin;
      keptWhole += asNumber(firmestJoin > 3);
    } else if (held.size() > 1) {
      ++crowded;
      pull += leastPull;
      keptApart += asNumber(leastPull < -3);
    }
  }
  evidence.insert(evidence.end(),
                  {pull / std::max(1.f, crowded), std::sqrt(keptApart / cells.size()), std::log1p(keptApart),
                   join / std::max(1.f, cut), std::sqrt(keptWhole / cells.size())});
}

}  // namespace

bool cutsThroughFrames(const std::vector<Rect>& cells, const std::vector<Piece>& drawings) {
  const BoxIndex index(cells);
  const Rect cell = cells.front();
  const auto isCutFrame = [&](const Piece& drawing) {
    const Rect box = drawing.box;
    const bool standsAlone = drawing.weakestJoin > 4 && drawing.strongestPull < -3;
    const auto holds = [&](int other) { return shareIn(box, cells[other]) > 0.85f; };
    return standsAlone && box.w <= cell.w && box.h <= cell.h && std::ranges::none_of(index.overlapping(box), holds);
  };
  const auto cut = std::ranges::count_if(drawings, isCutFrame);
  return cut >= 3 && 12 * cut >= std::ssize(drawings);
}

Evidence evidenceOnGrid(const Candidate& grid, const std::vector<Rect>& cells, const std::vector<Piece>& drawings,
                        bool hasText) {
  using enum Signal;
  Evidence evidence{std::clamp(grid.signals.score(fittedWeights()), -10.f, 35.f) / 10, std::log(areaOf(cells.front()))};
  for (const Signal signal : {Flow, CleanCuts, Likeness, Peak, InnerRepeat, Valley, Drift, Uneven, Divides, SolidSeams,
                              Parted, Undivided, Oblong, Square, Fits, Still, Round, Sameness, Fractional}) {
    evidence.push_back(grid.signals[signal]);
  }
  addAgreement(evidence, cells, drawings);
  addDoubts(evidence, cells, drawings);
  evidence.push_back(asNumber(hasText));
  evidence.push_back(spreadOf(drawings, [](const Piece& drawing) { return drawing.pixels; }));
  evidence.push_back(spreadOf(drawings, [](const Piece& drawing) { return areaOf(drawing.box); }));
  return evidence;
}

}  // namespace fb
