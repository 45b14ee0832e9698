#include "revision/cell_following.hpp"

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "edits/drawings.hpp"
#include "image/ink.hpp"
#include "model/new_ids.hpp"
#include "revision/drawing_search.hpp"
#include "revision/matching_likeness.hpp"
#include "slicing/detect.hpp"

namespace fb {
namespace {

class CellFollower {
 public:
  CellFollower(const Sheet& old, const Bitmap& pixels)
      : old_(old), pixels_(pixels), common_(commonShift(old, pixels)), rest_(pixels.clone()) {
    for (const FreeCell& cell : old.freeCells) cells_.push_back({cell, inkedFingerprint(old, freeKey(cell.id))});
  }

  FollowedCells run() {
    for (FollowedCell& cell : cells_) {
      if (cell.print != nullptr && holdsDrawing(pixels_, shifted(cell.old.rect, common_), *cell.print))
        place(cell, common_, State::Same);
    }
    if (isAnySought()) findMovedDrawings();
    if (isAnySought()) findChangedDrawings();
    for (FollowedCell& cell : cells_) {
      const Rect there = intersection(shifted(cell.old.rect, common_), pixels_.bounds());
      if (cell.print != nullptr || isEmpty(there)) continue;
      if (hasInk(pixels_, there)) {
        place(cell, common_, State::Changed);
      } else if (!old_.drawings->empty()) {
        place(cell, common_, State::Same);
      }
    }
    std::vector<Rect> setAside;
    const bool restIsNew = followSetAside(setAside);
    findReturnedDrawings();
    return {std::move(cells_), std::move(setAside), std::move(rest_), restIsNew};
  }

 private:
  using State = FollowedCell::State;

  static bool isSought(const FollowedCell& cell) { return cell.print != nullptr && cell.state == State::Gone; }
  bool isAnySought() const { return std::ranges::any_of(cells_, isSought); }

  void place(FollowedCell& cell, Point shift, State state) {
    cell.shift = shift;
    cell.state = state;
    rest_.fill(intersection(cell.rect(), rest_.bounds()), {});
  }

  /// True if there is ink, and other cells have not taken most of it.
  bool isUnclaimed(Rect area) const {
    const Rect all = inkBounds(pixels_, area), left = inkBounds(rest_, area);
    return !isEmpty(left) && 2.0 * left.w * left.h > 1.0 * all.w * all.h;
  }

  /// The shifts of the nearest placed cells before and after it, and then the common one.
  std::vector<Point> expectedShifts(const FollowedCell& cell) const {
    constexpr std::ptrdiff_t reach = 64;
    const std::ptrdiff_t index = &cell - cells_.data();
    std::vector<Point> shifts;
    for (const std::ptrdiff_t step : {-1, 1}) {
      for (auto i = index + step; i >= 0 && i < std::ssize(cells_) && std::abs(i - index) < reach; i += step) {
        if (cells_[i].state == State::Gone) continue;
        shifts.push_back(cells_[i].shift);
        break;
      }
    }
    shifts.push_back(common_);
    return shifts;
  }

  float distanceAt(const FollowedCell& cell, Point shift) const {
    const Rect rect = shifted(cell.old.rect, shift);
    return cell.print->isUsed() ? likenessOf(*cell.print, pixels_, rect, hashesOf(pixels_, rect)).distance : 1;
  }

  void findMovedDrawings() {
    std::optional<DrawingSearch> search;
    for (FollowedCell& cell : cells_) {
      if (!isSought(cell)) continue;
      const auto takeFirstCopy = [&](const std::vector<Point>& shifts) {
        for (const Point shift : shifts) {
          const Rect rect = shifted(cell.old.rect, shift);
          if (!isUnclaimed(rect) || !holdsDrawing(pixels_, rect, *cell.print)) continue;
          place(cell, shift, State::Same);
          return true;
        }
        return false;
      };
      if (takeFirstCopy(expectedShifts(cell))) continue;
      if (!search) search.emplace(pixels_, rest_);
      takeFirstCopy(search->shiftsToCopies(cell.old.rect, *cell.print));
    }
    preferTouchUpsToTwins();
  }

  /// A drawing that is touched up in its place has not moved to a copy of it that no cell held.
  void preferTouchUpsToTwins() {
    const auto hasMoved = [&](const FollowedCell& cell) { return cell.state == State::Same && cell.shift != common_; };
    if (std::ranges::count_if(cells_, hasMoved) != 1) return;
    FollowedCell& cell = *std::ranges::find_if(cells_, hasMoved);
    const Rect home = shifted(cell.old.rect, common_), twin = cell.rect();
    if (!isUnclaimed(home) || colourHashOf(pixels_, home).ink != cell.print->ink) return;
    if (distanceAt(cell, common_) >= closeLikeness / 3) return;
    rest_.paste(pixels_, twin, {twin.x, twin.y});
    place(cell, common_, State::Changed);
  }

  /// The expected place that is most like the drawing, with its distance.
  std::optional<std::pair<Point, float>> likeliestPlace(const FollowedCell& cell) const {
    std::optional<std::pair<Point, float>> best;
    for (const Point shift : expectedShifts(cell)) {
      if (!isUnclaimed(shifted(cell.old.rect, shift))) continue;
      const float distance = distanceAt(cell, shift);
      if (!best || distance < best->second - 0.05F) best = {shift, distance};
    }
    return best;
  }

