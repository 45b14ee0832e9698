#include "edits/mending/alike.hpp"

#include <array>
#include <limits>
#include <set>
#include <utility>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "edits/cell_edits.hpp"
#include "edits/mending/close_pairs.hpp"

namespace fb {
namespace {

/// Frames of one animation share at least this much of their colours.
constexpr double leastLikeness = 0.3;

bool isAbout(double value, double wanted, double slack) { return std::abs(value - wanted) <= 1 + (slack * wanted); }

/// The shares of some ink that fall in each of 64 coarse colours.
class InkColours {
 public:
  void add(const Bitmap& pixels, Rect area) {
    area = intersection(area, pixels.bounds());
    for (int y = area.y; y < area.y + area.h; ++y) {
      checkpoint(area.w);
      for (const Rgba pixel : std::span(&pixels.at(area.x, y), area.w)) {
        amounts_[((pixel.r / 64) * 16) + ((pixel.g / 64) * 4) + (pixel.b / 64)] += pixel.a;
        total_ += pixel.a;
      }
    }
  }

  /// From 0 for no colour in common, to 1 for the same shares.
  double likeness(const Bitmap& pixels, Rect area) const {
    InkColours other;
    other.add(pixels, area);
    double shared = 0;
    for (std::size_t i = 0; total_ > 0 && other.total_ > 0 && i < amounts_.size(); ++i)
      shared += std::min(amounts_[i] / total_, other.amounts_[i] / other.total_);
    return shared;
  }

 private:
  std::array<double, 64> amounts_{};
  double total_ = 0;
};

/// Tells ink that has the height and the colours of some examples, as the letters of one font have.
class Lookalikes {
 public:
  Lookalikes(const Bitmap& pixels, const std::vector<Rect>& examples) : pixels_(pixels) {
    for (const Rect example : examples) {
      const int height = inkBounds(pixels, example).h;
      lowest_ = std::min(lowest_, height);
      highest_ = std::max(highest_, height);
      colours_.add(pixels, example);
    }
  }

  bool matches(Rect ink) const {
    // Dots and commas are as much a part of a text as its letters, so no ink is too low if the examples are low.
    constexpr int highestLetter = 16;
    if (isEmpty(ink) || 2 * ink.h > (3 * highest_) + 2 || (lowest_ > highestLetter && 2 * ink.h < lowest_))
      return false;
    return colours_.likeness(pixels_, ink) >= 0.7;
  }

 private:
  const Bitmap& pixels_;
  InkColours colours_;
  int lowest_ = std::numeric_limits<int>::max(), highest_ = 0;
};

/// Repeats a split. If its pieces were of one size, any cell that is some of them wide or high is split into that many.
class AlikeSplitter {
 public:
  AlikeSplitter(const Bitmap& pixels, const Correction& done) : pixels_(pixels), done_(done) {
    for (const Rect piece : done.pieces.rects) inks_.push_back(inkBounds(pixels, piece));
    for (const Rect ink : inks_) piece_ = {std::max(piece_.w, ink.w), std::max(piece_.h, ink.h)};
    colours_.add(pixels, done.whole);
    int side = piece_.w;
    for (const Rect ink : inks_) side = std::min({side, ink.w, ink.h});
    smallest_ = {(2 * side / 3) + 1, (2 * side / 3) + 1};
    const Point first = middleOf(inks_.front()), second = middleOf(inks_[1]);
    sideBySide_ = std::abs(second.x - first.x) * done.whole.h >= std::abs(second.y - first.y) * done.whole.w;
    const auto [shorter, longer] = std::minmax({lengthOf(inks_[0]), lengthOf(inks_[1])});
    even_ = inks_.size() > 2 || 3 * shorter >= 2 * longer;
  }

  CellPieces split(const MendedCell& cell) const {
    if (even_ && colours_.likeness(pixels_, cell.ink) < leastLikeness) return {};
    CellPieces pieces = even_ ? splitEvenly(cell) : splitOffEnd(cell);
    const double tolerated = done_.pieces.severed > 0 ? (1.5 * done_.pieces.severed) + 0.15 : 0.1;
    if (even_) {
      // Drawings of mixed sizes lie in no columns or rows.
      CellPieces irregular = splitAtNecks(pixels_, cell.rect, smallest_, tolerated);
      const bool cleaner = pieces.rects.size() < irregular.rects.size() || pieces.severed > irregular.severed + 0.02;
      const auto fits = [&](Rect piece) { return std::max(piece.w, piece.h) <= 2 * std::max(piece_.w, piece_.h); };
      if (irregular.rects.size() > 1 && cleaner && std::ranges::all_of(irregular.rects, fits)) return irregular;
    }
    return pieces.severed <= tolerated ? pieces : CellPieces{};
  }

 private:
  int lengthOf(Rect rect) const { return sideBySide_ ? rect.w : rect.h; }

  /// Returns 0 unless `length` holds a whole number of pieces, as they lay in the example's `whole`.
  static int countIn(int length, int piece, int whole) {
    const int inExample = std::max(1, static_cast<int>(std::lround(1.0 * whole / piece - 0.25)));
    const double pitch = inExample > 1 ? std::max(1.0, 1.0 * (whole - piece) / (inExample - 1)) : piece;
    const double count = 1 + ((length - piece) / pitch);
    return std::abs(count - std::round(count)) <= 0.35 ? static_cast<int>(std::lround(count)) : 0;
  }

