#include "games/godot_scene.hpp"

#include <fmt/format.h>

#include "export/ownership/file_record.hpp"
#include "games/finding/game_files.hpp"
#include "games/lines/code_text.hpp"
#include "games/lines/game_lines.hpp"

namespace fb {
namespace {

/// A scene's text is not GDScript: it takes any other character as it is.
std::string sceneString(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return quoted + '"';
}

/// The first line has a hash of the rest, which shows whether somebody has changed the script.
std::string withScriptHeading(std::string_view code) {
  return fmt::format("# Once you change this script, Flipbook never writes it again. ({:08x})\n{}",
                     exactHash(code) >> 32U, code);
}

std::string_view firstLineOf(std::string_view text) { return text.substr(0, text.find('\n')); }

Size viewportOf(const Game& game) {
  const std::string settings = readGameText(game.root / "project.godot");
  return {readWholeSetting(settings, "window/size/viewport_width").value_or(1152),
          readWholeSetting(settings, "window/size/viewport_height").value_or(648)};
}

/// In a small window it jumps less high, and for as long.
void fitJumpInto(CharacterFacts& character, Size window) {
  const double height = character.jumpSpeed * character.jumpSpeed / (2 * character.gravity);
  const double share = std::min(1.0, std::max(window.h, 1) * 0.4 / std::max(height, 1.0));
  character.jumpSpeed *= share;
  character.gravity *= share;
}

/// Returns the ground and the window's sides.
std::string stageNodes(Size window, int ground) {
  std::string nodes =
      fmt::format(R"scene(
[node name="Ground and walls" type="StaticBody2D" parent="."]

[node name="Look" type="Polygon2D" parent="Ground and walls"]
color = Color(0.16, 0.18, 0.22, 1)
polygon = PackedVector2Array(0, {ground}, {width}, {ground}, {width}, {height}, 0, {height})
)scene",
                  fmt::arg("ground", ground), fmt::arg("width", window.w), fmt::arg("height", window.h));
  const auto addEdge = [&](const char* name, Point at, double turn) {
    nodes += fmt::format(
        "\n[node name=\"{}\" type=\"CollisionShape2D\" parent=\"Ground and walls\"]\n"
        "position = Vector2({}, {})\nrotation = {}\nshape = SubResource(\"edge\")\n",
        name, at.x, at.y, turn);
  };
  addEdge("Floor", {0, ground}, 0);
  addEdge("LeftWall", {0, 0}, 1.5708);
  addEdge("RightWall", {window.w, 0}, -1.5708);
  return nodes;
}

/// It stands on its ink, wherever its pivot is.
std::string sceneText(const CharacterFacts& character, RectF ink, const Game& game, const Path& script, Size window) {
  const auto pathOf = [&](const Path& file) { return sceneString("res://" + utf8(relativePath(file, game.root))); };
  const float fit = static_cast<float>(std::max(window.h, 1)) / 4 / ink.h;
  const float scale = fit >= 0.5F ? std::clamp(std::floor(fit), 1.0F, 8.0F) : 1 / std::floor(1 / fit);
  const int ground = character.jumps ? window.h / 4 * 3 : window.h / 8 * 5;
  const std::string name = capitalisedWords(character.name, "Character");
  std::string shapes, rest;
  if (character.jumps) {
    shapes = fmt::format(
        "\n[sub_resource type=\"RectangleShape2D\" id=\"body\"]\nsize = Vector2({}, {})\n"
        "\n[sub_resource type=\"WorldBoundaryShape2D\" id=\"edge\"]\n",
        ink.w * scale / 2, ink.h * scale);
    rest = fmt::format(
        "\n[node name=\"Shape\" type=\"CollisionShape2D\" parent=\"{}\"]\n"
        "position = Vector2(0, {})\nshape = SubResource(\"body\")\n{}",
        name, (ink.y + (ink.h / 2)) * scale, stageNodes(window, ground));
  }
  return fmt::format(R"scene([gd_scene format=3]

[ext_resource type="Script" path={script} id="1"]
[ext_resource type="Script" path={node} id="2"]
[ext_resource type="Resource" path={descriptor} id="3"]
{shapes}
[node name="Stage" type="Node2D"]

[node name="{name}" type="{type}" parent="."]
z_index = 1
position = Vector2({x}, {y})
script = ExtResource("1")

[node name="Sprite" type="Node2D" parent="{name}"]
scale = Vector2({scale}, {scale})
script = ExtResource("2")
flipbook = ExtResource("3")
{rest})scene",
                     fmt::arg("script", pathOf(script)),
                     fmt::arg("node", pathOf(game.runtime / "flipbook_sprite_2d.gd")),
                     fmt::arg("descriptor", sceneString("res://" + character.path)), fmt::arg("shapes", shapes),
                     fmt::arg("name", name), fmt::arg("type", character.jumps ? "CharacterBody2D" : "Node2D"),
                     fmt::arg("x", window.w / 2), fmt::arg("y", static_cast<float>(ground) - ((ink.y + ink.h) * scale)),
                     fmt::arg("scale", scale), fmt::arg("rest", rest));
}

}  // namespace

GodotScene planGodotScene(const Project& project, const ExportTarget& target, const Game& game) {
  const Path scene = Path(target.file).replace_extension(".tscn"), script = Path(target.file).replace_extension(".gd");
  const Size window = viewportOf(game);
  CharacterFacts character = factsOf(project, target, game, flipbook::limits::parameters);
  fitJumpInto(character, window);
  const std::string code = godotSceneScript(character);
  const std::string keys = character.jumps ? "The arrow keys move the character, and Space makes it jump"
                                           : "The arrow keys move the character";
  if (!isNameTaken(scene) && !isNameTaken(script)) {
    return {.file = scene,
            .writes = {{script, withScriptHeading(code)},
                       {scene, sceneText(character, startingInkOf(project, target), game, script, window)}},
            .keys = keys};
  }
  if (!readGameText(scene).contains(utf8(target.file.filename()) + '"')) return {};

  GodotScene plan{.file = scene, .isThere = true};
  const std::string old = readGameText(script);
  const std::string_view oldCode = std::string_view(old).substr(std::min(old.size(), firstLineOf(old).size() + 1));
  // A script that extends another kind of node would not run in the scene that is there.
  if (old != withScriptHeading(oldCode) || firstLineOf(oldCode) != firstLineOf(code)) return plan;
  if (oldCode != code) plan.writes = {{script, withScriptHeading(code)}};
  plan.keys = keys;
  return plan;
}

}  // namespace fb
