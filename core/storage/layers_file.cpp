#include "storage/layers_file.hpp"

#include "base/json/json_values.hpp"
#include "storage/extras_file.hpp"
#include "storage/part_cells_file.hpp"
#include "storage/stored_path.hpp"

namespace fb {
namespace {

Json writePartArt(SheetId sheet, const PartArt& art, const Path& folder) {
  Json json{{"sheet", sheet}};
  if (!art.image.empty()) json["image"] = writeStoredPath(art.image, folder);
  if (!art.sourceLayer.empty()) json["layer"] = art.sourceLayer;
  if (*art.seen != PartCells{}) json["seen"] = writePartCells(*art.seen);
  return json;
}

std::pair<SheetId, PartArt> readPartArt(const JsonReader& json, const Path& folder) {
  PartArt art;
  if (json["image"]) art.image = readStoredInput(json["image"], folder);
  if (json["layer"]) art.sourceLayer = json["layer"].text();
  if (json["seen"]) art.seen = readPartCells(json["seen"]);
  return {static_cast<SheetId>(json["sheet"].integer()), std::move(art)};
}

Json writePart(const Part& part, const Path& folder) {
  Json json{{"id", part.id}, {"name", part.name}};
  if (part.showsSheets) json["showsSheets"] = true;
  for (const auto& [sheet, art] : part.art) json["art"].push_back(writePartArt(sheet, art, folder));
  putSwaps(json, part.swaps);
  return json;
}

Part readPart(const JsonReader& json, const Path& folder) {
  Part part{static_cast<PartId>(json["id"].integer()), json["name"].text(), json["showsSheets"].flag()};
  const auto art = json["art"].list([&](const JsonReader& each) { return readPartArt(each, folder); });
  part.art.insert(art.begin(), art.end());
  if (part.art.size() < art.size()) json["art"].refuse("names one sheet twice");
  part.swaps = readSwaps(json);
  return part;
}

Json writeLayer(const Layer& layer, const Path& folder) {
  Json json{{"id", layer.id}, {"name", layer.name}};
  if (layer.worn != PartId::None) json["worn"] = layer.worn;
  json["parts"] = jsonList(layer.parts, [&](const Part& part) { return writePart(part, folder); });
  return json;
}

Layer readLayer(const JsonReader& json, const Path& folder) {
  Layer layer{static_cast<LayerId>(json["id"].integer()), json["name"].text()};
  if (json["worn"]) layer.worn = static_cast<PartId>(json["worn"].integer());
  layer.parts = json["parts"].list([&](const JsonReader& part) { return readPart(part, folder); });
  return layer;
}

}  // namespace

void putLayers(Json& project, const LayerStack& stack, const Path& folder) {
  for (const Layer& layer : stack.layers) project["layers"].push_back(writeLayer(layer, folder));
  for (const auto& [facing, order] : stack.facingOrders) {
    project["facingOrders"].push_back({{"facing", facingNames[std::to_underlying(facing)]}, {"layerOrder", order}});
  }
}

LayerStack readLayers(const JsonReader& project, const Path& folder) {
  LayerStack stack{project["layers"].list([&](const JsonReader& layer) { return readLayer(layer, folder); })};
  const auto orders = project["facingOrders"].list([](const JsonReader& each) {
    return std::pair(static_cast<Facing>(each["facing"].choice(facingNames)), readLayerOrder(each));
  });
  stack.facingOrders.insert(orders.begin(), orders.end());
  if (stack.facingOrders.size() < orders.size()) project["facingOrders"].refuse("names one facing twice");
  return stack;
}

void putLayerOrder(Json& owner, const LayerOrder& order) {
  if (!order.empty()) owner["layerOrder"] = order;
}

LayerOrder readLayerOrder(const JsonReader& owner) {
  return owner["layerOrder"].list([](const JsonReader& id) { return static_cast<LayerId>(id.integer()); });
}

}  // namespace fb
