#include "editor/actions/mending_actions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <set>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "base/text.hpp"
#include "editor/actions/sheet_actions.hpp"
#include "editor/session/mending.hpp"
#include "edits/cell_edits.hpp"

namespace fb {
namespace {

struct CorrectionWords {
  const char* step;     ///< The name of its undo step.
  const char* nothing;  ///< Why it changed nothing.
};

CorrectionWords wordsFor(Correction::Kind kind) {
  static constexpr std::array words{CorrectionWords{"Split cells", "There is nothing to split there."},
                                    CorrectionWords{"Merge cells", "Merging takes two cells or more."},
                                    CorrectionWords{"Set cells aside", "There is no cell there."},
                                    CorrectionWords{"Bring back", "Nothing is set aside there."}};
  return words[std::to_underlying(kind)];
}

const Shared<Sheet>& sharedSheet(const Project& project, SheetId id) { return *findById(project.sheets, id); }

Cells cellsOfSheet(SheetId sheet, const std::vector<CellKey>& keys) {
  Cells cells;
  for (const CellKey key : keys) cells.push_back({sheet, key});
  return cells;
}

/// Forgets the cells that have changed since, and adds those that a correction has just made.
void noteCorrected(std::vector<CorrectedCell>& corrected, const Project& project, const Cells& made,
                   Correction::Kind kind) {
  std::erase_if(corrected, [&](const CorrectedCell& each) { return cellRect(project, each.cell) != each.rect; });
  for (const CellRef cell : made) corrected.push_back({cell, *cellRect(project, cell), kind});
}

/// A piece that was cut off may well be a caption. So what is safe from being set aside is only what was brought back,
/// and what a clip shows.
std::vector<CellKey> sparedByOffer(const Project& project, const std::vector<CorrectedCell>& corrected, SheetId sheet,
                                   Correction::Kind offered) {
  const bool setsAside = offered == Correction::Kind::SetAside;
  std::set<CellKey> keys;
  for (const CorrectedCell& each : corrected) {
    if (each.cell.sheet == sheet && (!setsAside || each.kind == Correction::Kind::BringBack))
      keys.insert(each.cell.key);
  }
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      if (setsAside && frame.cell.sheet == sheet) keys.insert(frame.cell.key);
    }
  }
  return {keys.begin(), keys.end()};
}

/// Names the clips that have more blank frames than `before`. It is empty if there are none.
std::string describeLostFrames(const Project& before, const Project& after) {
  const auto countLost = [](const Clip& clip) {
    return std::ranges::count(clip.motion.frames, CellKey::lostRow,
                              [](const Frame& frame) { return frame.cell.key.row; });
  };
  constexpr std::size_t mostNamed = 3;
  std::vector<std::string> names;
  std::size_t clips = 0, frames = 0;
  for (std::size_t i = 0; i < after.clips.size(); ++i) {
    const auto lost = countLost(*after.clips[i]) - countLost(*before.clips[i]);
    if (lost <= 0) continue;
    frames += lost;
    if (++clips <= mostNamed) names.push_back(fmt::format("\"{}\"", after.clips[i]->name));
  }
  if (clips == 0) return {};
  return fmt::format("{} of {}{} {} now blank. Click in the dashed outline to bring {} back.", counted(frames, "frame"),
                     fmt::join(names, ", "), clips > mostNamed ? fmt::format(" and {} more", clips - mostNamed) : "",
                     frames == 1 ? "is" : "are", frames == 1 ? "it" : "them");
}

enum class AfterMending : std::uint8_t { PickNothing, PickNewCells };
using Corrector = std::function<Correction(const Sheet&, const Bitmap&)>;

/// Works out a correction, applies it, and offers it for the cells that are alike.
void correctCells(Editor& editor, AfterMending after, Corrector correct) {
  if (!editor.session().canSlice()) return;
  const SheetId id = editor.selection().sheet;
  auto work = [id, after, correct = std::move(correct), pixels = editor.document().pixelsOf(id),
               corrected = *mendingOf(editor).corrected,
               mended = editor.project()](const Progress& progress) mutable -> Action {
    Correction correction;
    std::vector<CellKey> made;
    auto offer = std::make_shared<AlikeOffer>();
    const bool finished = tryToFinish(progress, [&] {
      correction = correct(*mended.findSheet(id), *pixels);
      if (correction.recut.empty()) return;
      made = applyRecut(mended, id, correction.recut, *pixels);
      noteCorrected(corrected, mended, cellsOfSheet(id, made), correction.kind);
      const std::vector<CellKey> spared = sparedByOffer(mended, corrected, id, correction.kind);
      *offer = {sharedSheet(mended, id), correction.kind,
                findAlike(*mended.findSheet(id), *pixels, correction, spared)};
      // What a merge has left of other cells comes after the merged one.
      if (correction.kind == Correction::Kind::Merge && !made.empty()) made.resize(1);
    });
    const CorrectionWords words = wordsFor(correction.kind);
    if (!finished) return [](Editor&) {};
    if (correction.recut.empty()) return [words](Editor& e) { e.showProblem(words.nothing); };
    return [=](Editor& e) {
      const bool hadGrid = e.sheet()->grid.has_value();
      std::string lost = describeLostFrames(e.project(), mended);
      if (!e.edit(words.step, [&](Project& project) { project = mended; })) return;
      pickCells(e, after == AfterMending::PickNewCells ? cellsOfSheet(id, made) : Cells{});
      changeMending(e, [&](Mending& mending) {
        mending.offer = offer;
        mending.corrected = corrected;
      });
      e.notice.reset();  // It may tell of a frame that has just got its drawing back.
      if (hadGrid && !e.sheet()->grid) e.showNotice("The grid has become free cells.");
      if (!lost.empty()) e.showProblem(std::move(lost));
    };
  };
  editor.runJob("Mending the cells", std::move(work));
}

