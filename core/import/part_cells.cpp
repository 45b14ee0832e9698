#include "import/part_cells.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <array>
#include <set>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "edits/drawings.hpp"
#include "image/fingerprinting.hpp"

namespace fb {
namespace {

/// Returns the sheet with the grid that it had when the part was seen.
Sheet slicedAsSeen(Sheet sheet, const PartCells& seen, Size size) {
  sheet.size = size;
  sheet.grid = seen.grid && validate(*seen.grid, size) ? seen.grid : std::nullopt;
  return sheet;
}

/// A slot is a place in the part's image. The first slots are the sheet's cells, by number.
class PartMatcher {
 public:
  PartMatcher(const PartCells& seen, const Sheet& sheet, const Bitmap& image) : sheet_(sheet), image_(image) {
    const int count = cellCount(sheet);
    for (int number = 0; number < count; ++number) {
      const CellKey key = cellByNumber(sheet, number);
      const auto print = seen.prints.find(key);
      const int slot = addSlot(cellRect(sheet, key).value_or(Rect{}));
      drawings_.push_back({key, print != seen.prints.end() ? print->second : PartPrint{}, slot});
    }
    chooseLayout(seen);
  }

  PartCells run() {
    findChangedDrawings();
    PartCells cells{sheet_.grid};
    for (int number = 0; number < std::ssize(drawings_); ++number) {
      const Drawing& drawing = drawings_[number];
      const PartPrint print = printIn(drawing.slot);
      if (print != PartPrint{}) cells.prints[drawing.key] = print;
      if (print == printIn(number)) continue;
      const auto corner = [&] { return Point{slots_[drawing.slot].rect.x, slots_[drawing.slot].rect.y}; };
      cells.moved[drawing.key] = print == PartPrint{} ? std::nullopt : std::optional(corner());
    }
    return cells;
  }

 private:
  static constexpr int noSlot = -1;

  struct Slot {
    Rect rect;
    PartPrint print;
    bool taken = false;
  };
  struct Drawing {
    CellKey key;
    PartPrint print;  ///< As last seen.
    int slot = noSlot;
  };
  using Found = std::map<int, int>;  ///< The new slots of drawings, by their numbers.

  int addSlot(Rect rect) {
    checkpoint(64);
    slots_.push_back({rect, partPrintOf(image_, rect)});
    return static_cast<int>(slots_.size()) - 1;
  }

  int slotAt(Point corner, Rect cell) {
    const Rect rect{corner.x, corner.y, cell.w, cell.h};
    const auto number = cellAt(sheet_, corner).and_then([&](CellKey key) { return cellNumber(sheet_, key); });
    return number && slots_[*number].rect == rect ? *number : addSlot(rect);
  }

  PartPrint printIn(int slot) const { return slot == noSlot ? PartPrint{} : slots_[slot].print; }
  bool isFreeInk(int slot) const {
    return slot >= 0 && slot < std::ssize(slots_) && !slots_[slot].taken && printIn(slot) != PartPrint{};
  }
  /// 2 for the same drawing, 1 for one that is recoloured or shifted in its cell, and else 0.
  int likenessIn(const Drawing& drawing, int slot) const {
    const PartPrint now = printIn(slot);
    if (now == PartPrint{}) return 0;
    return (now.colours == drawing.print.colours ? 1 : 0) + (now.shape == drawing.print.shape ? 1 : 0);
  }

  /// The image may still be laid out as it was, or have caught up with the sheet.
  void chooseLayout(const PartCells& seen) {
    std::vector<Drawing> asBefore = drawings_;
    int lead = 0;
    for (const auto& [key, corner] : seen.moved) {
      const auto number = cellNumber(sheet_, key);
      if (!number) continue;
      Drawing& drawing = asBefore[*number];
      drawing.slot = corner ? slotAt(*corner, slots_[*number].rect) : noSlot;
      lead += likenessIn(drawing, drawing.slot) - likenessIn(drawing, *number);
    }
    if (lead > 0) drawings_ = std::move(asBefore);
  }

