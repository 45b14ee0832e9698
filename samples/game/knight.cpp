#include "knight.hpp"

namespace game {
namespace {

constexpr float walkSpeed = 70, leftPost = 80, rightPost = 260;

}  // namespace

void tick(Knight& knight) {
  const bool walks = knight.animation.stateName() != "attack";
  if (walks) knight.x += knight.direction * walkSpeed / ticksInSecond;
  knight.animation.set("speed", walkSpeed);
  if (walks) knight.animation.face(knight.direction, 0);
  if (knight.direction > 0 ? knight.x > rightPost : knight.x < leftPost) {
    knight.animation.fire("attack");
    knight.direction = -knight.direction;
  }
  knight.animation.advance(1.0 / ticksInSecond, [&](const flipbook::Event& event) {
    if (event.kind == flipbook::Event::Kind::Move) knight.x += static_cast<float>(event.move.x) * scale;
    if (event.name == "strike" && event.value != nullptr) knight.damageDealt += event.value->number;
  });
}

void changeGear(Knight& knight, std::string_view layer) {
  for (const flipbook::Layer& each : knight.descriptor->layers) {
    if (each.name != layer) continue;
    const auto isWorn = [&](const flipbook::Part& part) { return part.name == knight.outfit.worn(layer); };
    const auto worn = std::find_if(each.parts.begin(), each.parts.end(), isWorn);
    const auto next = worn == each.parts.end() ? each.parts.begin() : worn + 1;
    knight.outfit.wear(layer, next == each.parts.end() ? "" : next->name.c_str());
  }
}

void drawKnight(SDL_Renderer* renderer, const Knight& knight, const std::vector<Texture>& textures) {
  drawList(renderer, knight.outfit.drawList(knight.animation.player()), {knight.x, knight.y}, textures);
}

}  // namespace game
