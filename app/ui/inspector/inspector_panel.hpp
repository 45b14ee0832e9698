#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The properties of what is selected, in the Animate workspace.
std::unique_ptr<Panel> makeInspectorPanel();

}  // namespace fb
