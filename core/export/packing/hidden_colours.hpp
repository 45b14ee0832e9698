// A smooth filter mixes the colour of clear pixels into the ink next to them, so black ones draw a dark edge.
#pragma once

#include "image/bitmap.hpp"

namespace fb {

/// Gives each clear pixel that touches ink the colour of that ink. The others repeat a colour from nearby, which
/// compresses well and keeps black out of mipmaps. No alpha changes, and no pixel that shows.
void spreadEdgeColours(Bitmap& bitmap);
/// Does the same to a copy.
Bitmap withEdgeColours(const Bitmap& bitmap);

}  // namespace fb
