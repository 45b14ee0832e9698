#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The warnings of `check`.
std::unique_ptr<Panel> makeFindingsPanel();

}  // namespace fb
