#include "slicing/page/even_cells.hpp"

#include <optional>

#include "base/box_index.hpp"
#include "base/cancellation.hpp"
#include "slicing/page/reading_order.hpp"

namespace fb {
namespace {

constexpr std::size_t fewestInGrid = 3;
/// A few frames of a longer row can stand at even steps by chance.
constexpr std::size_t fewestInPartOfRow = 7;
constexpr std::size_t mostInGrid = 64;
/// Artists choose cells that are a multiple of this.
constexpr int roundPitch = 8;

/// The smallest first cell that holds every frame, when they stand `pitch` apart.
Rect firstCellOf(std::span<const Rect> frames, int pitch) {
  Rect cell;
  for (int i = 0; i < std::ssize(frames); ++i) cell = united(cell, shifted(frames[i], {-i * pitch, 0}));
  return cell;
}

/// Whether most frames have the same left edge, or right edge, or middle in their cells.
bool lineUp(std::span<const Rect> frames, int pitch) {
  const auto share = [&](auto placeOf) {
    std::vector<int> places;
    places.reserve(frames.size());
    for (int i = 0; i < std::ssize(frames); ++i) places.push_back(placeOf(shifted(frames[i], {-i * pitch, 0})));
    std::ranges::sort(places);
    const std::ptrdiff_t count = std::ranges::count(places, places[places.size() / 2]);
    return 4 * count >= 3 * std::ssize(frames) && count >= static_cast<int>(fewestInGrid);
  };
  return share([](Rect box) { return box.x; }) || share(rightOf) ||
         share([](Rect box) { return box.x + rightOf(box); });
}

/// A round pitch is believed if cells of that size, counted from the sheet's edge, hold the frames.
bool suitsRoundCells(std::span<const Rect> frames, Rect cell, int pitch) {
  return pitch % roundPitch == 0 && frames.size() > fewestInGrid && cell.x >= 0 && (cell.x % pitch) + cell.w <= pitch;
}

std::optional<int> pitchOf(std::span<const Rect> frames, std::size_t inRow) {
  const bool isEnough = frames.size() >= std::min(inRow, fewestInPartOfRow);
  const int steps = static_cast<int>(frames.size()) - 1;
  const int shortest = (frames.back().x - rightOf(frames.front())) / steps;
  const int longest = (rightOf(frames.back()) - frames.front().x) / steps;
  std::optional<int> best;
  for (int pitch = std::max(1, shortest); pitch <= longest; ++pitch) {
    checkpoint(8 * frames.size());
    const Rect cell = firstCellOf(frames, pitch);
    if (cell.w > pitch) continue;
    if (suitsRoundCells(frames, cell, pitch)) return pitch;
    if (isEnough && lineUp(frames, pitch) && (!best || cell.w < firstCellOf(frames, *best).w)) best = pitch;
  }
  return best;
}

/// Returns false, and leaves them as they are, unless they stand at even steps with room for their cells.
bool makeEven(std::span<Rect> frames, std::size_t inRow, const BoxIndex& everything, Size sheet) {
  const auto pitch = pitchOf(frames, inRow);
  if (!pitch) return false;
  const Rect first = firstCellOf(frames, *pitch);
  for (int i = 0; i < std::ssize(frames); ++i) {
    const Rect cell = shifted(first, {i * *pitch, 0});
    if (!encloses({0, 0, sheet.w, sheet.h}, cell) || everything.overlapping(cell).size() > 1) return false;
  }
  for (int i = 0; i < std::ssize(frames); ++i) frames[i] = shifted(first, {i * *pitch, 0});
  return true;
}

}  // namespace

std::vector<Rect> withEvenCells(std::vector<Rect> frames, std::span<const Rect> others, Size sheet) {
  std::vector<Rect> boxes = frames;
  boxes.insert(boxes.end(), others.begin(), others.end());
  const BoxIndex everything(std::move(boxes));
  for (std::span<Rect> row : sortInReadingOrder(frames)) {
    for (const std::size_t inRow = row.size(); row.size() >= fewestInGrid;) {
      std::size_t count = std::min(row.size(), mostInGrid);
      while (count >= fewestInGrid && !makeEven(row.first(count), inRow, everything, sheet)) --count;
      row = row.subspan(count >= fewestInGrid ? count : 1);
    }
  }
  return frames;
}

}  // namespace fb
