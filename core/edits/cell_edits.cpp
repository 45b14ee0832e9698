#include "edits/cell_edits.hpp"

#include <functional>
#include <map>
#include <set>

#include "base/cancellation.hpp"
#include "edits/free_cells.hpp"
#include "model/new_ids.hpp"

namespace fb {

std::set<CellKey> shownCells(const Project& project, SheetId sheet) {
  std::set<CellKey> keys;
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      if (frame.cell.sheet == sheet) keys.insert(frame.cell.key);
    }
  }
  return keys;
}

namespace {

/// Also returns null for loose frames and sources, whose cells are fixed by their files.
const Sheet* sliceableSheet(const Project& project, SheetId id) {
  const Sheet* sheet = project.findSheet(id);
  return sheet != nullptr && !isLooseFrames(*sheet) && !followsSource(*sheet) ? sheet : nullptr;
}

const FreeCell* editableCell(const Project& project, CellRef cell) {
  const Sheet* sheet = sliceableSheet(project, cell.sheet);
  return sheet != nullptr ? findFreeCell(*sheet, cell.key) : nullptr;
}

Sheet& cutByHand(Project& project, SheetId id) {
  Sheet& sheet = *project.editSheet(id);
  sheet.cutByHand = true;
  return sheet;
}

Rect withinSheet(const Sheet& sheet, Rect rect) { return intersection(rect, Rect{0, 0, sheet.size.w, sheet.size.h}); }

/// Sends each frame of `sheet` to the cell that `follow` gives for its own. Where that gives none, it gets a lost key.
void redirectFrames(Project& project, SheetId sheet, const std::function<std::optional<CellKey>(CellKey)>& follow) {
  std::map<CellKey, CellKey> moves;
  std::vector<int> lostIds;
  std::vector<CellKey> newlyLost;
  for (const CellKey key : shownCells(project, sheet)) {
    if (key.row == CellKey::lostRow) {
      lostIds.push_back(key.column);
    } else if (const auto next = follow(key); !next) {
      newlyLost.push_back(key);
    } else if (*next != key) {
      moves[key] = *next;
    }
  }
  const std::vector<int> ids = newIds(lostIds, newlyLost.size());
  for (std::size_t i = 0; i < ids.size(); ++i) moves[newlyLost[i]] = {CellKey::lostRow, ids[i]};
  const auto isMoved = [&](const Frame& frame) { return frame.cell.sheet == sheet && moves.contains(frame.cell.key); };
  for (Shared<Clip>& clip : project.clips) {
    if (std::ranges::none_of(clip->motion.frames, isMoved)) continue;
    for (Frame& frame : clip.edit().motion.frames) {
      if (isMoved(frame)) frame.cell.key = moves[frame.cell.key];
    }
  }
}

std::int64_t inkCount(const Bitmap& pixels, Rect area) {
  area = intersection(area, pixels.bounds());
  std::int64_t count = 0;
  for (int y = area.y; y < area.y + area.h; ++y) {
    count += std::ranges::count_if(std::span(&pixels.at(area.x, y), area.w), [](Rgba pixel) { return pixel.a != 0; });
  }
  return count;
}

/// Returns the cell that holds most of the ink in `area` or, if it has no ink, the cell at its middle.
std::optional<CellKey> cellHolding(const Sheet& sheet, Rect area, const Bitmap& pixels) {
  const Rect ink = inkBounds(pixels, area);
  if (isEmpty(ink)) return cellAt(sheet, {area.x + (area.w / 2), area.y + (area.h / 2)});
  std::optional<CellKey> best;
  std::int64_t most = 0;
  for (const CellKey key : cellsTouching(sheet, ink)) {
    const std::int64_t count = inkCount(pixels, intersection(ink, *cellRect(sheet, key)));
    if (count > most) best = key;
    most = std::max(most, count);
  }
  return best;
}

/// Returns the cells with ink in a slicing of `region`, in the whole sheet's coordinates.
std::vector<Rect> inkedRects(const Slicing& slicing, Rect region, const Bitmap& pixels) {
  std::vector<Rect> rects = slicing.islands;
  const Sheet part{.size = {region.w, region.h}, .grid = slicing.grid};
  for (int i = 0, count = cellCount(part); i < count; ++i) rects.push_back(*cellRect(part, cellByNumber(part, i)));
  for (Rect& rect : rects) rect = {region.x + rect.x, region.y + rect.y, rect.w, rect.h};
  std::erase_if(rects, [&](Rect rect) { return !hasInk(pixels, rect); });
  return rects;
}

/// The free cells among `cells` that belong to `sheet`.
std::set<CellKey> freeCellsOf(const Project& project, SheetId sheet, std::span<const CellRef> cells) {
  std::set<CellKey> keys;
  for (const CellRef cell : cells) {
    if (cell.sheet == sheet && editableCell(project, cell) != nullptr) keys.insert(cell.key);
  }
  return keys;
}

/// Frames that showed these cells show `replacement` instead, or are lost if there is none.
void eraseCells(Project& project, SheetId id, const std::set<CellKey>& keys, std::optional<CellKey> replacement) {
  if (keys.empty()) return;
  Sheet& sheet = cutByHand(project, id);
  std::erase_if(sheet.freeCells, [&](const FreeCell& cell) { return keys.contains(freeKey(cell.id)); });
  indexFreeCells(sheet);
  redirectFrames(project, id, [&](CellKey key) { return keys.contains(key) ? replacement : key; });
}

/// A place to cut a rectangle in two.
struct Cut {
  Rect first, second;
  int gap = 0;  ///< Empty lines between the parts.
};

Cut bestCut(const Bitmap& pixels, Rect area, bool sideBySide) {
  const int length = sideBySide ? area.w : area.h;
  const auto part = [&](int from, int to) {
    return sideBySide ? Rect{area.x + from, area.y, to - from, area.h} : Rect{area.x, area.y + from, area.w, to - from};
  };
  std::vector<std::int64_t> ink(length);
  for (int i = 0; i < length; ++i) ink[i] = inkCount(pixels, part(i, i + 1));

  Cut widest;
  for (int i = 1, lastInked = 0; i < length; ++i) {
    if (ink[i] == 0) continue;
    if (const int gap = i - lastInked - 1; gap > widest.gap) widest = {part(0, lastInked + 1), part(i, length), gap};
    lastInked = i;
  }
  if (widest.gap > 0 || length < 2) return widest;

  const auto cost = [&](int at) { return std::pair(ink[at - 1] + ink[at], std::abs((2 * at) - length)); };
  int best = length / 2;
  for (int at = std::max(1, length / 3); at <= 2 * length / 3; ++at) {
    if (cost(at) < cost(best)) best = at;
  }
  return {part(0, best), part(best, length)};
}

Rect tightened(const Bitmap& pixels, Rect area) {
  const Rect ink = inkBounds(pixels, area);
  return isEmpty(ink) ? area : ink;
}

std::vector<CellKey> addDetectedCells(Project& project, SheetId sheet, Rect region, const Bitmap& pixels) {
  if (sliceableSheet(project, sheet) == nullptr) return {};
  const Sheet old = *project.findSheet(sheet);
  region = withinSheet(old, region);
  if (!hasInk(pixels, region)) return {};

  const Slicing slicing = detectCells(pixels.cropped(region)).slicings.front();
  Sheet& edited = cutByHand(project, sheet);
  const std::vector<CellKey> keys = appendFreeCells(edited, inkedRects(slicing, region, pixels), pixels);
  const auto added = std::span(edited.freeCells).last(keys.size());
  if (slicing.grid) {
    std::vector<FreeCell*> aligned;
    for (FreeCell& cell : added) aligned.push_back(&cell);
    applyMedianFeet(aligned);
  }
  const Sheet replacements{.size = old.size, .freeCells = {added.begin(), added.end()}};
  std::set<CellKey> replaced;
  for (const FreeCell& cell : old.freeCells) {
    const Point middle{cell.rect.x + (cell.rect.w / 2), cell.rect.y + (cell.rect.h / 2)};
    if (contains(region, middle)) replaced.insert(freeKey(cell.id));
  }
  std::erase_if(edited.freeCells, [&](const FreeCell& cell) { return replaced.contains(freeKey(cell.id)); });
  sortFreeCells(edited);
  redirectFrames(project, sheet, [&](CellKey key) {
    return replaced.contains(key) ? cellHolding(replacements, findFreeCell(old, key)->rect, pixels) : key;
  });
  return keys;
}

}  // namespace

