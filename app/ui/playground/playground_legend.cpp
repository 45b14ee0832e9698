#include "ui/playground/playground_parts.hpp"

#include "editor/actions/layer_actions.hpp"

namespace fb {
namespace {

struct KeyHint {
  std::string key;
  std::string does;
  bool lit = false;
  RectF place;  ///< Relative to the legend's corner.
};

std::vector<KeyHint> keyHints(const Editor& editor) {
  const Controls& controls = editor.playground().controls();
  const SceneKind kind = editor.project().scene.kind;
  const Steering steering = controls.steering();
  std::vector<KeyHint> hints;
  if (kind == SceneKind::Platformer) {
    hints.push_back({"← →", "run", steering.move.x != 0});
    hints.push_back({controls.moves(Key::Space) ? "Space" : "↑", "jump", steering.jump});
  } else {
    hints.push_back({"Arrows", kind == SceneKind::TopDown ? "walk" : "steer", steering.move != PointF{}});
  }
  if (kind == SceneKind::Bouncing) hints.push_back({"Click", "catch"});
  for (const Parameter& parameter : editor.project().machine->parameters) {
    if (parameter.key.empty() || parameter.type == ParameterType::Number) continue;
    hints.push_back({parameter.key, parameter.name, controls.isDown(parameter.id)});
  }
  if (const Layer* layer = layerChangedByKey(editor)) {
    for (const auto& [id, does] :
         {std::pair("part.next", "change " + layer->name), {"outfit.random", "random outfit"}}) {
      const bool isTaken = editor.playground().usesKey(command(id).shortcut.key);
      hints.push_back({shortcutName(isTaken ? command(id).otherShortcut : command(id).shortcut), does});
    }
  }
  return hints;
}

float keyCapWidth(const KeyHint& hint) { return std::max(px(17), textWidth(hint.key, Host::Font::Small) + px(8)); }

}  // namespace

void drawKeyLegend(Ui& ui, RectF& area) {
  std::vector<KeyHint> hints = keyHints(ui.editor);
  const float room = area.w - px(16);
  const float line = px(21);
  PointF next;
  for (KeyHint& hint : hints) {
    const float width = std::min(room, keyCapWidth(hint) + px(4) + textWidth(hint.does, Host::Font::Small));
    if (next.x + width > room) next = {0, next.y + line};
    hint.place = {next.x, next.y, width, px(17)};
    next.x += width + px(9);
  }
  const RectF legend = cutBottom(area, std::min(next.y + line + px(4), area.h / 2));
  const ClipScope within(legend);
  for (const KeyHint& hint : hints) {
    RectF box = Camera{1, topLeft(legend) + PointF{px(8), px(7)}}.toView(hint.place);
    const RectF cap = cutLeft(box, keyCapWidth(hint));
    fillRect(cap, hint.lit ? colour::accent : colour::control, px(4));
    drawText(cap, hint.key, hint.lit ? colour::onAccent : colour::text, Align::Centre, Host::Font::Small);
    drawText(box, hint.does, colour::dim, Align::Right, Host::Font::Small);
  }
}

}  // namespace fb
