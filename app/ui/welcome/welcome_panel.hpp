#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// What shows while no project is open.
std::unique_ptr<Panel> makeWelcomePanel();

}  // namespace fb
