#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Takes a strip off the top of `area` to say whose states these are, if they are or were another project's.
void drawFollowBar(Ui& ui, RectF& area);

}  // namespace fb