std::vector<CellKey> mendableCellsIn(const Sheet& sheet, const Bitmap& pixels, Rect area) {
  std::vector<CellKey> keys;
  for (const MendedCell& cell : cellsToMend(sheet, pixels)) {
    if (overlap(cell.rect, area)) keys.push_back(cell.key);
  }
  return keys;
}

/// It leaves out the gesture that is under way, which is the slider's own.
InkToRegroup shownInkToRegroup(const Editor& editor) {
  const SheetId id = editor.selection().sheet;
  return {sharedSheet(editor.document().history().current(), id), editor.document().pixelsOf(id),
          cellsPickedToMend(editor)};
}

void showRegrouping(Editor& editor, int nearness) {
  const SheetId id = editor.selection().sheet;
  const std::shared_ptr<const Regrouping> from = mendingOf(editor).regrouping;
  const Recut recut = from->groups.recutAt(nearness);
  const BitmapRef pixels = editor.document().pixelsOf(id);
  std::vector<CellKey> picked;
  const auto regroup = [&](Project& project) { picked = applyRecut(project, id, recut, *pixels); };
  if (recut.empty())
    editor.session().cancelGesture();
  else if (const auto updated = editor.session().updateGesture("Regroup the ink", regroup); !updated)
    return editor.showProblem(updated.error().cause);
  changeMending(editor, [&](Mending& mending) {
    mending.nearness = nearness;
    mending.regrouped = sharedSheet(editor.project(), id);
  });
  if (from->ink.picked.empty()) return;
  // The same ink stays picked, whichever cells it is in now.
  for (const CellKey key : from->ink.picked) {
    const auto rect = cellRect(*from->ink.sheet, key);
    const auto now = rect ? cellAt(*editor.sheet(), middleOf(*rect)) : std::nullopt;
    if (now && cellRect(*editor.sheet(), *now) == rect) picked.push_back(*now);
  }
  const std::set<CellKey> wanted(picked.begin(), picked.end());
  picked.clear();
  for (int number = 0, count = cellCount(*editor.sheet()); number < count; ++number) {
    if (const CellKey key = cellByNumber(*editor.sheet(), number); wanted.contains(key)) picked.push_back(key);
  }
  pickCells(editor, cellsOfSheet(id, picked));
}

}  // namespace

const Mending& mendingOf(const Editor& editor) {
  static const Mending unused;
  return editor.view().mending ? *editor.view().mending : unused;
}

void changeMending(Editor& editor, const std::function<void(Mending&)>& change) {
  auto changed = std::make_shared<Mending>(mendingOf(editor));
  change(*changed);
  editor.view().mending = std::move(changed);
}

bool canNeedMending(const Editor& editor) {
  return editor.session().canSlice() && (!editor.sheet()->freeCells.empty() || !editor.sheet()->setAside.empty());
}

std::vector<CellKey> cellsPickedToMend(const Editor& editor) {
  std::vector<CellKey> keys;
  if (!editor.session().canSlice()) return keys;
  for (const CellRef cell : editor.selection().cells) {
    if (cell.sheet == editor.selection().sheet) keys.push_back(cell.key);
  }
  return keys;
}

void splitPickedCells(Editor& editor, Point count) {
  correctCells(editor, AfterMending::PickNewCells,
               [count, cells = cellsPickedToMend(editor)](const Sheet& sheet, const Bitmap& pixels) {
                 return splitCells(sheet, pixels, cells, count);
               });
}

void mergePickedCells(Editor& editor) {
  correctCells(editor, AfterMending::PickNewCells,
               [cells = cellsPickedToMend(editor)](const Sheet& sheet, const Bitmap& pixels) {
                 return mergeCells(sheet, pixels, cells);
               });
}

void setPickedCellsAside(Editor& editor) {
  correctCells(editor, AfterMending::PickNothing,
               [cells = cellsPickedToMend(editor)](const Sheet& sheet, const Bitmap& pixels) {
                 return setCellsAside(sheet, pixels, cells);
               });
}

void cutCellsAlong(Editor& editor, PointF from, PointF to, int reach) {
  correctCells(editor, AfterMending::PickNothing,
               [=](const Sheet& sheet, const Bitmap& pixels) { return cutAlongLine(sheet, pixels, from, to, reach); });
}

