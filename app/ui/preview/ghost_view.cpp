// The ghost of another clip under the preview.
#include "editor/geometry/clip_bounds.hpp"
#include "edits/directions.hpp"
#include "ui/preview/preview_parts.hpp"

namespace fb {
namespace {

std::optional<flipbook::Player> ghostPlayer(const Editor& editor) {
  return editor.playback().ghost.player(editor.project(), editor.document().baked(), *editor.clip(),
                                        editor.playback().player().time());
}

}  // namespace

void ghostChoice(Ui& ui, float width) {
  const Ghost& ghost = ui.editor.playback().ghost;
  const Clip* chosen = ui.editor.project().findClip(ghost.clip);
  if (!beginDropdown("ghost", chosen ? "Ghost: " + listedName(*chosen) : "No ghost", width,
                     chosen ? ButtonStyle::On : ButtonStyle::Plain)) {
    tooltip("Show another clip under this one, on the same pivot, to line them up");
    return;
  }
  const auto offer = [&](std::string_view name, ClipId clip) {
    if (menuItem(name, {}, clip == ghost.clip)) ui.post([clip](Editor& e) { e.playback().ghost.clip = clip; });
  };
  if (chosen) {
    for (const auto& [name, inStep] :
         {std::pair("Still, on its first frame", false), {"In step with the playhead", true}}) {
      if (menuItem(name, {}, ghost.inStep == inStep))
        ui.post([chosenInStep = inStep](Editor& e) { e.playback().ghost.inStep = chosenInStep; });
    }
    ImGui::Separator();
  }
  offer("No ghost", ClipId::None);
  for (const Shared<Clip>& clip : ui.editor.project().clips) {
    const bool isOther = clip->id != ui.editor.selection().clip || clip->id == ghost.clip;
    if (isListed(*clip) && isOther) offer(listedName(*clip), clip->id);
  }
  ImGui::EndPopup();
}

RectF ghostBounds(const Editor& editor) {
  const auto player = ghostPlayer(editor);
  return player ? clipBounds(editor.document().baked().descriptor, player->clip()) : RectF{};
}

void drawGhost(const Ui& ui, const Camera& camera) {
  const auto player = ghostPlayer(ui.editor);
  if (!player) return;
  ui.painter().draw(player->pose(), camera, rgb(0xb9b4ff, 150), player->time());
  addLandmark("ghost", player->frame(), camera.toView(player->pose().dest));
}

}  // namespace fb
