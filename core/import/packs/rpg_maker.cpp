// The character sheets of RPG Maker, and its side-view battlers.
#include <fmt/format.h>

#include "base/rects.hpp"
#include "import/packs/cell_comparison.hpp"
#include "import/packs/layout_families.hpp"

namespace fb {
namespace {

constexpr Flicks rpgFrameTime = std::chrono::milliseconds(200);
constexpr double clearMirrorLead = 0.12;

std::optional<Grid> cleanGridOf(const Bitmap& pixels, Size cells, int spareColumns = 0) {
  const Grid grid{{pixels.width() / cells.w, pixels.height() / cells.h}};
  const auto [shorter, longer] = std::minmax(grid.cell.w, grid.cell.h);
  const bool divides = pixels.width() % cells.w == spareColumns && pixels.height() % cells.h == 0;
  if (!divides || shorter < 16 || longer > 256 || longer > 2 * shorter) return std::nullopt;
  return flowOverCuts(pixels, grid) < 0.6 ? std::optional(grid) : std::nullopt;
}

/// Returns the blocks of that many cells that have ink. There are none unless most of those have it in every cell.
std::vector<Rect> inkedBlocks(const Bitmap& pixels, const Grid& grid, Size block) {
  std::vector<Rect> blocks;
  std::size_t full = 0;
  for (int y = 0; y < grid.rows(pixels.size()); y += block.h) {
    for (int x = 0; x < grid.columns(pixels.size()); x += block.w) {
      int inked = 0;
      for (int i = 0; i < block.w * block.h; ++i)
        inked += hasInk(pixels, grid.rect(x + (i % block.w), y + (i / block.w))) ? 1 : 0;
      if (inked > 0) blocks.push_back({x, y, block.w, block.h});
      full += inked == block.w * block.h ? 1 : 0;
    }
  }
  return 4 * full >= 3 * blocks.size() ? blocks : std::vector<Rect>{};
}

/// True if the cells of each row come in threes, which are more alike than the cells on either side of a border.
bool comesInThrees(const Bitmap& pixels, const Grid& grid) {
  std::array<double, 2> likeness{}, pairs{};  // Within a three, and between two.
  for (int row = 0; row < grid.rows(pixels.size()); ++row) {
    for (int column = 1; column < grid.columns(pixels.size()); ++column) {
      const CellOverlap overlap = overlapOfCells(pixels, grid.rect(column - 1, row), grid.rect(column, row));
      likeness[column % 3 == 0 ? 1 : 0] += overlap.shape + overlap.colour;
      ++pairs[column % 3 == 0 ? 1 : 0];
    }
  }
  return likeness[1] / pairs[1] < 0.8 * likeness[0] / pairs[0];
}

double meanMirrorLead(const Bitmap& pixels, const Grid& grid, const std::vector<Rect>& blocks, int a, int b) {
  double lead = 0;
  for (const Rect block : blocks) lead += mirrorLeadOfRows(pixels, grid, block, a, b);
  return lead / static_cast<double>(blocks.size());
}

std::vector<Facing> laterRpgFacings() { return {Facing::Down, Facing::Left, Facing::Right, Facing::Up}; }

KnownLayout layoutOfRpgCharacters(const Grid& grid, const std::vector<Rect>& blocks, bool isEarly) {
  KnownLayout layout{isEarly ? "RPG Maker 2000" : "RPG Maker VX, MV or MZ", "RPG", grid};
  const auto facings = isEarly ? std::vector{Facing::Up, Facing::Right, Facing::Down, Facing::Left} : laterRpgFacings();
  for (const Rect block : blocks) {
    const std::string who = blocks.size() == 1 ? "" : fmt::format("character{}_", 1 + (block.x / 3) + block.y);
    layout.actions.push_back({who + "walk",
                              block.y,
                              {block.x, block.x + 1, block.x + 2},
                              facings,
                              false,
                              PlayOrder::PingPong,
                              rpgFrameTime});
    layout.actions.push_back({who + "idle", block.y, {block.x + 1}, facings});
  }
  return layout;
}

/// A character is a block of three steps and four directions, and a sheet has one or eight.
std::optional<KnownLayout> rpgCharacters(const Bitmap& pixels, Size cells, bool isNamedAsOne) {
  const auto grid = cleanGridOf(pixels, cells);
  const std::vector<Rect> blocks = grid ? inkedBlocks(pixels, *grid, {3, 4}) : std::vector<Rect>{};
  if (blocks.empty()) return std::nullopt;
  const double early = meanMirrorLead(pixels, *grid, blocks, 1, 3), later = meanMirrorLead(pixels, *grid, blocks, 1, 2);
  const bool hasEarlyCells = grid->cell == Size{24, 32}, isOne = cells.w == 3;
  const bool hasUsualCells = hasEarlyCells || grid->cell == Size{32, 32} || grid->cell == Size{48, 48};
  const bool isEarly = hasEarlyCells && !isNamedAsOne && later < std::max(early, clearMirrorLead);
  const bool isVouchedFor = isOne ? isNamedAsOne : hasUsualCells && comesInThrees(pixels, *grid);
  if (!isVouchedFor && (isEarly ? early : later) < clearMirrorLead) return std::nullopt;

  return layoutOfRpgCharacters(*grid, blocks, isEarly);
}

KnownLayout layoutOfRpgXp(const Grid& grid) {
  return {"RPG Maker XP",
          "RPG",
          grid,
          {{"walk", 0, {0, 1, 2, 3}, laterRpgFacings(), false, PlayOrder::Forward, rpgFrameTime},
           {"idle", 0, {0}, laterRpgFacings()}}};
}

std::optional<KnownLayout> rpgXpCharacter(const Bitmap& pixels) {
  // RPG Maker rounds a cell's width down, so a blank column too many goes unnoticed there.
  const bool hasSpareColumn = pixels.width() % 4 == 1 && !hasInk(pixels, {pixels.width() - 1, 0, 1, pixels.height()});
  const auto grid = cleanGridOf(pixels, {4, 4}, hasSpareColumn ? 1 : 0);
  const std::vector<Rect> blocks = grid ? inkedBlocks(pixels, *grid, {4, 4}) : std::vector<Rect>{};
  const double sides = blocks.empty() ? 0 : meanMirrorLead(pixels, *grid, blocks, 1, 2);
  if (sides < clearMirrorLead) return std::nullopt;
  // The rows of a spinning thing mirror each other too, but the last then mirrors the first about as well. The front
  // and back of a lopsided figure do so only a little.
  if (meanMirrorLead(pixels, *grid, blocks, 0, 3) > std::max(clearMirrorLead, sides / 2)) return std::nullopt;
  return layoutOfRpgXp(*grid);
}

KnownLayout layoutOfRpgBattler(const Grid& grid) {
  constexpr std::array motions{"walk",  "wait",  "chant", "guard",  "damage",  "evade", "thrust",   "swing", "missile",
                               "skill", "spell", "item",  "escape", "victory", "dying", "abnormal", "sleep", "dead"};
  KnownLayout layout{"RPG Maker battler", "RPG", grid};
  for (int i = 0; i < std::ssize(motions); ++i) {
    const int column = i / 6 * 3;
    const bool once = i >= 4 && i < 12;
    const PlayOrder order = once ? PlayOrder::Forward : PlayOrder::PingPong;
    layout.actions.push_back({motions[i], i % 6, {column, column + 1, column + 2}, {}, once, order, rpgFrameTime});
  }
  return layout;
}

std::optional<KnownLayout> rpgBattler(const Bitmap& pixels) {
  const auto grid = pixels.size() == Size{576, 384} ? cleanGridOf(pixels, {9, 6}) : std::nullopt;
  if (!grid || inkedBlocks(pixels, *grid, {9, 6}).empty() || !comesInThrees(pixels, *grid)) return std::nullopt;
  return layoutOfRpgBattler(*grid);
}

}  // namespace

std::optional<KnownLayout> rpgMakerLayoutOfGrid(const Bitmap& pixels, const Grid& grid) {
  const Size cells{grid.columns(pixels.size()), grid.rows(pixels.size())};
  if (!hasInk(pixels, pixels.bounds())) return std::nullopt;
  if (cells == Size{4, 4}) return layoutOfRpgXp(grid);
  if (cells == Size{9, 6}) return layoutOfRpgBattler(grid);
  if (cells != Size{3, 4} && cells != Size{12, 8}) return std::nullopt;
  std::vector<Rect> blocks;
  for (int y = 0; y < cells.h; y += 4) {
    for (int x = 0; x < cells.w; x += 3) {
      if (hasInk(pixels, united(grid.rect(x, y), grid.rect(x + 2, y + 3)))) blocks.push_back({x, y, 3, 4});
    }
  }
  if (blocks.empty()) return std::nullopt;
  return layoutOfRpgCharacters(grid, blocks, grid.cell == Size{24, 32});
}

std::optional<KnownLayout> recogniseRpgMaker(const Bitmap& pixels, const Path& file) {
  const std::string name = utf8(file.filename());
  const bool isNamedAsOne = name.starts_with('$') || name.starts_with("!$");
  if (auto layout = isNamedAsOne ? std::nullopt : rpgCharacters(pixels, {12, 8}, false)) return layout;
  if (auto layout = rpgCharacters(pixels, {3, 4}, isNamedAsOne)) return layout;
  if (auto layout = rpgXpCharacter(pixels)) return layout;
  return rpgBattler(pixels);
}

}  // namespace fb
