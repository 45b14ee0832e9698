#include "storage/drawings_file.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/json/json_values.hpp"
#include "image/fingerprinting.hpp"
#include "image/image_file.hpp"

namespace fb {
namespace {

std::uint64_t readHash(const JsonReader& json) {
  if (!json) return 0;
  const std::string text = json.text();
  const char* end = text.data() + text.size();
  std::uint64_t hash = 0;
  if (text.size() != 16 || std::from_chars(text.data(), end, hash, 16).ptr != end) {
    json.refuse("must be 16 hexadecimal digits");
  }
  return hash;
}

Rect readInk(const JsonReader& json, Size cell) {
  const std::vector<int> ink = json.list(std::mem_fn(&JsonReader::integer));
  if (ink.size() == 4 && std::ranges::min(ink) >= 0 && ink[0] <= cell.w - ink[2] && ink[1] <= cell.h - ink[3]) {
    return {ink[0], ink[1], ink[2], ink[3]};
  }
  json.refuse("must be a rectangle in the cell: x, y, width and height");
  return {};
}

void putFingerprint(Json& json, const Fingerprint& print) {
  if (!print.isBlank()) json["hash"] = fmt::format("{:016x}", print.hash);
  if (print.outline != 0) json["outline"] = fmt::format("{:016x}", print.outline);
  if (print.isUsed()) json["size"] = toJson(print.cell);
  if (print.thumbnail.empty()) return;
  json["ink"] = toJson(print.ink);
  json["look"] = thumbnailToText(print.thumbnail);
}

Fingerprint readFingerprint(const JsonReader& json) {
  Fingerprint print{.hash = readHash(json["hash"])};
  if (!json["size"]) return print;
  print.outline = readHash(json["outline"]);
  print.cell = json["size"].size();
  if (std::min(print.cell.w, print.cell.h) < 1 || std::max(print.cell.w, print.cell.h) > longestImageSide) {
    json["size"].refuse(fmt::format("must be from 1 to {} pixels", longestImageSide));
    return {};
  }
  if (print.isBlank()) return print;
  print.ink = readInk(json["ink"], print.cell);
  auto thumbnail = thumbnailFromText(json["look"].text(), thumbnailSize(print.ink));
  if (thumbnail) {
    print.thumbnail = std::move(*thumbnail);
  } else {
    json["look"].refuse("is damaged: delete its line");
  }
  return print;
}

}  // namespace

Json writeGrid(const Grid& grid) {
  Json json{{"cell", toJson(grid.cell)}};
  if (grid.offset != Point{}) json["offset"] = toJson(grid.offset);
  if (grid.spacing != Point{}) json["spacing"] = toJson(grid.spacing);
  return json;
}

Grid readGrid(const JsonReader& json) {
  Grid grid{.cell = json["cell"].size()};
  if (json["offset"]) grid.offset = json["offset"].point();
  if (json["spacing"]) grid.spacing = json["spacing"].point();
  return grid;
}

void putCellKey(Json& json, CellKey key) {
  if (key.row >= 0) {
    json["cell"] = toJson(Point{key.column, key.row});
  } else {
    json[key.row == CellKey::freeRow ? "free" : "lost"] = key.column;
  }
}

CellKey readCellKey(const JsonReader& json) {
  if (json["free"]) return freeKey(json["free"].integer());
  if (json["lost"]) return {CellKey::lostRow, json["lost"].integer()};
  const Point cell = json["cell"].point();
  if (cell.y < 0) json["cell"].refuse("cannot be negative");
  return {.row = cell.y, .column = cell.x};
}

void putDrawings(Json& sheet, const Drawings& drawings) {
  for (const auto& [key, print] : drawings) {
    Json line = Json::object();
    if (key != wholeSheet) putCellKey(line, key);
    putFingerprint(line, print);
    sheet["drawings"].push_back(std::move(line));
  }
}

Drawings readDrawings(const JsonReader& sheet) {
  const auto lines = sheet["drawings"].list([](const JsonReader& line) {
    return std::pair(line["cell"] || line["free"] || line["lost"] ? readCellKey(line) : wholeSheet,
                     readFingerprint(line));
  });
  return {lines.begin(), lines.end()};
}

}  // namespace fb
