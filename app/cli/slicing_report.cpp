#include "cli/slicing_report.hpp"

#include <fmt/format.h>

#include "base/colour.hpp"
#include "base/json/json_values.hpp"
#include "base/text.hpp"
#include "model/sheet_pixels.hpp"
#include "storage/background_json.hpp"

namespace fb {
namespace {

/// Writes ascending numbers as the ranges of a clip spec: `0-3,5`.
std::string asRanges(const std::vector<int>& numbers) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    text += fmt::format("{}{}", first > 0 ? "," : "", numbers[first]);
    if (last > first) text += fmt::format("-{}", numbers[last]);
  }
  return text;
}

std::string gridSummary(const Sheet& sheet, const std::vector<CellKey>& cells) {
  const Grid& grid = *sheet.grid;
  std::string text =
      fmt::format("{} and {} of {}x{}, offset {},{}, spacing {},{}\n", counted(grid.columns(sheet.size), "column"),
                  counted(grid.rows(sheet.size), "row"), grid.cell.w, grid.cell.h, grid.offset.x, grid.offset.y,
                  grid.spacing.x, grid.spacing.y);
  text += fmt::format("{}, {} not empty\n", counted(cellCount(sheet), "cell"), cells.size());
  std::map<int, std::vector<int>> rows;
  for (const CellKey key : cells) rows[key.row].push_back(*cellNumber(sheet, key));
  for (const auto& [row, numbers] : rows) text += fmt::format("  row {}: {}\n", row + 1, asRanges(numbers));
  return text;
}

std::string backgroundSummary(const Background& background) {
  return (background.colours.empty() ? ", cleared of " : ", key colour ") + describeBackground(background);
}

std::string islandSummary(const Sheet& sheet) {
  std::string text = counted(sheet.freeCells.size(), "free cell") + '\n';
  int number = 0;
  for (const FreeCell& cell : sheet.freeCells) {
    text += fmt::format("  {}: {}x{} at {},{}\n", number++, cell.rect.w, cell.rect.h, cell.rect.x, cell.rect.y);
  }
  return text;
}

std::string setAsideSummary(const Sheet& sheet) {
  std::string text;
  for (const Rect rect : sheet.setAside)
    text += fmt::format("set aside: {}x{} at {},{}\n", rect.w, rect.h, rect.x, rect.y);
  return text;
}

}  // namespace

std::string slicingJson(const Sheet& sheet, const Bitmap& pixels) {
  Json json{{"kind", sheet.grid ? "grid" : "free"}};
  if (sheet.grid) {
    json["cell"] = toJson(sheet.grid->cell);
    json["offset"] = toJson(sheet.grid->offset);
    json["spacing"] = toJson(sheet.grid->spacing);
    json["columns"] = sheet.grid->columns(sheet.size);
    json["rows"] = sheet.grid->rows(sheet.size);
  }
  if (sheet.background) putBackground(json, *sheet.background);
  json["rects"] = jsonList(inkedCells(sheet, pixels), [&](CellKey key) { return toJson(*cellRect(sheet, key)); });
  if (!sheet.setAside.empty()) json["setAside"] = jsonList(sheet.setAside, [](Rect rect) { return toJson(rect); });
  return jsonLine(json) + '\n';
}

std::string slicingSummary(const Sheet& sheet, const Bitmap& pixels) {
  return fmt::format(
      "{}x{} pixels{}\n{}{}", sheet.size.w, sheet.size.h, sheet.background ? backgroundSummary(*sheet.background) : "",
      sheet.grid ? gridSummary(sheet, inkedCells(sheet, pixels)) : islandSummary(sheet), setAsideSummary(sheet));
}

std::string slicingFlags(const std::optional<Grid>& grid) {
  if (!grid) return "--islands";
  std::string flags = fmt::format("--cell {}x{}", grid->cell.w, grid->cell.h);
  if (grid->offset != Point{}) flags += fmt::format(" --offset {},{}", grid->offset.x, grid->offset.y);
  if (grid->spacing != Point{}) flags += fmt::format(" --spacing {},{}", grid->spacing.x, grid->spacing.y);
  return flags;
}

}  // namespace fb
