#include "editor/playground/scenes.hpp"

namespace fb {

const SceneRules& rulesOf(SceneKind kind) {
  if (kind == SceneKind::Platformer) return platformerRules;
  return kind == SceneKind::TopDown ? topDownRules : bouncingRules;
}

double parameterValue(const Body& body, std::string_view parameter) {
  if (parameter == "vx") return body.velocity.x;
  if (parameter == "vy") return body.velocity.y;
  if (parameter == "speed") return lengthOf(body.velocity);
  const bool holds = (parameter == "onGround" && body.onGround) || (parameter == "hitWall" && body.hitWall) ||
                     (parameter == "caught" && body.caught) || (parameter == "bored" && body.bored);
  return holds ? 1 : 0;
}

float characterScale(const Scene& scene, float cellHeight) {
  if (scene.scale > 0) return static_cast<float>(scene.scale);
  const float ratio = rulesOf(scene.kind).characterHeight / std::max(cellHeight, 1.0F);
  return ratio >= 1 ? std::round(ratio) : 1 / std::round(1 / ratio);
}

}  // namespace fb
