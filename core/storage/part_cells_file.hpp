// What the project file remembers of a part's image.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/layer.hpp"

namespace fb {

Json writePartCells(const PartCells& cells);
PartCells readPartCells(const JsonReader& json);

}  // namespace fb
