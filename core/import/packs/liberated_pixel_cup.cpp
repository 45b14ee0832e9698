// The universal sheet of the Liberated Pixel Cup, and its files of one action each.
#include <fmt/format.h>

#include <numeric>

#include "base/text.hpp"
#include "import/packs/cell_comparison.hpp"
#include "import/packs/layout_families.hpp"

namespace fb {
namespace {

constexpr int lpcSide = 64, lpcColumns = 13, lpcClassicRows = 21, lpcExtendedRows = 54;
constexpr Grid lpcGrid{{lpcSide, lpcSide}};

struct LpcAction {
  std::string_view name;
  int row = 0, rows = 0, columns = 0;
  bool once = false;
  int milliseconds = 100;
};

constexpr std::array<LpcAction, 15> lpcActions{{{"spellcast", 0, 4, 7, true},
                                                {"thrust", 4, 4, 8, true},
                                                {"walk", 8, 4, 9},
                                                {"slash", 12, 4, 6, true},
                                                {"shoot", 16, 4, 13, true},
                                                {"hurt", 20, 1, 6, true},
                                                {"climb", 21, 1, 6},
                                                {"idle", 22, 4, 2, false, 400},
                                                {"jump", 26, 4, 5, true},
                                                {"sit", 30, 4, 3, false, 600},
                                                {"emote", 34, 4, 3, false, 600},
                                                {"run", 38, 4, 8},
                                                {"combat_idle", 42, 4, 2, false, 400},
                                                {"backslash", 46, 4, 13, true},
                                                {"halfslash", 50, 4, 7, true}}};

/// The number of columns up to the last that has ink in these rows.
int inkedLpcColumns(const Bitmap& pixels, int row, int rows) {
  const Rect ink = inkBounds(pixels, {0, row * lpcSide, pixels.width(), rows * lpcSide});
  return (ink.x + ink.w + lpcSide - 1) / lpcSide;
}

LayoutAction actionOfLpc(const LpcAction& action, int row, int columns) {
  LayoutAction made{std::string(action.name), row, std::vector<int>(columns)};
  std::iota(made.columns.begin(), made.columns.end(), 0);
  if (action.name == "walk" && columns > 1) made.columns.erase(made.columns.begin());  // The figure stands in it.
  if (action.name == "jump" && columns == action.columns) made.columns.push_back(1);   // It lands as it crouched.
  if (action.rows > 1) made.facings = {Facing::Up, Facing::Left, Facing::Down, Facing::Right};
  made.once = action.once;
  made.frameTime = std::chrono::milliseconds(action.milliseconds);
  return made;
}

KnownLayout emptyLpcLayout() { return {"Liberated Pixel Cup", "LPC", lpcGrid}; }

std::optional<KnownLayout> universalLpcSheet(const Bitmap& pixels) {
  const int rows = pixels.height() / lpcSide;
  KnownLayout layout = emptyLpcLayout();
  int full = 0, knownRows = 0;
  for (const LpcAction& action : lpcActions) {
    if (action.row + action.rows > rows) break;
    const int columns = inkedLpcColumns(pixels, action.row, action.rows);
    if (columns > action.columns && action.row < lpcClassicRows) return std::nullopt;
    // Large weapons have their frames below a sheet of either length.
    if (columns > action.columns) break;
    knownRows = action.row + action.rows;
    full += columns == action.columns ? 1 : 0;
    if (columns > 0) layout.actions.push_back(actionOfLpc(action, action.row, columns));
  }
  const bool hasUsualSize =
      pixels.width() == lpcColumns * lpcSide && (rows == lpcClassicRows || rows == lpcExtendedRows);
  if (full < (hasUsualSize ? 1 : 3)) return std::nullopt;
  const auto walk = std::ranges::find(layout.actions, "walk", &LayoutAction::name);
  if (walk != layout.actions.end() && std::ranges::count(layout.actions, "idle", &LayoutAction::name) == 0)
    layout.actions.insert(layout.actions.begin(), {"idle", walk->row, {0}, walk->facings});
  if (inkedLpcColumns(pixels, knownRows, rows - knownRows) > 0)
    layout.note = fmt::format("the drawings below row {} are not part of that layout, and get no clip", knownRows);
  return layout;
}

/// The file is named after its action, or else its folder is. Of `slash` and `backslash`, the longer wins.
const LpcAction* lpcActionInName(const Path& file) {
  for (const Path& part : {file.stem(), file.parent_path().filename()}) {
    const std::string name = lowerAscii(utf8(part));
    const LpcAction* found = nullptr;
    for (const LpcAction& action : lpcActions) {
      if (name.contains(action.name) && (found == nullptr || action.name.size() > found->name.size())) found = &action;
    }
    if (found != nullptr) return found;
  }
  return nullptr;
}

std::optional<KnownLayout> lpcFileOfOneAction(const Bitmap& pixels, const Path& file) {
  const LpcAction& walk = lpcActions[2];
  const LpcAction* named = lpcActionInName(file);
  const LpcAction& action = named != nullptr ? *named : walk;
  const int columns = inkedLpcColumns(pixels, 0, 4);
  const bool fits = columns == action.columns || (action.name == "halfslash" && columns == action.columns - 1);
  // Other packs have files of these names and sizes too, with their directions in another order.
  const bool hasSides = columns > 0 && mirrorLeadOfRows(pixels, lpcGrid, {0, 0, columns, 4}, 1, 3) > 0.1;
  KnownLayout layout = emptyLpcLayout();
  layout.isOneAction = true;
  if (action.rows == 4 && fits && (hasSides || named == &walk)) {
    layout.actions = {actionOfLpc(action, 0, columns)};
  } else if (hasSides && pixels.width() == lpcColumns * lpcSide) {
    // The generator gives every action a file as wide as the whole sheet, also those that the sheet does not have.
    const std::string name = validUtf8(utf8(file.stem()));
    layout.actions = {actionOfLpc({.name = name, .rows = 4, .once = action.once}, 0, columns)};
  } else {
    return std::nullopt;
  }
  return layout;
}

}  // namespace

std::optional<KnownLayout> recogniseLiberatedPixelCup(const Bitmap& pixels, const Path& file) {
  if (pixels.width() % lpcSide != 0 || pixels.height() % lpcSide != 0) return std::nullopt;
  const Size cells{pixels.width() / lpcSide, pixels.height() / lpcSide};
  std::optional<KnownLayout> layout;
  if (cells.h == 4 && cells.w <= lpcColumns) layout = lpcFileOfOneAction(pixels, file);
  if (cells.h >= lpcClassicRows - 1 && cells.w >= lpcColumns && cells.w <= 2 * lpcColumns)
    layout = universalLpcSheet(pixels);
  return layout && flowOverCuts(pixels, lpcGrid) < 0.5 ? layout : std::nullopt;
}

}  // namespace fb
