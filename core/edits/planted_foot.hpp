// Root motion that comes from the pixels.
#pragma once

#include "model/sheet_pixels.hpp"

namespace fb {

struct ProposedTravel {
  std::vector<float> moves;  ///< For each frame, how far the character goes to the right, as the clip is shown.
  /// The steps in which no foot could be followed, as in the air or where the feet change. They keep the usual speed.
  int estimated = 0;
};

/// Finds the moves that keep the foot on the ground from sliding. The error says why no foot could be followed.
Result<ProposedTravel> proposeTravel(const Project& project, const SheetPixels& pixels, ClipId clip);

}  // namespace fb
