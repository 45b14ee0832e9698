#pragma once

#include "editor/playground/controls.hpp"

namespace fb {

/// The first gamepad that is plugged in; at rest if there is none.
Gamepad readGamepad();

}  // namespace fb