  void placeAtExpectedPlaces(float farthest) {
    for (FollowedCell& cell : cells_) {
      const auto best = isSought(cell) ? likeliestPlace(cell) : std::nullopt;
      if (best && best->second < farthest) place(cell, best->first, State::Changed);
    }
  }

  void placeAtLookalikes() {
    const std::vector<Rect> islands = findIslands(rest_);
    std::vector<Rect> patches = islands;
    for (const InkPart& part : measureInkParts(rest_).parts) {
      if (part.pixels >= thumbnailSide * thumbnailSide) patches.push_back(part.box);
    }
    LookalikeIndex index;
    for (int i = 0; i < std::ssize(patches); ++i) index.add(i, fingerprintOf(rest_, patches[i]));
    index.finish();
    for (FollowedCell& cell : cells_) {
      if (!isSought(cell) || cell.print->thumbnail.empty()) continue;
      std::optional<Point> best;
      float least = closeLikeness;
      for (const int i : index.nearest(*cell.print, 6)) {
        const Rect patch = patches[i];
        const Likeness likeness = likenessOf(*cell.print, rest_, patch, hashesOf(rest_, patch));
        if (likeness.scaled || likeness.distance >= least) continue;
        least = likeness.distance;
        best = {patch.x + likeness.corner.x - cell.print->ink.x - cell.old.rect.x,
                patch.y + likeness.corner.y - cell.print->ink.y - cell.old.rect.y};
      }
      if (best) place(cell, *best, State::Changed);
    }
  }

  void findChangedDrawings() {
    placeAtExpectedPlaces(closeLikeness);
    if (isAnySought()) placeAtLookalikes();
    placeAtExpectedPlaces(std::numeric_limits<float>::infinity());
  }

  /// A lost drawing has no cell any more, so one that is back gets a new cell of its old shape.
  void findReturnedDrawings() {
    std::optional<DrawingSearch> search;
    std::vector<FreeCell> taken = old_.freeCells;
    for (const auto& [key, print] : *old_.drawings) {
      const bool fitsGrid = old_.grid && old_.grid->cell == print.cell;
      if (key.row != CellKey::lostRow || !print.isUsed() || print.isBlank() || fitsGrid) continue;
      if (!search) search.emplace(pixels_, rest_);
      const Rect shape{0, 0, print.cell.w, print.cell.h};
      for (const Point corner : search->shiftsToCopies(shape, print)) {
        const Rect rect = shifted(shape, corner);
        if (!isUnclaimed(rect) || !holdsDrawing(pixels_, rect, print)) continue;
        taken.push_back({newId(taken), rect});
        cells_.push_back({taken.back(), &print});
        place(cells_.back(), {}, State::Same);
        break;
      }
    }
  }

  /// A caption goes with the drawing that it is nearest to, and a banner with the whole sheet.
  std::optional<Rect> placeOfSetAside(Rect old, const std::vector<Rect>& islands) const {
    checkpoint(cells_.size() + islands.size());
    const auto gapTo = [&](const FollowedCell& cell) {
      const Rect both = united(old, cell.old.rect);
      return std::max(0, both.w - old.w - cell.old.rect.w) + std::max(0, both.h - old.h - cell.old.rect.h);
    };
    const FollowedCell& nearest = *std::ranges::min_element(cells_, {}, gapTo);
    const std::array places{shifted(old, nearest.state == State::Gone ? common_ : nearest.shift), shifted(old, common_),
                            old};
    // The ink of a piece that lay in a cell has been claimed by that cell.
    const bool wasInACell = std::ranges::any_of(cells_, [&](const auto& cell) { return overlap(cell.old.rect, old); });
    const Bitmap& ink = wasInACell ? pixels_ : rest_;
    for (const Rect rect : places) {
      if (inkBounds(ink, rect) == rect) return rect;
    }
    const auto hasSameSize = [&](Rect island) { return island.w == old.w && island.h == old.h; };
    if (std::ranges::count_if(islands, hasSameSize) == 1) return *std::ranges::find_if(islands, hasSameSize);
    for (const Rect rect : places) {
      if (hasInk(ink, rect)) return intersection(rect, pixels_.bounds());
    }
    return std::nullopt;
  }

  /// Returns whether all that was followed, put back in its old place, gives the old image.
  bool followSetAside(std::vector<Rect>& setAside) const {
    const bool mayRebuild = old_.drawings->contains(wholeSheet) && !old_.grid &&
                            std::ranges::all_of(cells_, [](const auto& cell) { return cell.state == State::Same; });
    Bitmap rebuilt(mayRebuild ? old_.size : Size{1, 1});
    const std::vector<Rect> islands = old_.setAside.empty() ? std::vector<Rect>{} : findIslands(rest_);
    for (const Rect old : old_.setAside) {
      const auto rect = placeOfSetAside(old, islands);
      if (!rect) continue;
      setAside.push_back(*rect);
      rebuilt.paste(pixels_, *rect, {old.x, old.y});
    }
    for (const FollowedCell& cell : cells_) rebuilt.paste(pixels_, cell.rect(), {cell.old.rect.x, cell.old.rect.y});
    return mayRebuild && isRememberedImage(old_, rebuilt);
  }

  const Sheet& old_;
  const Bitmap& pixels_;
  Point common_;
  Bitmap rest_;
  std::vector<FollowedCell> cells_;
};

}  // namespace

FollowedCells followFreeCells(const Sheet& old, const Bitmap& pixels) { return CellFollower(old, pixels).run(); }

}  // namespace fb
