#include "storage/background_json.hpp"

namespace fb {

void putBackground(Json& json, const Background& background) {
  if (!background.colours.empty()) json["key"] = hexColour(background.colours.front());
  if (background.colours.size() > 1) json["moreKeys"] = jsonList(std::span(background.colours).subspan(1), hexColour);
  if (background.tolerance > 0) json["tolerance"] = background.tolerance;
  if (background.chequered) json["chequered"] = true;
  if (background.cleanEdges) json["cleanEdges"] = true;
  if (background.faintAlpha > 0) json["faintAlpha"] = background.faintAlpha;
}

std::optional<Background> readBackground(const JsonReader& json) {
  Background background(json["moreKeys"].list([](const JsonReader& key) { return key.colour(); }));
  if (json["key"] || !background.colours.empty())
    background.colours.insert(background.colours.begin(), json["key"].colour());
  if (json["tolerance"]) background.tolerance = json["tolerance"].integer();
  background.chequered = json["chequered"].flag();
  background.cleanEdges = json["cleanEdges"].flag();
  if (json["faintAlpha"]) background.faintAlpha = json["faintAlpha"].integer();
  return background == Background(std::vector<Rgba>()) ? std::nullopt : std::optional(background);
}

}  // namespace fb
