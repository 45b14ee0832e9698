#include "storage/sheet_file.hpp"

#include "storage/background_json.hpp"
#include "storage/common_fields.hpp"
#include "storage/drawings_file.hpp"
#include "storage/source_file.hpp"
#include "storage/stored_path.hpp"

namespace fb {
namespace {

Json writeFreeCell(const FreeCell& cell, const Path& folder) {
  Json json{{"id", cell.id}};
  if (!cell.file.empty()) json["file"] = writeStoredPath(cell.file, folder);
  json["rect"] = toJson(cell.rect);
  putPivot(json, cell.pivot);
  return json;
}

Rect readSheetRect(const JsonReader& json) {
  const std::vector<int> rect = json.list([](const JsonReader& number) { return number.integer(); });
  if (rect.size() == 4) return {rect[0], rect[1], rect[2], rect[3]};
  json.refuse("must be four whole numbers: x, y, width and height");
  return {};
}

FreeCell readFreeCell(const JsonReader& json, const Path& folder) {
  FreeCell cell{.id = json["id"].integer(), .rect = readSheetRect(json["rect"])};
  cell.pivot = readPivot(json);
  if (json["file"]) cell.file = readStoredInput(json["file"], folder);
  return cell;
}

}  // namespace

Json writeSheet(const Sheet& sheet, const Path& folder) {
  Json json{{"id", sheet.id}};
  if (!isLooseFrames(sheet)) json["image"] = writeStoredPath(sheet.image, folder);
  json["size"] = toJson(sheet.size);
  if (sheet.background) putBackground(json, *sheet.background);
  if (sheet.grid) json["grid"] = writeGrid(*sheet.grid);
  putPivot(json, sheet.pivot);
  if (sheet.pivotFrom != PointF{}) json["pivotFrom"] = toJson(sheet.pivotFrom);
  if (!sheet.freeCells.empty()) {
    json["cells"] = jsonList(sheet.freeCells, [&](const FreeCell& cell) { return writeFreeCell(cell, folder); });
  }
  if (!sheet.setAside.empty()) json["setAside"] = jsonList(sheet.setAside, [](Rect rect) { return toJson(rect); });
  if (sheet.cutByHand) json["cutByHand"] = true;
  if (!sheet.newDrawings.empty())
    json["newDrawings"] = jsonList(sheet.newDrawings, [](Rect rect) { return toJson(rect); });
  if (!sheet.passedOver.empty())
    json["passedOver"] = jsonList(sheet.passedOver, [&](const Path& file) { return writeStoredPath(file, folder); });
  if (*sheet.source != SourceOutline{}) json["source"] = writeSourceOutline(*sheet.source, folder);
  if (sheet.recheck) json["recheck"] = true;
  putDrawings(json, *sheet.drawings);
  return json;
}

Shared<Sheet> readSheet(const JsonReader& json, const Path& folder) {
  Sheet sheet{.id = readId<SheetId>(json["id"])};
  if (json["image"] || !json["cells"]) sheet.image = readStoredInput(json["image"], folder);
  sheet.size = json["size"].size();
  sheet.background = readBackground(json);
  if (json["grid"]) sheet.grid = readGrid(json["grid"]);
  sheet.pivot = readPivot(json);
  if (json["pivotFrom"]) sheet.pivotFrom = json["pivotFrom"].pointF();
  sheet.freeCells = json["cells"].list([&](const JsonReader& cell) { return readFreeCell(cell, folder); });
  indexFreeCells(sheet);
  sheet.setAside = json["setAside"].list(readSheetRect);
  sheet.cutByHand = json["cutByHand"].flag();
  sheet.newDrawings = json["newDrawings"].list(readSheetRect);
  sheet.passedOver = json["passedOver"].list([&](const JsonReader& file) { return readStoredInput(file, folder); });
  if (json["source"]) sheet.source = readSourceOutline(json["source"], folder);
  sheet.recheck = json["recheck"].flag();
  sheet.drawings = readDrawings(json);
  return sheet;
}

}  // namespace fb
