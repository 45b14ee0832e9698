// What the top-down scene's chaser shows. She has a playhead, but no states.
#pragma once

#include <flipbook/flipbook.hpp>

#include "bake/bake.hpp"
#include "editor/playground/scenes.hpp"

namespace fb {

/// Of length 1.
PointF facingVector(Facing facing);

using ChaserClips = std::vector<flipbook::State::Side>;
/// The scene's chaser clip, or all of its set. Empty if she has nothing to show.
ChaserClips chaserClips(const Project& project, const Baked& baked);
/// Turns her toward her heading, keeping the phase, and plays on. A single clip is mirrored to face left.
void animateChaser(flipbook::Player& player, const ChaserClips& clips, const Body& body, Flicks step);

}  // namespace fb
