#include "edits/cell_edits.hpp"

#include <map>
#include <set>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "edits/free_cells.hpp"
#include "edits/loose_ink.hpp"
#include "edits/lost_drawings.hpp"
#include "edits/steady_rows.hpp"
#include "model/new_ids.hpp"
#include "slicing/slicings.hpp"

namespace fb {
namespace {

Sheet& cutByHand(Project& project, SheetId id) {
  Sheet& sheet = *project.editSheet(id);
  sheet.cutByHand = true;
  return sheet;
}

Rect withinSheet(const Sheet& sheet, Rect rect) { return intersection(rect, Rect{0, 0, sheet.size.w, sheet.size.h}); }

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
  if (isEmpty(ink)) return cellAt(sheet, middleOf(area));
  std::optional<CellKey> best;
  std::int64_t most = 0;
  for (const CellKey key : cellsTouching(sheet, ink)) {
    const std::int64_t count = inkCount(pixels, intersection(ink, *cellRect(sheet, key)));
    if (count > most) best = key;
    most = std::max(most, count);
  }
  return best;
}

/// Detects the cells of `region` alone. Returns those with ink as free cells, in the whole sheet's coordinates.
Slicing freeCellsDetectedIn(Rect region, const Bitmap& pixels) {
  const Bitmap part = pixels.cropped(region);
  Slicing found = asFreeCellsAt(detectCells(part).slicings.front(), part, {region.x, region.y});
  std::erase_if(found.islands, [&](Rect island) { return !hasInk(pixels, island); });
  return found;
}

/// Ends an edit by hand. New and changed cells have no pivot yet.
void settleCells(Project& project, SheetId id, const Bitmap& pixels) {
  const std::set<CellKey> shown = shownCells(project, id);
  Sheet& sheet = cutByHand(project, id);
  sortFreeCells(sheet);
  steadyRows(sheet, pixels, shown);
}

/// What a cell holds is no longer set aside.
void takeBackInto(Sheet& sheet, std::span<const Rect> cells) {
  std::erase_if(sheet.setAside, [&](Rect aside) {
    checkpoint(cells.size());
    aside = withinSheet(sheet, aside);
    return std::ranges::any_of(cells, [&](Rect cell) { return encloses(cell, aside); });
  });
}

/// The first new cell to overlap a removed one takes its id, so that a merge sees when two people recut the same cell.
std::vector<int> idsOfSuccessors(const Sheet& old, const std::set<CellKey>& removed, std::span<const Rect> added) {
  std::vector<int> ids = newIds(old.freeCells, added.size());
  constexpr std::uint64_t mostPairs = 4'000'000;
  if (std::uint64_t{removed.size()} * added.size() > mostPairs) return ids;
  std::vector<bool> inherits(added.size());
  for (const FreeCell& cell : old.freeCells) {
    if (!removed.contains(freeKey(cell.id))) continue;
    for (std::size_t i = 0; i < added.size(); ++i) {
      if (inherits[i] || isEmpty(intersection(cell.rect, added[i]))) continue;
      ids[i] = cell.id;
      inherits[i] = true;
      break;
    }
  }
  return ids;
}

/// What the replaced cells held outside the region gets cells of its own. What detection passed over is set aside.
void keepLooseInk(Slicing& found, Sheet sheet, const std::set<CellKey>& replaced, Rect region, const Bitmap& pixels) {
  std::vector<Rect> gone;
  gone.reserve(replaced.size());
  for (const CellKey key : replaced) gone.push_back(*cellRect(sheet, key));
  std::erase_if(sheet.freeCells, [&](const FreeCell& cell) { return replaced.contains(freeKey(cell.id)); });
  indexFreeCells(sheet);
  for (const auto* held : {&found.islands, &found.setAside})
    sheet.setAside.insert(sheet.setAside.end(), held->begin(), held->end());
  const LooseInk loose(sheet, pixels);
  for (const Rect cell : gone) {
    std::ranges::copy(loose.around(region, cell), std::back_inserter(found.islands));
    if (const Rect ink = loose.within(intersection(cell, region)); !isEmpty(ink)) found.setAside.push_back(ink);
  }
}

std::vector<CellKey> addDetectedCells(Project& project, SheetId sheet, Rect region, const Bitmap& pixels) {
  const Sheet* old = sliceableSheet(project, sheet);
  if (old == nullptr) return {};
  region = withinSheet(*old, region);
  if (!hasInk(pixels, region)) return {};

  Slicing found = freeCellsDetectedIn(region, pixels);
  std::set<CellKey> replaced;
  for (const FreeCell& cell : old->freeCells) {
    if (contains(region, middleOf(cell.rect))) replaced.insert(freeKey(cell.id));
  }
  takeBackInto(*project.editSheet(sheet), {&region, 1});
  const std::size_t detectedCount = found.islands.size();
  keepLooseInk(found, *project.findSheet(sheet), replaced, region, pixels);
  std::vector<CellKey> keys = replaceFreeCells(project, sheet, replaced, found, pixels);
  keys.resize(std::min(keys.size(), detectedCount));
  return keys;
}

}  // namespace

