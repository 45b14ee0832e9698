#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The image with its cells, and the tools that pick and slice them.
std::unique_ptr<Panel> makeSheetPanel();

}  // namespace fb
