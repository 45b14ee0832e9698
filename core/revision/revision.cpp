#include "revision/revision.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/drawings.hpp"
#include "import/source_sheet.hpp"
#include "revision/layer_matching.hpp"
#include "revision/majority.hpp"
#include "revision/part_moving.hpp"
#include "revision/source_matching.hpp"

namespace fb {
namespace {

PointF sizeRatio(Size before, Size after) {
  return {toFloat(after).x / toFloat(before).x, toFloat(after).y / toFloat(before).y};
}

FoundDrawing foundIn(const Revision& revision, CellKey from, std::optional<CellKey> to) {
  checkpoint(128);
  const auto rect = to ? cellRect(revision.after, *to) : std::nullopt;
  if (!rect) return {from};
  const Fingerprint& old = revision.before.drawings->at(from);
  const Fingerprint found = hashesOf(*revision.pixels, *rect);
  if (found.hash == old.hash) return {from, to, Evidence::Pixels, {0, {found.ink.x, found.ink.y}}};
  return {from, to, Evidence::Likeness, likenessOf(old, *revision.pixels, *rect, found)};
}

/// Returns none if the ink has changed too much to line up.
std::optional<CellMap> mapByInk(const Revision& revision, const Move& move) {
  const Fingerprint& old = revision.oldFingerprint(move);
  if (!move.to || old.isBlank() || move.likeness.distance >= closeLikeness) return std::nullopt;
  const PointF from = toFloat(Point{old.ink.x, old.ink.y}), to = toFloat(move.likeness.corner);
  if (!move.likeness.scaled) return CellMap{.shift = to - from};

  const Rect cell = *cellRect(revision.after, *move.to);
  const Rect ink = inkBounds(*revision.pixels, cell);
  const CellMap wholeCell{sizeRatio(old.cell, {cell.w, cell.h})};
  const PointF miss = wholeCell(from) - to;
  if (std::max(std::abs(miss.x), std::abs(miss.y)) <= 1.5F * std::max(1.0F, wholeCell.scale.x)) return wholeCell;
  CellMap inkAlone{sizeRatio({old.ink.w, old.ink.h}, {ink.w, ink.h})};
  inkAlone.shift = to - inkAlone(from);
  return inkAlone;
}

bool staysOnGrid(const Move& move) { return move.from.row >= 0 && move.to && move.to->row >= 0; }

CellMap commonMap(const Revision& revision) {
  if (!revision.before.grid || !revision.after.grid) return {};
  const Size before = revision.before.grid->cell, after = revision.after.grid->cell;
  std::vector<CellMap> maps;
  for (const Move& move : revision.moves) {
    if (const auto map = staysOnGrid(move) ? mapByInk(revision, move) : std::nullopt) maps.push_back(*map);
  }
  if (maps.size() == 1 && revision.before.grid == revision.after.grid) return {};
  return majorityOf(maps).value_or(byBottomCentre(before, after));
}

Change changeOf(const Revision& revision, const Move& move) {
  const auto before = cellRect(revision.before, move.from);
  if (!move.to) return before ? Change::Lost : Change::None;
  const Rect after = *cellRect(revision.after, *move.to);
  const bool same = move.by == Evidence::Pixels;
  const bool loose = hasFixedCells(revision.after);
  if (before && (loose || *before == after) && move.map == CellMap{}) return same ? Change::None : Change::Redrawn;
  if (before && !loose && move.from == move.to && move.from.row == CellKey::freeRow) {
    const bool inkStayed = move.map.shift == toFloat(Point{before->x - after.x, before->y - after.y});
    if (inkStayed || !mapByInk(revision, move)) return Change::Refitted;
  }
  return same ? Change::Moved : Change::Guessed;
}

void completeMove(const Revision& revision, Move& move) {
  if (move.to) {
    const Size before = revision.oldFingerprint(move).cell, after = cellSize(revision.after, *move.to);
    move.map =
        mapByInk(revision, move).value_or(staysOnGrid(move) ? revision.commonMap : byBottomCentre(before, after));
    move.nudged = isNudged(revision, move);
  }
  move.change = changeOf(revision, move);
}

std::vector<int> placesOfSourceFrames(const Revision& revision) {
  return matchSourceFrames(*revision.before.source, *revision.after.source, [&](int before, int after) {
    const auto old = revision.before.drawings->find(keyOfSourceFrame(before));
    if (old == revision.before.drawings->end() || !old->second.isUsed()) return 1.0F;
    return std::min(1.0F, foundIn(revision, old->first, keyOfSourceFrame(after)).likeness.distance);
  });
}

/// A lost drawing is found again only if its pixels are identical.
std::optional<CellKey> cellInSource(const Revision& revision, CellKey old) {
  if (const auto number = sourceFrameOf(old, revision.places.size())) {
    const int place = revision.places[*number];
    return place == goneFrame ? std::nullopt : std::optional(keyOfSourceFrame(place));
  }
  for (const FreeCell& cell : revision.after.freeCells) {
    if (colourHashOf(*revision.pixels, cell.rect).hash == revision.before.drawings->at(old).hash)
      return freeKey(cell.id);
  }
  return std::nullopt;
}

std::optional<Revision> compareSheets(const Sheet& before, const ReloadedSheet& reloaded) {
  const bool sameCells = reloaded.sheet.freeCells == before.freeCells && reloaded.sheet.source == before.source;
  if (sameCells && !before.recheck && isRememberedImage(before, *reloaded.pixels)) return std::nullopt;
  Revision revision{before, reloaded.sheet, reloaded.pixels};
  if (followsSource(before)) revision.places = placesOfSourceFrames(revision);
  if (hasFixedCells(before)) {
    for (const auto& [key, print] : *before.drawings) {
      if (!print.isUsed()) continue;
      revision.moves.push_back({foundIn(revision, key, followsSource(before) ? cellInSource(revision, key) : key)});
    }
  } else {
    Reslicing found = reslice(before, *reloaded.pixels);
    revision.after = std::move(found.sheet);
    revision.outgrown = std::move(found.outgrown);
    revision.after.source = reloaded.sheet.source;
    for (const FoundDrawing& drawing : found.drawings) revision.moves.push_back({drawing});
  }
  revision.commonMap = commonMap(revision);
  for (Move& move : revision.moves) completeMove(revision, move);
  return revision;
}

}  // namespace

CellMap byBottomCentre(Size before, Size after) {
  return {.shift = {static_cast<float>(after.w - before.w) / 2, static_cast<float>(after.h - before.h)}};
}

bool isNudged(const Revision& revision, const Move& move) {
  const bool alignedByArtist =
      staysOnGrid(move) ? revision.before.grid == revision.after.grid : hasFixedCells(revision.after);
  return alignedByArtist && move.to == move.from && move.map != revision.commonMap &&
         revision.oldFingerprint(move).cell == cellSize(revision.after, *move.to);
}

std::size_t Revision::count(Change change) const { return std::ranges::count(moves, change, &Move::change); }

bool Revision::has(Change atLeast) const {
  return std::ranges::any_of(moves, [&](const Move& move) { return move.change >= atLeast; });
}

std::optional<Revision> findRevision(const Sheet& before, const ReloadedSheet& reloaded, const Progress& progress) {
  return runCancellable(progress, [&] { return compareSheets(before, reloaded); }, std::nullopt);
}

std::optional<Revision> findRevision(const Project& project, const ReloadedSheet& reloaded) {
  auto revision = compareSheets(*project.findSheet(reloaded.sheet.id), reloaded);
  if (revision) correctMovesByParts(*revision, *project.stack);
  return revision;
}

void correctMove(Revision& revision, std::size_t move, std::optional<CellKey> to) {
  Move& corrected = revision.moves.at(move);
  corrected = {foundIn(revision, corrected.from, to)};
  completeMove(revision, corrected);
  if (const auto number = sourceFrameOf(corrected.from, revision.places.size())) {
    const auto place = corrected.to ? sourceFrameOf(*corrected.to, revision.after.freeCells.size()) : std::nullopt;
    revision.places[*number] = place.value_or(goneFrame);
  }
}

std::string summaryOf(const Revision& revision) {
  std::vector<std::string> parts;
  const auto add = [&](std::size_t count, std::string_view what) {
    if (count > 0)
      parts.push_back(fmt::format("{} {}", parts.empty() ? counted(count, "drawing") : std::to_string(count), what));
  };
  add(revision.count(Change::Moved), "moved");
  add(revision.count(Change::Guessed), "moved and changed");
  add(revision.count(Change::Redrawn) + revision.count(Change::Refitted), "redrawn");
  add(revision.count(Change::Lost), "lost");
  const auto isScaled = [](const Move& move) { return move.change != Change::Lost && move.map.scale != PointF{1, 1}; };
  if (const auto scaled = std::ranges::find_if(revision.moves, isScaled); scaled != revision.moves.end()) {
    add(std::ranges::count_if(revision.moves, isScaled), fmt::format("scaled to {:.0f}%", 100 * scaled->map.scale.y));
  }
  std::ranges::move(describeLayerChanges(*revision.before.source, *revision.after.source), std::back_inserter(parts));
  return parts.empty() ? "no frame has changed" : fmt::format("{}", fmt::join(parts, ", "));
}

std::string describeOutgrownCells(const Revision& revision) {
  std::vector<int> numbers;
  for (const int id : revision.outgrown) {
    if (const auto number = cellNumber(revision.after, freeKey(id))) numbers.push_back(*number);
  }
  if (numbers.empty()) return "";
  std::ranges::sort(numbers);
  if (numbers.size() == 1)
    return fmt::format("ink runs past the edge of cell {}, which stays as it was cut", numbers[0]);
  const std::size_t named = std::min<std::size_t>(numbers.size(), 8);
  return fmt::format("ink runs past the edges of cells {}{}, which stay as they were cut",
                     fmt::join(std::span(numbers).first(named), ", "),
                     named < numbers.size() ? fmt::format(" and {} more", numbers.size() - named) : "");
}

}  // namespace fb
