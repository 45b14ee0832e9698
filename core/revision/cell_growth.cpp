#include "revision/cell_growth.hpp"

#include <bitset>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "image/ink.hpp"
#include "revision/matching_likeness.hpp"
#include "slicing/detect.hpp"

namespace fb {
namespace {

using CellSides = std::bitset<4>;

CellSides sidesBeyond(Rect cell, Rect ink) {
  const Rect both = united(cell, ink);
  CellSides sides;
  sides[0] = both.x < cell.x;
  sides[1] = both.y < cell.y;
  sides[2] = both.x + both.w > cell.x + cell.w;
  sides[3] = both.y + both.h > cell.y + cell.h;
  return sides;
}

/// The ink just outside one cell.
struct Surroundings {
  const FollowedCell* cell = nullptr;
  Rect joined;            ///< What is connected to its drawing.
  Rect beside;            ///< Small bits that lie close to it.
  bool isShared = false;  ///< Some of `joined` is also another cell's, or set aside.
};

class CellGrower {
 public:
  CellGrower(FollowedCells& followed, const Sheet& old, const Bitmap& pixels)
      : followed_(followed), old_(old), pixels_(pixels), rest_(std::move(followed.rest)) {
    for (const FollowedCell& cell : followed.cells) {
      if (cell.state != FollowedCell::State::Gone) around_.push_back({&cell});
    }
  }

  GrownCells run() {
    if (around_.empty()) return {};
    for (const InkPart& part : measureInkParts(rest_).parts) assign(part.box);
    findHabits();
    GrownCells grown;
    for (const Surroundings& each : around_) {
      const Rect rect = grownRect(each);
      if (isOutgrown(each, rect)) grown.outgrown.push_back(each.cell->old.id);
      grown.cells.push_back(withRect(*each.cell, intersection(rect, pixels_.bounds())));
      rest_.fill(intersection(united(rect, each.joined), rest_.bounds()), {});
    }
    for (const Rect rect : followed_.setAside) rest_.fill(rect, {});
    if (!old_.grid) grown.uncovered = uncoveredDrawings();
    return grown;
  }

 private:
  void assign(Rect piece) {
    checkpoint(around_.size() + followed_.setAside.size());
    bool isShared = false;
    for (const Rect aside : followed_.setAside) {
      if (intersection(aside, piece) == piece) return;
      isShared = isShared || overlap(aside, piece);
    }
    std::vector<Surroundings*> joined;
    Surroundings* beside = nullptr;
    for (Surroundings& each : around_) {
      const Rect cell = each.cell->rect();
      if (!overlap(widened(cell, 3 + (std::min(cell.w, cell.h) / 16)), piece)) continue;
      if (touchesDrawing(piece, cell)) joined.push_back(&each);
      if (10.0 * piece.w * piece.h < 1.0 * cell.w * cell.h) beside = &each;
    }
    for (Surroundings* each : joined) {
      each->joined = united(each->joined, piece);
      each->isShared = each->isShared || isShared || joined.size() > 1;
    }
    if (joined.empty() && beside != nullptr) beside->beside = united(beside->beside, piece);
  }

  bool touchesDrawing(Rect piece, Rect cell) const {
    const Rect rim = intersection(intersection(widened(cell, 1), piece), rest_.bounds());
    for (int y = rim.y; y < rim.y + rim.h; ++y) {
      checkpoint(rim.w);
      for (int x = rim.x; x < rim.x + rim.w; ++x) {
        if (rest_.at(x, y).a != 0 && hasInk(pixels_, intersection(widened({x, y, 1, 1}, 1), cell))) return true;
      }
    }
    return false;
  }

  /// True if its outline has changed. That of an unused drawing is not remembered, so any change counts.
  bool isReshaped(const FollowedCell& cell) const {
    if (cell.state != FollowedCell::State::Changed) return false;
    if (cell.print == nullptr || !cell.print->isUsed()) return true;
    const Fingerprint found = hashesOf(pixels_, cell.rect());
    return found.outline != cell.print->outline || found.ink != cell.print->ink;
  }

