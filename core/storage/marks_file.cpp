#include "storage/marks_file.hpp"

#include <functional>

#include "base/json/json_values.hpp"

namespace fb {
namespace {

Json writePoint(const FramePoint& point) {
  Json json{{"name", point.name}, {"at", toJson(point.at)}};
  if (point.angle != 0) json["angle"] = toJson(point.angle);
  if (point.behind) json["behind"] = true;
  return json;
}

FramePoint readPoint(const JsonReader& json) {
  const double angle = json["angle"] ? std::clamp(json["angle"].number(), -1e9, 1e9) : 0;
  return {json["name"].text(), json["at"].pointF(), static_cast<float>(angle), json["behind"].flag()};
}

std::vector<flipbook::Value> readValues(const JsonReader& json) {
  std::vector<flipbook::Value> values;
  if (!json) return values;
  json.eachField([&](const std::string& name, const JsonReader& value) {
    values.push_back(value.isText() ? flipbook::Value{.name = name, .text = value.text(), .isText = true}
                                    : flipbook::Value{.name = name, .number = value.number()});
  });
  return values;
}

}  // namespace

void putMarks(Json& json, const Frame& frame) {
  if (!frame.events.empty()) json["events"] = frame.events;
  if (!frame.spans.empty()) json["spans"] = frame.spans;
  if (!frame.boxes.empty()) json["boxes"] = jsonList(frame.boxes, boxJson);
  if (!frame.points.empty()) json["points"] = jsonList(frame.points, writePoint);
  if (!frame.values.empty()) json["values"] = valuesJson(frame.values);
}

void readMarks(const JsonReader& json, Frame& frame) {
  frame.events = json["events"].list(std::mem_fn(&JsonReader::text));
  frame.spans = json["spans"].list(std::mem_fn(&JsonReader::text));
  frame.boxes =
      json["boxes"].list([](const JsonReader& box) { return flipbook::Box{box["name"].text(), box["rect"].rectF()}; });
  frame.points = json["points"].list(readPoint);
  frame.values = readValues(json["values"]);
}

}  // namespace fb
