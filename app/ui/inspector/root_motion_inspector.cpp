#include "editor/actions/frame_actions.hpp"
#include "editor/actions/root_motion_actions.hpp"
#include "edits/root_motion.hpp"
#include "ui/inspector/gameplay_inspectors.hpp"
#include "ui/inspector/inspectors.hpp"

namespace fb {
namespace {

constexpr double farthestTypedMove = 65536;

/// Each axis is set by itself, so that one which differs between the frames stays as it is.
void moveProperty(Ui& ui, std::span<const Frame> frames) {
  const Editor& editor = ui.editor;
  property("Move");
  const float width = sharedWidth(2);
  for (const auto& [id, prefix, axis] : {std::tuple("Move X", "X", &PointF::x), {"Move Y", "Y", &PointF::y}}) {
    const auto along = [&, member = axis](const Frame& frame) {
      return asShown(editor.project(), *editor.clip(), frame, frame.move).*member;
    };
    const bool mixed = std::ranges::adjacent_find(frames, std::not_equal_to(), along) != frames.end();
    if (axis == &PointF::y) ImGui::SameLine();
    const auto typed = numberField({.id = id,
                                    .prefix = prefix,
                                    .width = width,
                                    .least = -farthestTypedMove,
                                    .most = farthestTypedMove,
                                    .decimals = 2},
                                   mixed ? std::nullopt : std::optional<double>(along(frames.front())));
    tooltip("How far the character moves as each of these frames begins, as the preview shows it. Y points down.");
    if (!typed) continue;
    ui.gesture("Change root motion",
               movesEdit(editor.selection().clip, editor.selection().frames(), [member = axis, typed](PointF move) {
                 move.*member = static_cast<float>(*typed);
                 return move;
               }));
  }
}

void totalTravelProperty(Ui& ui, std::span<const Frame> frames) {
  const Editor& editor = ui.editor;
  const PointF total = travelOf(editor.project(), *editor.clip(), frames);
  const auto typed = pairProperty("Travel", "X", "Y", total, -farthestTypedMove, 2);
  tooltip("How far these frames travel together. A distance that you type is spread evenly over them.");
  if (!typed) return;
  ui.gesture("Spread root motion", [clip = editor.selection().clip, ids = targetFrames(editor),
                                    typed](Project& project) { spreadTravel(project, clip, ids, *typed); });
}

}  // namespace

void inspectRootMotion(Ui& ui) {
  const Editor& editor = ui.editor;
  if (editor.motion()->frames.empty()) return;
  const std::vector<Frame> frames = copyFrames(*editor.motion(), targetFrames(editor));
  section("Root motion");
  tooltip("How far the clip itself moves the character in the game, so that its feet do not slide");
  if (!editor.selection().frames().empty()) moveProperty(ui, frames);
  if (editor.selection().frames().size() != 1 && !editor.selection().hasSeveralClips()) totalTravelProperty(ui, frames);
  const float width = sharedWidth(2);
  ui.commandButton("root.propose", "From the feet", ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("view.steps", "Drag frames", ButtonStyle::Plain, width);
  if (!clipHasRootMotion(editor)) return;
  ui.commandButton("root.spread", "Even out", ButtonStyle::Plain, width);
  ImGui::SameLine();
  ui.commandButton("root.clear", "Clear", ButtonStyle::Plain, width);
  if (editor.clip()->set != ClipId::None)
    ui.commandButton("root.allDirections", "Copy to every direction", ButtonStyle::Plain, freeWidth());
}

}  // namespace fb
