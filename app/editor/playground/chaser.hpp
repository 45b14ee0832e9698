// Animates the top-down scene's chaser, which has a player but no machine.
#pragma once

#include <flipbook/flipbook.hpp>

#include "bake/bake.hpp"
#include "editor/playground/scenes.hpp"

namespace fb {

/// Returns the unit vector of a facing.
PointF facingVector(Facing facing);

using ChaserClips = std::vector<flipbook::State::Side>;
/// Returns the scene's chaser clip, or every clip of its direction set. Clips without frames are left out.
ChaserClips chaserClips(const Project& project, const Baked& baked);
/// Turns the chaser toward its heading, keeping the phase, and advances it. A single clip is mirrored to face left.
/// Returns its root motion in that step.
PointF animateChaser(flipbook::Player& player, const ChaserClips& clips, const Body& body, Flicks step);

}  // namespace fb