  CellPieces splitEvenly(const MendedCell& cell) const {
    const Point count{countIn(cell.ink.w, piece_.w, done_.whole.w), countIn(cell.ink.h, piece_.h, done_.whole.h)};
    if (count.x < 1 || count.y < 1 || count == Point{1, 1}) return {};
    return splitAtValleys(pixels_, cell.rect, count);
  }

  /// The lesser piece, such as a caption, is as long in each cell, and at the same end.
  CellPieces splitOffEnd(const MendedCell& cell) const {
    const Rect whole = done_.whole;
    if (!isAbout(lengthOf(cell.ink), lengthOf(whole), 0.3)) return {};
    const bool atStart = lengthOf(inks_[0]) < lengthOf(inks_[1]);
    const int lesser = lengthOf(inks_[atStart ? 0 : 1]);
    const int start = sideBySide_ ? cell.ink.x : cell.ink.y;
    const int at = start + (atStart ? lesser : lengthOf(cell.ink) - lesser);
    return splitNear(pixels_, cell.rect, sideBySide_, at, 1 + (lesser / 3));
  }

  const Bitmap& pixels_;
  const Correction& done_;
  std::vector<Rect> inks_;
  InkColours colours_;
  Size piece_, smallest_;
  bool sideBySide_ = true, even_ = true;
};

AlikeCells alikeSplits(const std::vector<MendedCell>& cells, const Bitmap& pixels, const Correction& done) {
  const AlikeSplitter splitter(pixels, done);
  AlikeCells alike;
  for (const MendedCell& cell : cells) {
    const CellPieces pieces = splitter.split(cell);
    // A cell that would fall into far more pieces than the example is something else, such as a ring of sparks.
    if (pieces.rects.size() < 2 || pieces.rects.size() > 2 * done.pieces.rects.size()) continue;
    alike.recut.append({{cell.key}, pieces.rects});
    ++alike.count;
  }
  return alike;
}

/// The widest gap that must be bridged to join all the boxes.
int widestLink(const std::vector<Rect>& boxes) {
  std::vector<int> distances(boxes.size(), std::numeric_limits<int>::max());
  std::vector<Rect> left = boxes;
  int widest = 0;
  for (std::size_t next = 0; left.size() > 1;) {
    checkpoint(left.size());
    const Rect joined = std::exchange(left[next], left.back());
    distances[next] = distances.back();
    left.pop_back();
    distances.pop_back();
    for (std::size_t i = 0; i < left.size(); ++i)
      distances[i] = std::min(distances[i], clearanceBetween(joined, left[i]));
    next = std::ranges::min_element(distances) - distances.begin();
    widest = std::max(widest, distances[next]);
  }
  return widest;
}

/// Joins the nearest cells first, for as long as they fit in a box a little larger than the example's.
AlikeCells alikeMerges(std::vector<MendedCell> cells, const Bitmap& pixels, const Correction& done) {
  const Size room{done.whole.w + (done.whole.w / 4) + 1, done.whole.h + (done.whole.h / 4) + 1};
  InkColours example;
  example.add(pixels, done.whole);
  std::erase_if(cells, [&](const MendedCell& cell) { return cell.ink.w > room.w || cell.ink.h > room.h; });
  std::vector<Rect> boxes;
  std::ranges::transform(cells, std::back_inserter(boxes), &MendedCell::ink);
  const int link = widestLink(done.pieces.rects);
  BoxGroups groups(boxes);
  for (const ClosePair pair : closePairsInOrder(boxes, link + (link / 2) + 2)) {
    const Rect both = united(groups.boxOf(pair.first), groups.boxOf(pair.second));
    if (both.w <= room.w && both.h <= room.h) groups.join(pair.first, pair.second);
  }
  AlikeCells alike;
  for (const std::vector<int>& members : groups.list()) {
    const Rect ink = groups.boxOf(members.front());
    if (members.size() < 2 || (2 * ink.w < done.whole.w && 2 * ink.h < done.whole.h)) continue;
    if (example.likeness(pixels, ink) < leastLikeness) continue;
    Rect all;
    for (const int member : members) {
      all = united(all, cells[member].rect);
      alike.recut.removed.push_back(cells[member].key);
    }
    alike.recut.added.push_back(all);
    ++alike.count;
  }
  return alike;
}

}  // namespace

AlikeCells findAlike(const Sheet& sheet, const Bitmap& pixels, const Correction& done, std::span<const CellKey> made) {
  if (done.pieces.rects.empty()) return {};
  std::vector<MendedCell> cells = cellsToMend(sheet, pixels);
  const std::set<CellKey> own(made.begin(), made.end());
  std::erase_if(cells, [&](const MendedCell& cell) { return isEmpty(cell.ink) || own.contains(cell.key); });
  if (done.kind == Correction::Kind::Split) return alikeSplits(cells, pixels, done);
  if (done.kind == Correction::Kind::Merge) return alikeMerges(std::move(cells), pixels, done);

  const Lookalikes lookalikes(pixels, done.pieces.rects);
  if (done.kind == Correction::Kind::BringBack) {
    std::vector<Rect> rects = sheet.setAside;
    std::erase_if(rects, [&](Rect rect) { return !lookalikes.matches(inkBounds(pixels, rect)); });
    return {bringBack(rects).recut, static_cast<int>(rects.size())};
  }
  std::vector<CellKey> keys;
  for (const MendedCell& cell : cells) {
    if (lookalikes.matches(cell.ink)) keys.push_back(cell.key);
  }
  // If all the others are alike, what set this one apart is not its looks.
  if (keys.size() == cells.size()) return {};
  return {setCellsAside(sheet, pixels, keys).recut, static_cast<int>(keys.size())};
}

}  // namespace fb
