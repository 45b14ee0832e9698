#include "storage/part_cells_file.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/json/json_values.hpp"
#include "base/text.hpp"
#include "image/image_file.hpp"
#include "storage/drawings_file.hpp"

namespace fb {
namespace {

using PartPrints = std::map<CellKey, PartPrint>;

/// Cells that follow each other in a row share an entry, as a part may have hundreds.
void putPartPrints(Json& json, const PartPrints& prints) {
  std::optional<CellKey> last;
  for (const auto& [key, print] : prints) {
    const std::string text = fmt::format("{:06x}{:06x}", print.colours, print.shape);
    if (last && last->row == key.row && last->column + 1 == key.column) {
      json["drawings"].back()["hashes"].get_ref<std::string&>() += ' ' + text;
    } else {
      Json run = Json::object();
      putCellKey(run, key);
      run["hashes"] = text;
      json["drawings"].push_back(std::move(run));
    }
    last = key;
  }
}

PartPrints readPartPrintRun(const JsonReader& json) {
  PartPrints prints;
  CellKey key = readCellKey(json);
  const std::string hashes = json["hashes"].text();
  for (const std::string_view text : split(hashes, ' ')) {
    std::uint64_t both = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 12 || std::from_chars(text.data(), text.data() + text.size(), both, 16).ptr != end ||
        key.column > highestId) {
      json["hashes"].refuse("must be 12 hexadecimal digits for each cell");
      break;
    }
    prints[key] = {static_cast<std::uint32_t>(both >> 24U), static_cast<std::uint32_t>(both & 0xFFFFFFU)};
    ++key.column;
  }
  return prints;
}

std::pair<CellKey, std::optional<Point>> readMovedPartCell(const JsonReader& json) {
  if (!json["at"]) return {readCellKey(json), std::nullopt};
  const Point at = json["at"].point();
  if (!contains(Rect{0, 0, longestImageSide, longestImageSide}, at)) json["at"].refuse("lies outside any image");
  return {readCellKey(json), at};
}

}  // namespace

Json writePartCells(const PartCells& cells) {
  Json json = Json::object();
  if (cells.grid) json["grid"] = writeGrid(*cells.grid);
  for (const auto& [key, at] : cells.moved) {
    Json entry = Json::object();
    putCellKey(entry, key);
    if (at) entry["at"] = toJson(*at);
    json["moved"].push_back(std::move(entry));
  }
  putPartPrints(json, cells.prints);
  return json;
}

PartCells readPartCells(const JsonReader& json) {
  PartCells cells;
  if (json["grid"]) cells.grid = readGrid(json["grid"]);
  for (const auto& entry : json["moved"].list(readMovedPartCell)) cells.moved.insert(entry);
  for (PartPrints& run : json["drawings"].list(readPartPrintRun)) cells.prints.merge(run);
  return cells;
}

}  // namespace fb
