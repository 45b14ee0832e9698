#include <fmt/format.h>

#include <utility>

#include "games/lines/code_text.hpp"
#include "games/lines/game_lines.hpp"

namespace fb {
namespace {

using ControlKind = CharacterFacts::Control::Kind;

std::string godotValueOf(const CharacterFacts::Control& control, bool isBody) {
  if (control.kind == ControlKind::Bool && control.key != 0)
    return fmt::format("Input.is_key_pressed(KEY_{})", control.key);
  if (control.kind == ControlKind::Bool && isBody && control.name == "onGround") return "is_on_floor()";
  if (control.kind == ControlKind::Bool && isBody && control.name == "hitWall") return "is_on_wall()";
  if (control.kind == ControlKind::Bool) return control.value != 0 ? "true" : "false";
  if (control.name == "speed") return isBody ? "absf(velocity.x)" : "velocity.length()";
  if (control.name == "vx") return "velocity.x";
  if (control.name == "vy") return "velocity.y";
  return fmt::format("{}", control.value);
}

/// Returns statements of `_ready`.
std::string godotSignals(const CharacterFacts& character) {
  std::string code;
  if (character.hasEvents)
    code += "\tsprite.event_fired.connect(func(event: String, _value: Variant) -> void: print(event))\n";
  if (character.hasRootMotion)
    code += "\tsprite.moved.connect(func(by: Vector2) -> void: position += by * sprite.scale)\n";
  return code;
}

/// Returns the statements that tell the sprite of `velocity`, and then the function for the keys. The parameters that
/// the playground feeds get the same values here, so the same transitions hold.
std::string godotControls(const CharacterFacts& character, bool isBody) {
  std::string code = fmt::format("\tsprite.face({})\n", isBody ? "Vector2(velocity.x, 0)" : "velocity");
  if (!character.hasMachine)
    code = fmt::format("\tif velocity.x != 0:\n\t\tsprite.flip_h = velocity.x {} 0\n", character.facesLeft ? '>' : '<');
  std::string presses;
  for (const CharacterFacts::Control& control : character.controls) {
    const std::string name = stringLiteral(control.name);
    if (control.kind == ControlKind::Number || control.kind == ControlKind::Bool) {
      code += fmt::format("\tsprite.set_parameter({}, {})\n", name, godotValueOf(control, isBody));
    } else {
      presses += fmt::format("\t\t\tKEY_{}: sprite.{}({})\n", control.key,
                             control.kind == ControlKind::Clip ? "play" : "fire", name);
    }
  }
  if (presses.empty()) return code;
  return code +
         "\nfunc _unhandled_key_input(event: InputEvent) -> void:\n"
         "\tif event.is_pressed() and not event.is_echo():\n"
         "\t\tmatch (event as InputEventKey).keycode:\n" +
         presses;
}

/// `speed` is an expression.
std::string godotWalking(const CharacterFacts& character, std::string_view speed) {
  const char* direction = character.walksInFourDirections
                              ? R"gd(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))gd"
                              : R"gd(Vector2(Input.get_axis("ui_left", "ui_right"), 0))gd";
  return fmt::format(
      "func _process(delta: float) -> void:\n"
      "\tvar velocity := {} * {}\n"
      "\tposition += velocity * delta\n"
      "{}",
      direction, speed, godotControls(character, false));
}

std::string godotRunningAndJumping(const CharacterFacts& character) {
  return "func _physics_process(delta: float) -> void:\n"
         "\tvelocity.x = Input.get_axis(\"ui_left\", \"ui_right\") * SPEED * movement()\n"
         "\tvelocity.y += GRAVITY * delta\n"
         "\tvar wants_jump := Input.is_action_just_pressed(\"ui_accept\") or Input.is_action_just_pressed(\"ui_up\")\n"
         "\tif wants_jump and is_on_floor() and movement() > 0:\n"
         "\t\tvelocity.y = -JUMP_SPEED\n"
         "\tmove_and_slide()\n" +
         godotControls(character, true);
}

std::string godotConstants(const CharacterFacts& character) {
  std::string code = fmt::format("const SPEED := {:.1f}\n", character.walkingSpeed);
  if (character.jumps)
    code +=
        fmt::format("const JUMP_SPEED := {:.1f}\nconst GRAVITY := {:.1f}\n", character.jumpSpeed, character.gravity);
  code += "## The share of its speed that it has in these states.\nconst MOVEMENT := {";
  for (const char* comma = ""; const auto& [state, movement] : character.slowStates)
    code += fmt::format("{}{}: {}", std::exchange(comma, ", "), stringLiteral(state), movement);
  return code + "}\n";
}

}  // namespace

GameLines godotLines(const CharacterFacts& character) {
  return {"GDScript", "For a scene of your own, give this script to a Node2D.",
          fmt::format("extends Node2D\n\n"
                      "var sprite := FlipbookSprite2D.new()\n\n"
                      "func _ready() -> void:\n"
                      "\tsprite.flipbook = load({})\n"
                      "{}"
                      "\tadd_child(sprite)\n\n"
                      "{}",
                      stringLiteral("res://" + character.path), godotSignals(character),
                      godotWalking(character, fmt::format("{}", character.walkingSpeed)))};
}

std::string godotSceneScript(const CharacterFacts& character) {
  const std::string signals = godotSignals(character);
  return fmt::format(
      "extends {}\n\n"
      "{}\n"
      "@onready var sprite: FlipbookSprite2D = $Sprite\n\n"
      "{}{}\n"
      "func movement() -> float:\n"
      "\treturn MOVEMENT.get(sprite.get_state(), 1.0)\n",
      character.jumps ? "CharacterBody2D" : "Node2D", godotConstants(character),
      signals.empty() ? "" : fmt::format("func _ready() -> void:\n{}\n", signals),
      character.jumps ? godotRunningAndJumping(character) : godotWalking(character, "SPEED * movement()"));
}

}  // namespace fb