void applySlicing(Project& project, SheetId sheet, const Slicing& slicing, const Bitmap& pixels) {
  if (sliceableSheet(project, sheet) == nullptr) return;
  const Sheet old = *project.findSheet(sheet);
  Sheet& sliced = *project.editSheet(sheet);
  setCells(sliced, slicing, pixels);
  redirectFrames(project, sheet, [&](CellKey key) {
    const auto rect = cellRect(old, key);
    return rect ? cellHolding(sliced, *rect, pixels) : std::nullopt;
  });
}

void setGrid(Project& project, SheetId sheet, const std::optional<Grid>& grid) {
  const Sheet* found = project.findSheet(sheet);
  if (found != nullptr && found->grid != grid) cutByHand(project, sheet).grid = grid;
}

std::vector<CellKey> detectRegion(Project& project, SheetId sheet, Rect region, const Bitmap& pixels,
                                  const Progress& progress) {
  Project edited = project;
  std::vector<CellKey> keys;
  if (tryToFinish(progress, [&] { keys = addDetectedCells(edited, sheet, region, pixels); }))
    project = std::move(edited);
  return keys;
}

std::optional<CellKey> addFreeCell(Project& project, SheetId sheet, Rect rect, const Bitmap& pixels) {
  const Sheet* found = sliceableSheet(project, sheet);
  rect = found != nullptr ? withinSheet(*found, rect) : Rect{};
  if (isEmpty(rect)) return std::nullopt;
  Sheet& edited = cutByHand(project, sheet);
  const CellKey key = appendFreeCells(edited, {&rect, 1}, pixels).front();
  sortFreeCells(edited);
  return key;
}

