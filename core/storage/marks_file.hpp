// A frame's boxes, points, events and values, as the project file and the clipboard spell them.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/clip.hpp"

namespace fb {

void putMarks(Json& json, const Frame& frame);
void readMarks(const JsonReader& json, Frame& frame);

}  // namespace fb
