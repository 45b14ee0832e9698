// The last step of clearing a background: the faint ink that compression has left round the drawings.
#pragma once

#include "image/pixel_verdicts.hpp"

namespace fb {

/// Clears the faint ink that borders on cleared pixels, and the small specks of it that are then left alone.
void clearHalosAndSpecks(PixelVerdicts& verdicts, int tolerance);

}  // namespace fb
