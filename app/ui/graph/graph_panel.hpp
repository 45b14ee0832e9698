#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The states and the transitions between them.
std::unique_ptr<Panel> makeGraphPanel();

}  // namespace fb
