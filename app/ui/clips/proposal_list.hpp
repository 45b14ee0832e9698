#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// The offered clips, playing, with the buttons that take or decline them.
void drawProposal(Ui& ui, const Proposal& proposal, RectF area);

}  // namespace fb
