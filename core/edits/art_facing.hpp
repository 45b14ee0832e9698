// Art that is drawn facing left. A game expects a clip to look right, so such clips are simply mirrored.
#pragma once

#include "model/project.hpp"

namespace fb {

/// Sets `Project::facesLeft`, and turns round each clip that is meant to look right. Left as drawn are clips that are
/// named or set to look another way, those drawn beside a left twin, and held clips, which turn with their holder.
void setFacesLeft(Project& project, bool facesLeft);

/// Where the art faces left, this turns the clips that an edit has added, renamed, grouped or attached.
void keepArtFacing(Project& edited, const Project& before);

/// Whether the character looks left in the frame's cell, before any mirroring. `original` owns the frame.
bool looksLeftInCell(const Project& project, const Clip& original, const Frame& frame);

/// Whether the clip's cells look the way that the art faces, so that they look the other way in art that does.
bool isDrawnAsArtFaces(const Project& project, const Clip& clip);
/// A held clip is not: it turns with its holder.
bool isMeantToLookLeft(const Project& project, const Clip& clip);

}  // namespace fb
