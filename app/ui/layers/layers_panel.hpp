#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The list of layers, with the parts of the chosen one below it.
std::unique_ptr<Panel> makeLayersPanel();

}  // namespace fb