void mergeCellsIn(Editor& editor, Rect area) {
  // One cell is merged already. It is picked as a merged one would be, ready to be split.
  const std::vector<CellKey> touched = cellsTouching(*editor.sheet(), area);
  const auto isInArea = [&](Rect rect) { return encloses(area, rect); };
  if (touched.size() == 1 && std::ranges::none_of(editor.sheet()->setAside, isInArea))
    return pickCells(editor, cellsOfSheet(editor.selection().sheet, touched));
  correctCells(editor, AfterMending::PickNewCells,
               [area](const Sheet& sheet, const Bitmap& pixels) { return mergeWithin(sheet, pixels, area); });
}

void setAsideCellsIn(Editor& editor, Rect area) {
  correctCells(editor, AfterMending::PickNothing, [area](const Sheet& sheet, const Bitmap& pixels) {
    const std::vector<CellKey> cells = mendableCellsIn(sheet, pixels, area);
    std::vector<Rect> aside = sheet.setAside;
    std::erase_if(aside, [&](Rect rect) { return !overlap(rect, area); });
    return cells.empty() && !aside.empty() ? bringBack(aside) : setCellsAside(sheet, pixels, cells);
  });
}

void bringBackCell(Editor& editor, Rect setAside) {
  correctCells(editor, AfterMending::PickNewCells,
               [setAside](const Sheet&, const Bitmap&) { return bringBack({&setAside, 1}); });
}

const AlikeOffer* alikeOffer(const Editor& editor) {
  const AlikeOffer* offer = mendingOf(editor).offer.get();
  if (offer == nullptr || offer->alike.count == 0 || !editor.session().canSlice()) return nullptr;
  return offer->sheet == sharedSheet(editor.project(), editor.selection().sheet) ? offer : nullptr;
}

std::string describeOffer(const AlikeOffer& offer) {
  static constexpr std::array verbs{"Split", "Merge", "Set aside", "Bring back"};
  return fmt::format("{} {} more like it", verbs[std::to_underlying(offer.kind)], offer.alike.count);
}

void takeAlikeOffer(Editor& editor) {
  const AlikeOffer* offer = alikeOffer(editor);
  if (offer == nullptr) return;
  correctCells(editor, AfterMending::PickNothing,
               [again = Correction{offer->kind, offer->alike.recut}](const Sheet&, const Bitmap&) { return again; });
}

void declineAlikeOffer(Editor& editor) {
  if (mendingOf(editor).offer) changeMending(editor, [](Mending& mending) { mending.offer.reset(); });
}

std::optional<int> shownNearness(const Editor& editor) {
  const Mending& mending = mendingOf(editor);
  const bool holds =
      editor.sheet() != nullptr && mending.regrouped == sharedSheet(editor.project(), editor.sheet()->id);
  return holds ? std::optional(mending.nearness) : std::nullopt;
}

std::optional<int> restingNearness(const Editor& editor) { return mendingOf(editor).resting->nearness; }

bool isRestingNearnessStale(const Editor& editor) {
  if (!editor.session().canSlice()) return false;
  const InkToRegroup& measured = mendingOf(editor).resting->ink;
  const InkToRegroup shown = shownInkToRegroup(editor);
  return !measured.isOfSameSheet(shown) || measured.picked != shown.picked;
}

void measureRestingNearness(Editor& editor) {
  if (!editor.session().canSlice()) return;
  // It is measured between two frames of the window.
  constexpr float mostPixels = 1 << 21;
  constexpr std::size_t mostParts = 4000;
  RestingNearness resting{shownInkToRegroup(editor), std::nullopt};
  if (const BitmapRef pixels = resting.ink.pixels.lock(); areaOf(pixels->bounds()) <= mostPixels) {
    if (const auto groups = NearnessGroups::measure(*resting.ink.sheet, *pixels, resting.ink.picked, mostParts))
      resting.nearness = groups->resting();
  }
  changeMending(editor, [&](Mending& mending) { mending.resting = resting; });
}

void slideNearness(Editor& editor, int nearness) {
  if (!editor.session().canSlice()) return;
  const InkToRegroup ink = shownInkToRegroup(editor);
  const Regrouping* known = mendingOf(editor).regrouping.get();
  if (known != nullptr && known->ink.isOfSameSheet(ink) &&
      (editor.document().inGesture() || known->ink.picked == ink.picked))
    return showRegrouping(editor, nearness);
  const std::optional<int> shown = shownNearness(editor);
  editor.runJob("Measuring the ink", [=, pixels = ink.pixels.lock()](const Progress& progress) -> Action {
    auto groups = runCancellable(progress, [&] { return NearnessGroups::measure(*ink.sheet, *pixels, ink.picked); });
    if (!groups) return errorAction("Could not regroup the cells", fail(ink.sheet->image, groups.error()).error());
    if (shown) groups->restAt(*shown);
    return [nearness, from = std::make_shared<const Regrouping>(Regrouping{ink, std::move(*groups)})](Editor& e) {
      changeMending(e, [&](Mending& mending) { mending.regrouping = from; });
      showRegrouping(e, nearness);
    };
  });
}

}  // namespace fb