  /// Ink on the same side of many cells is their captions, or a line that they stand on.
  void findHabits() {
    std::array<std::size_t, 4> counts{};
    looksUncut_ = !old_.cutByHand && !old_.grid;
    bool anyBeside = false;
    for (const Surroundings& each : around_) {
      const CellSides sides = sidesBeyond(each.cell->rect(), united(each.joined, each.beside));
      for (std::size_t side = 0; side < counts.size(); ++side) counts[side] += sides[side] ? 1 : 0;
      looksUncut_ = looksUncut_ && (sides.none() || isReshaped(*each.cell));
      anyBeside = anyBeside || !isEmpty(each.beside);
      anyChanged_ = anyChanged_ || each.cell->state == FollowedCell::State::Changed || each.cell->shift != Point{};
    }
    for (std::size_t side = 0; side < counts.size(); ++side)
      habitual_[side] = counts[side] >= 2 && 2 * counts[side] >= around_.size();
    looksUncut_ = looksUncut_ && (!anyBeside || habitual_.count() != 1);
  }

  /// True if the old drawing stopped short of a side that the ink now crosses, or has changed by more than a touch-up.
  bool hasClearlyGrown(const Surroundings& each) const {
    const FollowedCell& cell = *each.cell;
    if (cell.print == nullptr || !cell.print->isUsed() || !isReshaped(cell)) return false;
    const Rect rect = cell.rect();
    const CellSides crossed = sidesBeyond(rect, each.joined);
    if ((crossed & ~sidesBeyond(cell.print->ink, {0, 0, rect.w, rect.h})).none()) return true;
    return (crossed & habitual_).none() &&
           likenessOf(*cell.print, pixels_, rect, hashesOf(pixels_, rect)).distance > closeLikeness / 3;
  }

  Rect grownRect(const Surroundings& each) const {
    const Rect rect = each.cell->rect();
    if (each.isShared || (isEmpty(each.joined) && isEmpty(each.beside))) return rect;
    Rect grown = rect;
    if (followed_.restIsNew || looksUncut_ || hasClearlyGrown(each)) grown = united(grown, each.joined);
    // A caption that is new lies beside an unchanged drawing too, so loose bits need a new shape.
    if (looksUncut_) grown = united(grown, each.beside);
    return grown.w < 2 * rect.w && grown.h < 2 * rect.h ? grown : rect;
  }

  bool isOutgrown(const Surroundings& each, Rect rect) const {
    const CellSides joined = sidesBeyond(rect, each.joined), beside = sidesBeyond(rect, each.beside);
    if (joined.none() && beside.none()) return false;
    const bool reshaped = isReshaped(*each.cell);
    if (joined.any() && (reshaped || !anyChanged_ || (joined & ~habitual_).any())) return true;
    return (beside & ~habitual_).any() && (reshaped || followed_.restIsNew);
  }

  /// The pivot stays on the same pixel of the drawing.
  static FreeCell withRect(const FollowedCell& followed, Rect rect) {
    FreeCell cell = followed.old;
    const Rect was = followed.rect();
    if (rect != was) {
      const PointF pivot = cell.pivot.value_or(PointF{toFloat(was).w / 2, toFloat(was).h});
      cell.pivot = pivot + toFloat(Point{was.x - rect.x, was.y - rect.y});
    }
    cell.rect = rect;
    return cell;
  }

  std::vector<Rect> uncoveredDrawings() const {
    std::vector<Size> sizes;
    for (const Surroundings& each : around_) {
      const Rect ink = inkBounds(pixels_, each.cell->rect());
      sizes.push_back({ink.w, ink.h});
    }
    std::vector<Rect> islands = findIslands(rest_);
    std::erase_if(islands, [&](Rect island) {
      checkpoint(sizes.size());
      return std::ranges::none_of(sizes, [&](Size size) {
        return island.w <= 2 * size.w && size.w <= 2 * island.w && island.h <= 2 * size.h && size.h <= 2 * island.h;
      });
    });
    return islands;
  }

  const FollowedCells& followed_;
  const Sheet& old_;
  const Bitmap& pixels_;
  Bitmap rest_;
  std::vector<Surroundings> around_;
  CellSides habitual_;
  bool looksUncut_ = false;  ///< Nothing suggests that any ink was left out of the cells on purpose.
  bool anyChanged_ = false;
};

}  // namespace

GrownCells growCells(FollowedCells followed, const Sheet& old, const Bitmap& pixels) {
  return CellGrower(followed, old, pixels).run();
}

}  // namespace fb
