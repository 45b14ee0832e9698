// What shows behind the art, in the sheet and in the preview.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

void drawBackdrop(RectF area, Backdrop backdrop);
void backdropChoice(Ui& ui, float width);

}  // namespace fb
