#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The warnings of `check`.
std::unique_ptr<Panel> makeWarningsPanel();

}  // namespace fb