  /// A drawing that is where it was, and unchanged, is never taken for another.
  void findChangedDrawings() {
    std::vector<int> changed;
    for (int number = 0; number < std::ssize(drawings_); ++number) {
      const Drawing& drawing = drawings_[number];
      if (likenessIn(drawing, drawing.slot) == 2) {
        slots_[drawing.slot].taken = true;
      } else if (drawing.print != PartPrint{}) {
        changed.push_back(number);
      }
    }
    Found found;
    takeEqual(changed, found, [](PartPrint print) { return print; });
    // A recoloured drawing is known by its outline, unless something like it is still in its place.
    std::vector<int> gone;
    std::ranges::copy_if(changed, std::back_inserter(gone), [&](int number) {
      return !found.contains(number) && likenessIn(drawings_[number], drawings_[number].slot) == 0;
    });
    keepRetouchedInPlace(changed, found);
    takeEqual(gone, found, [](PartPrint print) { return PartPrint{.shape = print.shape}; });
    if (isRearranged(changed, found)) moveDrawings(changed, found);
  }

  void keepRetouchedInPlace(const std::vector<int>& changed, const Found& found) {
    for (const int number : changed) {
      const Drawing& drawing = drawings_[number];
      if (!found.contains(number) && likenessIn(drawing, drawing.slot) > 0) slots_[drawing.slot].taken = true;
    }
  }

  template <class KeyOf>
  void takeEqual(const std::vector<int>& numbers, Found& found, KeyOf keyOf) {
    std::multimap<PartPrint, int> free;
    for (int slot = 0; slot < std::ssize(slots_); ++slot) {
      if (isFreeInk(slot)) free.emplace(keyOf(printIn(slot)), slot);
    }
    for (const int number : numbers) {
      checkpoint(64);
      const PartPrint wanted = keyOf(drawings_[number].print);
      const auto equal = free.lower_bound(wanted);
      if (equal == free.end() || equal->first != wanted) continue;
      slots_[found[number] = equal->second].taken = true;
      free.erase(equal);
    }
  }

  /// Whether what was found for a drawing is, but for its place in the cell, what the drawing's own cell holds now.
  bool isOnlyShifted(const Drawing& drawing, int foundSlot) const {
    if (drawing.slot == noSlot) return false;
    if (printIn(foundSlot) == drawing.print) return printIn(drawing.slot).colours == drawing.print.colours;
    const Fingerprint own = hashesOf(image_, slots_[drawing.slot].rect),
                      found = hashesOf(image_, slots_[foundSlot].rect);
    return own.outline == found.outline && own.ink.w == found.ink.w && own.ink.h == found.ink.h;
  }

  /// A hat often looks the same in many cells, so shifting it in one can make it equal to what another cell had.
  bool isRearranged(const std::vector<int>& changed, const Found& found) const {
    const std::size_t sure = std::ranges::count_if(
        found, [&](const auto& entry) { return !isOnlyShifted(drawings_[entry.first], entry.second); });
    return sure > 0 && (found.size() == changed.size() || sure >= 2 || 2 * sure >= changed.size());
  }

  /// A drawing that was not found goes where its neighbour went, else stays, else takes a drawing that is left over.
  void moveDrawings(const std::vector<int>& changed, const Found& found) {
    for (Slot& slot : slots_) slot.taken = false;
    for (const Drawing& drawing : drawings_) {
      if (likenessIn(drawing, drawing.slot) == 2) slots_[drawing.slot].taken = true;
    }
    for (const auto& [number, slot] : found) slots_[drawings_[number].slot = slot].taken = true;
    std::vector<int> unplaced;
    for (const int number : changed) {
      if (!found.contains(number) && !takeFirstFree(number, likelySlots(number, found))) unplaced.push_back(number);
    }
    int spare = 0;
    for (const int number : unplaced) {
      while (spare < std::ssize(slots_) && !isFreeInk(spare)) ++spare;
      if (!takeFirstFree(number, {spare})) drawings_[number].slot = noSlot;
    }
    for (Drawing& drawing : drawings_) {
      if (drawing.print == PartPrint{} && !isFreeInk(drawing.slot)) drawing.slot = noSlot;
    }
  }

