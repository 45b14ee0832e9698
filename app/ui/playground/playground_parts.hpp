// The parts of the playground's panel.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// Draws the background of the scene.
void drawScenery(SceneKind kind, const Camera& camera, RectF view);
/// Draws the menu of scenes, and a button that opens the scene's settings.
void sceneControls(Ui& ui);
/// Draws the recorded states, with the buttons that pause and step.
void drawRecordingStrip(Ui& ui, RectF area);
/// Says why the character is not in the selected state, or else why it is in its own.
void drawExplanation(Ui& ui, RectF area);
/// Draws which key does what, and cuts the lines that it needs off the bottom of `area`.
void drawKeyLegend(Ui& ui, RectF& area);

}  // namespace fb