void setFreeCellRect(Project& project, CellRef cell, Rect rect, const Bitmap& pixels) {
  const FreeCell* old = editableCell(project, cell);
  if (old == nullptr) return;
  rect = withinSheet(*project.findSheet(cell.sheet), rect);
  if (isEmpty(rect) || rect == old->rect) return;
  Sheet& sheet = cutByHand(project, cell.sheet);
  *findById(sheet.freeCells, cell.key.column) = {cell.key.column, rect, findFeet(pixels, rect)};
  sortFreeCells(sheet);
}

std::vector<CellKey> splitFreeCell(Project& project, CellRef cell, const Bitmap& pixels) {
  const FreeCell* whole = editableCell(project, cell);
  if (whole == nullptr) return {};
  const Rect area = tightened(pixels, whole->rect);
  const Cut across = bestCut(pixels, area, true);
  const Cut down = bestCut(pixels, area, false);
  const Cut cut = std::pair(across.gap, area.w) >= std::pair(down.gap, area.h) ? across : down;
  if (isEmpty(cut.first)) return {cell.key};
  setFreeCellRect(project, cell, tightened(pixels, cut.first), pixels);
  const auto second = addFreeCell(project, cell.sheet, tightened(pixels, cut.second), pixels);
  return second ? std::vector{cell.key, *second} : std::vector{cell.key};
}

void mergeFreeCells(Project& project, std::span<const CellRef> cells, const Bitmap& pixels) {
  const auto first = std::ranges::find_if(cells, [&](CellRef cell) { return editableCell(project, cell) != nullptr; });
  if (first == cells.end()) return;
  std::set<CellKey> others = freeCellsOf(project, first->sheet, cells);
  Rect all;
  for (const CellKey key : others) all = united(all, editableCell(project, {first->sheet, key})->rect);
  others.erase(first->key);
  eraseCells(project, first->sheet, others, first->key);
  setFreeCellRect(project, *first, all, pixels);
}

void removeFreeCells(Project& project, std::span<const CellRef> cells) {
  std::set<SheetId> sheets;
  for (const CellRef cell : cells) sheets.insert(cell.sheet);
  for (const SheetId sheet : sheets) eraseCells(project, sheet, freeCellsOf(project, sheet, cells), std::nullopt);
}

}  // namespace fb
