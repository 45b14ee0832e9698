#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The properties of what is selected, in the States workspace.
std::unique_ptr<Panel> makeMachineInspectorPanel();

}  // namespace fb
