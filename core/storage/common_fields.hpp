// The fields that sheets, clips and frames spell alike.
#pragma once

#include <fmt/format.h>

#include "base/json/json_reader.hpp"
#include "base/json/json_values.hpp"
#include "model/ids.hpp"

namespace fb {

template <class Id>
Id readId(const JsonReader& json) {
  const int id = json.integer();
  if (id >= 1 && id <= highestId) return static_cast<Id>(id);
  json.refuse(fmt::format("must be from 1 to {}", highestId));
  return Id::None;
}

inline void putPivot(Json& json, std::optional<PointF> pivot) {
  if (pivot) json["pivot"] = toJson(*pivot);
}

inline std::optional<PointF> readPivot(const JsonReader& json) {
  return json["pivot"] ? std::optional(json["pivot"].pointF()) : std::nullopt;
}

}  // namespace fb
