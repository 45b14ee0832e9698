// The `scene` of a project file. It leaves out what is the default.
#pragma once

#include "json_reader.hpp"
#include "scene.hpp"

namespace fb {

Json writeScene(const Scene& scene);
Scene readScene(const JsonReader& json);

}  // namespace fb