std::set<CellKey> shownCells(const Project& project, SheetId sheet) {
  std::set<CellKey> keys;
  for (const Shared<Clip>& clip : project.clips) {
    for (const Frame& frame : clip->motion.frames) {
      if (frame.cell.sheet == sheet) keys.insert(frame.cell.key);
    }
  }
  return keys;
}

const Sheet* sliceableSheet(const Project& project, SheetId id) {
  const Sheet* sheet = project.findSheet(id);
  return sheet != nullptr && !isLooseFrames(*sheet) && !followsSource(*sheet) ? sheet : nullptr;
}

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

std::vector<CellKey> replaceFreeCells(Project& project, SheetId sheet, const std::set<CellKey>& removed,
                                      const Slicing& added, const Bitmap& pixels) {
  if (sliceableSheet(project, sheet) == nullptr) return {};
  const Sheet old = *project.findSheet(sheet);
  const Project before = project;
  Sheet fresh{.size = old.size};
  std::vector<Rect> rects;
  for (const Rect rect : added.islands) {
    if (!isEmpty(withinSheet(old, rect))) rects.push_back(withinSheet(old, rect));
  }
  std::vector<CellKey> keys;
  for (const int id : idsOfSuccessors(old, removed, rects)) {
    fresh.freeCells.push_back({id, rects[keys.size()]});
    keys.push_back(freeKey(id));
  }
  indexFreeCells(fresh);

  Sheet& edited = *project.editSheet(sheet);
  std::erase_if(edited.freeCells, [&](const FreeCell& cell) { return removed.contains(freeKey(cell.id)); });
  edited.freeCells.insert(edited.freeCells.end(), fresh.freeCells.begin(), fresh.freeCells.end());
  takeBackInto(edited, rects);
  edited.setAside.insert(edited.setAside.end(), added.setAside.begin(), added.setAside.end());
  redirectFrames(project, sheet, [&](CellKey key) {
    const FreeCell* gone = removed.contains(key) ? findFreeCell(old, key) : nullptr;
    return gone != nullptr ? cellHolding(fresh, gone->rect, pixels) : key;
  });
  rememberLostDrawings(project, before, sheet, pixels);
  giveBackDrawings(project, old, fresh, pixels);
  settleCells(project, sheet, pixels);
  return keys;
}

std::optional<CellKey> addFreeCell(Project& project, SheetId sheet, Rect rect, const Bitmap& pixels) {
  const Sheet* found = sliceableSheet(project, sheet);
  if (found == nullptr || isEmpty(withinSheet(*found, rect))) return std::nullopt;
  return replaceFreeCells(project, sheet, {}, {.islands = {rect}}, pixels).front();
}

void setFreeCellRect(Project& project, CellRef cell, Rect rect, const Bitmap& pixels) {
  const Sheet* found = sliceableSheet(project, cell.sheet);
  const FreeCell* old = found != nullptr ? findFreeCell(*found, cell.key) : nullptr;
  if (old == nullptr) return;
  rect = withinSheet(*found, rect);
  if (isEmpty(rect) || rect == old->rect) return;
  const Rect before = old->rect;
  Sheet& sheet = *project.editSheet(cell.sheet);
  *findById(sheet.freeCells, cell.key.column) = {cell.key.column, rect};
  takeBackInto(sheet, {&rect, 1});
  const std::vector<Rect> leftOut = LooseInk(sheet, pixels).around(rect, before);
  sheet.setAside.insert(sheet.setAside.end(), leftOut.begin(), leftOut.end());
  settleCells(project, cell.sheet, pixels);
}

}  // namespace fb
