#include "ui/preview/directions_view.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/words/facing_words.hpp"
#include "edits/directions.hpp"
#include "ui/panel/mark_drawing.hpp"

namespace fb {
namespace {

void chooseDirection(Ui& ui, ClipId direction) {
  ui.post([direction](Editor& e) {
    const int frame = e.playback().frame();
    e.view().allDirections = false;
    e.perform([direction](Editor& again) { selectClip(again, direction); });
    if (!e.playback().playing) e.playback().showFrame(frame);
  });
}

}  // namespace

void directionButtons(Ui& ui, RectF area) {
  const Editor& editor = ui.editor;
  moveTo(topLeft(inset(area, px(5))));
  const std::vector<const Clip*> directions = directionsOf(editor.project(), *editor.clip());
  // Eight of them must shrink to fit a narrow panel.
  const float side = std::min(controlHeight(), std::floor((area.w - px(46)) / directions.size()) - px(2));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, std::floor((side - ImGui::GetFontSize()) / 2)});
  for (const Clip* direction : directions) {
    const bool shown = direction == editor.clip() && !editor.view().allDirections;
    const int facing = std::to_underlying(direction->facing);
    if (iconButton(facingArrows[facing], facingTitles[facing], shown ? ButtonStyle::On : ButtonStyle::Plain))
      chooseDirection(ui, direction->id);
    ImGui::SameLine(0, px(2));
  }
  ui.commandButton("view.allDirections", "All", ButtonStyle::Plain, px(36));
  ImGui::PopStyleVar();
}

void drawAllDirections(Ui& ui, RectF area) {
  static constexpr std::array<Point, 8> places{{{2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}, {2, 0}}};
  const Editor& editor = ui.editor;
  const PosePainter painter = ui.painter();
  const std::vector<const Clip*> directions = directionsOf(editor.project(), *editor.clip());
  RectF ink;
  for (const Clip* direction : directions) {
    if (const auto clip = painter.baked.find(direction->id); clip != flipbook::ClipId::None)
      ink = united(ink, painter.inkBoundsOf(clip));
  }
  for (const Clip* direction : directions) {
    const IdScope scope(direction->id);
    const PointF place = toFloat(places[std::to_underlying(direction->facing)]);
    const RectF tile{area.x + (place.x * area.w / 3), area.y + (place.y * area.h / 3), area.w / 3, area.h / 3};
    if (hitArea("direction", tile)) strokeRect(tile, colour::dim, 1, px(6));
    addLandmark("direction", facingNames[std::to_underlying(direction->facing)], tile);
    if (ImGui::IsItemClicked(0)) chooseDirection(ui, direction->id);
    flipbook::Player player = editor.playback().player();
    if (!player.play(painter.baked.find(direction->id))) continue;
    player.seek(editor.playback().player().time());
    const Camera camera = Camera::fitting(ink, inset(tile, px(4)));
    painter.draw(player.pose(), camera, IM_COL32_WHITE, player.time());
    if (editor.preferences.showsMarks) drawPoseMarks(player.pose(), camera, {}, false);
  }
}

}  // namespace fb
