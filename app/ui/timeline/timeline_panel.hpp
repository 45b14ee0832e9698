#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The selected clip's frames along a ruler, with a lane for each box, point and event.
std::unique_ptr<Panel> makeTimelinePanel();

}  // namespace fb
