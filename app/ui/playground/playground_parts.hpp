// The parts of the playground's panel.
#pragma once

#include "ui/panel/ui.hpp"

namespace fb {

/// What lies behind the characters.
void drawScenery(SceneKind kind, const Camera& camera, RectF view);
/// The kind of scene, and a button that opens its settings.
void sceneControls(Ui& ui);
/// The recorded states, with the buttons that pause and step.
void drawRecordingStrip(Ui& ui, RectF area);
/// Which key does what. Takes as many lines as it needs off the bottom of `area`.
void drawKeyLegend(Ui& ui, RectF& area);

}  // namespace fb
