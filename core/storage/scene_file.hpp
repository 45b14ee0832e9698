// The `scene` of a project file. It leaves out what is the default.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/scene.hpp"

namespace fb {

Json writeScene(const Scene& scene);
Scene readScene(const JsonReader& json);

}  // namespace fb
