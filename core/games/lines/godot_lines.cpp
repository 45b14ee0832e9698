#include <fmt/format.h>

#include "games/finding/game_files.hpp"
#include "games/lines/code_text.hpp"
#include "games/lines/game_lines.hpp"

namespace fb {
namespace {

using ControlKind = CharacterFacts::Control::Kind;

std::string godotValueOf(const CharacterFacts::Control& control) {
  if (control.kind == ControlKind::Bool && control.key != 0)
    return fmt::format("Input.is_key_pressed(KEY_{})", control.key);
  if (control.kind == ControlKind::Bool) return control.value != 0 ? "true" : "false";
  if (control.name == "speed") return "velocity.length()";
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

/// The parameters that the playground feeds get the same values here, so the same transitions hold.
std::string godotSteering(const CharacterFacts& character) {
  const char* direction = character.walksInFourDirections
                              ? R"gd(Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down"))gd"
                              : R"gd(Vector2(Input.get_axis("ui_left", "ui_right"), 0))gd";
  std::string code = fmt::format(
      "func _process(delta: float) -> void:\n"
      "\tvar velocity := {} * {}\n"
      "\tposition += velocity * delta\n",
      direction, character.walkingSpeed);
  code += character.hasMachine ? "\tsprite.face(velocity)\n"
                               : fmt::format("\tif velocity.x != 0:\n\t\tsprite.flip_h = velocity.x {} 0\n",
                                             character.facesLeft ? '>' : '<');
  std::string presses;
  for (const CharacterFacts::Control& control : character.controls) {
    const std::string name = stringLiteral(control.name);
    if (control.kind == ControlKind::Number || control.kind == ControlKind::Bool) {
      code += fmt::format("\tsprite.set_parameter({}, {})\n", name, godotValueOf(control));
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

/// A scene's text is not GDScript: it takes any other character as it is.
std::string scenePath(std::string_view path) {
  std::string quoted = "\"res://";
  for (const char c : path) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return quoted + '"';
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
                      stringLiteral("res://" + character.path), godotSignals(character), godotSteering(character))};
}

std::string godotSceneScript(const CharacterFacts& character) {
  const std::string signals = godotSignals(character);
  return fmt::format(
      "# The arrow keys move the character. This script is yours: Flipbook never writes it again.\n"
      "extends Node2D\n\n"
      "@onready var sprite: FlipbookSprite2D = $Sprite\n\n"
      "{}{}",
      signals.empty() ? "" : fmt::format("func _ready() -> void:\n{}\n", signals), godotSteering(character));
}

std::string godotScene(const CharacterFacts& character, const Game& game, const Path& script) {
  const std::string settings = readGameText(game.root / "project.godot");
  const int width = readWholeSetting(settings, "window/size/viewport_width").value_or(1152);
  const int height = readWholeSetting(settings, "window/size/viewport_height").value_or(648);
  const auto pathOf = [&](const Path& file) { return scenePath(utf8(relativePath(file, game.root))); };
  return fmt::format(R"scene([gd_scene format=3]

[ext_resource type="Script" path={script} id="1"]
[ext_resource type="Script" path={node} id="2"]
[ext_resource type="Resource" path={descriptor} id="3"]

[node name="Stage" type="Node2D"]

[node name="{name}" type="Node2D" parent="."]
position = Vector2({x}, {y})
script = ExtResource("1")

[node name="Sprite" type="Node2D" parent="{name}"]
scale = Vector2({scale}, {scale})
script = ExtResource("2")
flipbook = ExtResource("3")
)scene",
                     fmt::arg("script", pathOf(script)),
                     fmt::arg("node", pathOf(game.runtime / "flipbook_sprite_2d.gd")),
                     fmt::arg("descriptor", scenePath(character.path)),
                     fmt::arg("name", capitalisedWords(character.name, "Character")), fmt::arg("x", width / 2),
                     fmt::arg("y", height / 8 * 5), fmt::arg("scale", character.scaleToFit(height / 3)));
}

}  // namespace fb