  std::vector<int> likelySlots(int number, const Found& found) const {
    std::vector<int> slots;
    for (const int step : {-1, 1}) {
      const auto neighbour = found.find(number + step);
      if (neighbour != found.end() && drawings_[number + step].key.row == drawings_[number].key.row)
        slots.push_back(neighbour->second - step);
    }
    slots.push_back(drawings_[number].slot);
    return slots;
  }

  bool takeFirstFree(int number, const std::vector<int>& slots) {
    const auto free = std::ranges::find_if(slots, [&](int slot) { return isFreeInk(slot); });
    if (free != slots.end()) slots_[drawings_[number].slot = *free].taken = true;
    return free != slots.end();
  }

  const Sheet& sheet_;
  const Bitmap& image_;
  std::vector<Slot> slots_;
  std::vector<Drawing> drawings_;  ///< One for each cell, by number.
};

}  // namespace

PartPrint partPrintOf(const Bitmap& image, Rect cell) {
  const Fingerprint print = hashesOf(image, cell);
  if (print.isBlank()) return {};
  const std::array place{print.ink.x, print.ink.y, print.ink.w, print.ink.h};
  const auto shortened = [](std::uint64_t hash) { return std::max(1U, static_cast<std::uint32_t>(hash >> 40U)); };
  return {shortened(print.hash), shortened(XXH3_64bits_withSeed(place.data(), sizeof place, print.outline))};
}

PartCells partCellsAsLaid(const Sheet& sheet, const Bitmap& image) {
  return PartMatcher({}, slicedAsSeen(sheet, {sheet.grid}, image.size()), image).run();
}

PartCells findPartCells(const PartCells& seen, const Sheet& sheet, const Bitmap& image) {
  const PartCells found = PartMatcher(seen, slicedAsSeen(sheet, seen, image.size()), image).run();
  return found.grid != sheet.grid && found.moved.empty() ? partCellsAsLaid(sheet, image) : found;
}

BitmapRef laidOutLikeSheet(const BitmapRef& image, const PartCells& cells, const Sheet& sheet) {
  if (cells.moved.empty()) return image;
  const Sheet sliced = slicedAsSeen(sheet, cells, image->size());
  Bitmap laidOut = image->clone();
  for (const auto& [key, corner] : cells.moved) {
    const auto cell = cellRect(sliced, key);
    if (!cell) continue;
    laidOut.fill(*cell, {});
    if (corner) laidOut.paste(*image, {corner->x, corner->y, cell->w, cell->h}, {cell->x, cell->y});
  }
  return std::make_shared<const Bitmap>(std::move(laidOut));
}

std::string describeMovedDrawings(const PartCells& cells, const Sheet& sheet) {
  return fmt::format("not laid out like {}, and followed by fingerprints in {}", sheetName(sheet),
                     counted(cells.moved.size(), "cell"));
}

bool hasUnfollowedMoves(const Sheet& sheet, const Bitmap& pixels) {
  if (sheet.drawings->empty() || isRememberedImage(sheet, pixels)) return false;
  Sheet present = sheet;
  present.size = pixels.size();
  if (present.grid && !validate(*present.grid, present.size)) return true;
  std::set<std::uint64_t> left, arrived;
  for (int number = 0, count = cellCount(present); number < count; ++number) {
    const CellKey key = cellByNumber(present, number);
    const auto known = sheet.drawings->find(key);
    const std::uint64_t was = known != sheet.drawings->end() ? known->second.hash : 0;
    const std::uint64_t is = colourHashOf(pixels, cellRect(present, key).value_or(Rect{})).hash;
    if (was == is) continue;
    left.insert(was);
    arrived.insert(is);
  }
  return std::ranges::any_of(left, [&](std::uint64_t hash) { return hash != 0 && arrived.contains(hash); });
}

}  // namespace fb
