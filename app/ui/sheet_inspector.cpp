#include <fmt/format.h>

#include "inspectors.hpp"
#include "sheet_actions.hpp"

namespace fb {
namespace {

std::optional<Grid> gridFields(const Grid& grid, Size image) {
  std::optional<Grid> changed;
  const auto change = [&]() -> Grid& { return changed.emplace(grid); };
  if (const auto cell = pairProperty("Cell", "W", "H", toFloat(grid.cell), 1)) {
    change().cell = {rounded(*cell).x, rounded(*cell).y};
  }
  property("Columns");
  if (const auto columns = numberField({.id = "columns", .least = 1, .most = 65536}, grid.columns(image))) {
    changed = withColumns(grid, image, static_cast<int>(*columns));
  }
  property("Rows");
  if (const auto rows = numberField({.id = "rows", .least = 1, .most = 65536}, grid.rows(image))) {
    changed = withRows(grid, image, static_cast<int>(*rows));
  }
  if (const auto offset = pairProperty("Offset", "X", "Y", toFloat(grid.offset), 0)) change().offset = rounded(*offset);
  if (const auto gap = pairProperty("Spacing", "X", "Y", toFloat(grid.spacing), 0)) change().spacing = rounded(*gap);
  return changed;
}

void noteLeftover(const Grid& grid, Size image) {
  const Size left = grid.leftover(image);
  std::vector<std::string> sides;
  if (left.w > 0) sides.push_back(fmt::format("{} px on the right", left.w));
  if (left.h > 0) sides.push_back(fmt::format("{} px at the bottom", left.h));
  if (grid.columns(image) * grid.rows(image) == 0)
    paragraph("No cell fits in the image.", colour::warning);
  else if (!sides.empty())
    paragraph(fmt::format("Left over: {}.", fmt::join(sides, " and ")), colour::warning);
}

}  // namespace

void inspectSheet(Ui& ui, const Sheet& sheet) {
  property("Image");
  label(fmt::format("{} × {} px", sheet.size.w, sheet.size.h));
  tooltip(utf8(sheet.image));
  if (!sheet.grid) return;
  section("Grid");
  if (const auto grid = gridFields(*sheet.grid, sheet.size)) ui.gesture("Change grid", gridEdit(sheet.id, *grid));
  noteLeftover(*sheet.grid, sheet.size);
}

}  // namespace fb
