#include "editor/actions/mending_actions.hpp"

#include <fmt/format.h>

#include <array>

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

enum class AfterMending : std::uint8_t { PickNothing, PickNewCells };
using Corrector = std::function<Correction(const Sheet&, const Bitmap&)>;

/// Works out a correction, applies it, and offers it for the cells that are alike.
void correctCells(Editor& editor, AfterMending after, Corrector correct) {
  if (!editor.session().canSlice()) return;
  const SheetId id = editor.selection().sheet;
  auto work = [id, after, correct = std::move(correct), pixels = editor.document().pixelsOf(id),
               mended = editor.project()](const Progress& progress) mutable -> Action {
    Correction correction;
    std::vector<CellKey> made;
    auto offer = std::make_shared<AlikeOffer>();
    const bool finished = tryToFinish(progress, [&] {
      correction = correct(*mended.findSheet(id), *pixels);
      if (correction.recut.empty()) return;
      made = applyRecut(mended, id, correction.recut, *pixels);
      *offer = {sharedSheet(mended, id), correction.kind, findAlike(*mended.findSheet(id), *pixels, correction, made)};
      // What a merge has left of other cells comes after the merged one.
      if (correction.kind == Correction::Kind::Merge && !made.empty()) made.resize(1);
    });
    const CorrectionWords words = wordsFor(correction.kind);
    if (!finished) return [](Editor&) {};
    if (correction.recut.empty()) return [words](Editor& e) { e.showProblem(words.nothing); };
    return [=](Editor& e) {
      const bool hadGrid = e.sheet()->grid.has_value();
      if (!e.edit(words.step, [&](Project& project) { project = mended; })) return;
      pickCells(e, after == AfterMending::PickNewCells ? cellsOfSheet(id, made) : Cells{});
      changeMending(e, [&](Mending& mending) { mending.offer = offer; });
      if (hadGrid && !e.sheet()->grid) e.showNotice("The grid has become free cells.");
    };
  };
  editor.runJob("Mending the cells", std::move(work));
}

std::vector<CellKey> mendableCellsIn(const Sheet& sheet, const Bitmap& pixels, Rect area) {
  std::vector<CellKey> keys;
  for (const MendedCell& cell : cellsToMend(sheet, pixels)) {
    if (!isEmpty(intersection(cell.rect, area))) keys.push_back(cell.key);
  }
  return keys;
}

void showRegrouping(Editor& editor, int nearness) {
  const SheetId id = editor.selection().sheet;
  const std::shared_ptr<const Regrouping> from = mendingOf(editor).regrouping;
  const Recut recut = from->groups.recutAt(nearness);
  const BitmapRef pixels = editor.document().pixelsOf(id);
  std::vector<CellKey> picked;
  const auto updated = editor.session().updateGesture(
      "Regroup the ink", [&](Project& project) { picked = applyRecut(project, id, recut, *pixels); });
  if (!updated) return editor.showProblem(updated.error().cause);
  changeMending(editor, [&](Mending& mending) {
    mending.nearness = nearness;
    mending.regrouped = sharedSheet(editor.project(), id);
  });
  if (from->picked.empty()) return;
  // The same ink stays picked, whichever cells it is in now.
  for (const CellKey key : from->picked) {
    const auto rect = cellRect(*from->sheet, key);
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
    std::erase_if(aside, [&](Rect rect) { return isEmpty(intersection(rect, area)); });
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

void slideNearness(Editor& editor, int nearness) {
  if (!editor.session().canSlice()) return;
  const SheetId id = editor.selection().sheet;
  const Shared<Sheet> sheet = sharedSheet(editor.document().history().current(), id);
  const BitmapRef pixels = editor.document().pixelsOf(id);
  const std::vector<CellKey> picked = cellsPickedToMend(editor);
  const Regrouping* known = mendingOf(editor).regrouping.get();
  if (known != nullptr && known->sheet.sharesWith(sheet) && known->pixels.lock() == pixels &&
      (editor.document().inGesture() || known->picked == picked))
    return showRegrouping(editor, nearness);
  editor.runJob("Measuring the ink", [=](const Progress& progress) -> Action {
    auto groups = runCancellable(progress, [&] { return NearnessGroups::measure(*sheet, *pixels, picked); });
    if (!groups) return errorAction("Could not regroup the cells", fail(sheet->image, groups.error()).error());
    return [nearness, from = std::make_shared<const Regrouping>(Regrouping{sheet, pixels, picked, std::move(*groups)})](
               Editor& e) {
      changeMending(e, [&](Mending& mending) { mending.regrouping = from; });
      showRegrouping(e, nearness);
    };
  });
}

}  // namespace fb
