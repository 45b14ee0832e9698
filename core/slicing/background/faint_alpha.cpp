#include "slicing/background/faint_alpha.hpp"

#include <array>
#include <numeric>
#include <optional>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr int dustPatchesPerSide = 40;
constexpr int strongestDust = 8;

struct DustPatch {
  int strongest = 0;

  bool hasLonePixel = false;
};

DustPatch measureDustPatch(const Bitmap& sheet, Point corner, int side) {
  checkpoint(static_cast<std::size_t>(side) * side);
  const auto alphaAt = [&](int x, int y) { return sheet.at(corner.x + x, corner.y + y).a; };
  DustPatch patch;
  for (int y = 0; y < side && patch.strongest <= strongestDust; ++y) {
    for (int x = 0; x < side; ++x) {
      if (alphaAt(x, y) == 0) continue;
      patch.strongest = std::max<int>(patch.strongest, alphaAt(x, y));
      if (std::min(x, y) == 0 || std::max(x, y) + 1 == side) continue;
      patch.hasLonePixel |= alphaAt(x - 1, y) + alphaAt(x + 1, y) + alphaAt(x, y - 1) + alphaAt(x, y + 1) == 0;
    }
  }
  return patch;
}

/// Looks at square patches without a drawing. Returns none if there are too few to tell.
std::optional<int> dustInPatches(const Bitmap& sheet, int side) {
  const int columns = std::min(dustPatchesPerSide, sheet.width() / side);
  const int rows = std::min(dustPatchesPerSide, sheet.height() / side);
  std::array<int, strongestDust + 1> emptyPatches{};  // By their strongest pixel.
  int withLonePixel = 0;
  const auto startOf = [side](int index, int count, int length) {
    return static_cast<int>(std::int64_t{index} * (length - side) / std::max(1, count - 1));
  };
  for (int i = 0; i < columns * rows; ++i) {
    const DustPatch patch = measureDustPatch(
        sheet, {startOf(i % columns, columns, sheet.width()), startOf(i / columns, rows, sheet.height())}, side);
    if (patch.strongest > strongestDust) continue;
    ++emptyPatches[patch.strongest];
    withLonePixel += patch.hasLonePixel;
  }
  const int empty = std::reduce(emptyPatches.begin(), emptyPatches.end()), dusty = empty - emptyPatches[0];
  if (empty < 8) return std::nullopt;
  // The tail of a glow is faint too, but it is in one piece, and leaves much of the sheet clean.
  const bool isDust = 10 * dusty >= 9 * empty || (20 * withLonePixel >= empty && 4 * withLonePixel >= dusty);
  // A sheet that is faint all over has nothing else to show.
  if (!isDust || dusty < 3 || empty == columns * rows) return 0;
  int level = strongestDust;
  while (level > 1 && 10 * emptyPatches[level] < dusty) --level;
  // What goes on past the limit is a glow.
  return level == strongestDust ? 0 : std::max(level, 3);
}

}  // namespace

int findFaintAlpha(const Bitmap& sheet) {
  const auto dust = dustInPatches(sheet, 7);
  return dust ? *dust : dustInPatches(sheet, 3).value_or(0);
}

}  // namespace fb
