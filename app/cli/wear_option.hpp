#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// Reads the values of `--wear`, each `LAYER=PART`. An empty PART takes the layer's part off.
Result<std::map<LayerId, PartId>> readWearOptions(const LayerStack& stack, std::span<const std::string> options);

}  // namespace fb
