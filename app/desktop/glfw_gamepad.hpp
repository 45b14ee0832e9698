#pragma once

#include "editor/playground/controls.hpp"

namespace fb {

/// Reads the first gamepad that is plugged in. With none, nothing is pressed.
Gamepad readGamepad();

}  // namespace fb
