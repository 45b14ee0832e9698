// Layers, their parts and their orders in the project file.
#pragma once

#include "base/json/json_reader.hpp"
#include "model/layer.hpp"

namespace fb {

void putLayers(Json& project, const LayerStack& stack, const Path& folder);
LayerStack readLayers(const JsonReader& project, const Path& folder);

/// `owner` is a clip or a frame. An empty order is left out.
void putLayerOrder(Json& owner, const LayerOrder& order);
LayerOrder readLayerOrder(const JsonReader& owner);

}  // namespace fb
