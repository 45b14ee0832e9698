// Names for places on screen, so that tests and scripts can aim the pointer without knowing the layout.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace fb {

using Landmarks = std::map<std::string, RectF>;

/// Collects landmarks into `landmarks` from now on. With null, the usual case, they are dropped.
void recordLandmarks(Landmarks* landmarks);

/// Each landmark is named `kind/name`.
void addLandmark(std::string_view kind, std::string_view name, RectF rect);
void addLandmark(std::string_view kind, int number, RectF rect);
void addItemLandmark(std::string_view kind, std::string_view name);

}  // namespace fb
