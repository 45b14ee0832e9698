#include "base/json/json_values.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"

namespace fb {

Json toJson(float number) {
  if (!std::isfinite(number) || number == 0) return 0;
  return parseNumber<double>(fmt::format("{}", number)).value_or(0);
}

Json toJson(Flicks time) { return std::round(flipbook::toMilliseconds(time) * 1e6) / 1e6; }
Json toJson(Point point) { return {point.x, point.y}; }
Json toJson(Size size) { return {size.w, size.h}; }
Json toJson(Rect rect) { return {rect.x, rect.y, rect.w, rect.h}; }
Json toJson(PointF point) { return {toJson(point.x), toJson(point.y)}; }
Json toJson(RectF rect) { return {toJson(rect.x), toJson(rect.y), toJson(rect.w), toJson(rect.h)}; }

Json boxJson(const flipbook::Box& box) { return {{"name", box.name}, {"rect", toJson(box.rect)}}; }
Json namedPointJson(const flipbook::NamedPoint& point) { return {{"name", point.name}, {"at", toJson(point.at)}}; }

Json valuesJson(const std::vector<flipbook::Value>& values) {
  Json object = Json::object();
  for (const auto& [name, number, text, isText] : values) object[name] = isText ? Json(text) : Json(number);
  return object;
}

void putFlips(Json& object, bool flipX, bool flipY) {
  if (flipX) object["flipX"] = true;
  if (flipY) object["flipY"] = true;
}

void putPlayOrder(Json& object, int repeat, flipbook::Direction direction) {
  if (repeat != 0) object["repeat"] = repeat;
  if (direction != flipbook::Direction::Forward) object["direction"] = playOrderNames.at(std::to_underlying(direction));
}

}  // namespace fb
