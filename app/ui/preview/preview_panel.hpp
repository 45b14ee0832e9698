#pragma once

#include <memory>

#include "ui/panel/ui.hpp"

namespace fb {

/// The selected clip, playing, with its pivot, boxes and points.
std::unique_ptr<Panel> makePreviewPanel();

}  // namespace fb
