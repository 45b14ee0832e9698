// A sheet's background, as members of the sheet's JSON object.
#pragma once

#include "base/json/json_reader.hpp"
#include "base/json/json_values.hpp"
#include "image/background_colour.hpp"

namespace fb {

void putBackground(Json& json, const Background& background);
/// The result is not validated.
std::optional<Background> readBackground(const JsonReader& json);

}  // namespace fb
