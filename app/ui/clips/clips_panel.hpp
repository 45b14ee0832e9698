#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The list of the project's clips.
std::unique_ptr<Panel> makeClipsPanel();

}  // namespace fb
