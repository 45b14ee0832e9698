// The small lists of the project file: skins, attachments, dismissed warnings and exports.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/project.hpp"

namespace fb {

/// `owner` is a skin or a part.
void putSwaps(Json& owner, const std::vector<Skin::Swap>& swaps);
std::vector<Skin::Swap> readSwaps(const JsonReader& owner);

void putExtras(Json& json, const Project& project, const Path& folder);
void readExtras(const JsonReader& json, Project& project, const Path& folder);

}  // namespace fb
