// A clip's part of the project file.
#pragma once

#include "base/json/json_reader.hpp"
#include "base/shared.hpp"
#include "model/clip.hpp"

namespace fb {

Json writeClip(const Shared<Clip>& clip);
Clip readClip(const JsonReader& json);

}  // namespace fb
