#include "ui/preview/sides_view.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/words/machine_words.hpp"
#include "edits/directions.hpp"

namespace fb {
namespace {

void chooseSide(Ui& ui, ClipId side) {
  ui.post([side](Editor& e) {
    const int frame = e.playback().frame();
    e.view().allSides = false;
    e.perform([side](Editor& again) { selectClip(again, side); });
    if (!e.playback().playing) e.playback().showFrame(frame);
  });
}

}  // namespace

void sideButtons(Ui& ui, RectF area) {
  const Editor& editor = ui.editor;
  moveTo(topLeft(inset(area, px(5))));
  for (const Clip* side : sidesOf(editor.project(), *editor.clip())) {
    const bool shown = side == editor.clip() && !editor.view().allSides;
    const int facing = std::to_underlying(side->facing);
    if (iconButton(facingArrows[facing], facingTitles[facing], shown ? Look::On : Look::Plain))
      chooseSide(ui, side->id);
    ImGui::SameLine(0, px(2));
  }
  ui.commandButton("view.allSides", "All", Look::Plain, px(36));
}

void drawAllSides(Ui& ui, RectF area) {
  static constexpr std::array<Point, 8> places{{{2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}, {2, 0}}};
  const Editor& editor = ui.editor;
  const PosePainter painter = ui.painter();
  const std::vector<const Clip*> sides = sidesOf(editor.project(), *editor.clip());
  RectF ink;
  for (const Clip* side : sides) {
    if (const auto clip = painter.baked.find(side->id); clip != flipbook::ClipId::None)
      ink = united(ink, painter.inkBoundsOf(clip));
  }
  for (const Clip* side : sides) {
    const IdScope scope(side->id);
    const PointF place = toFloat(places[std::to_underlying(side->facing)]);
    const RectF tile{area.x + (place.x * area.w / 3), area.y + (place.y * area.h / 3), area.w / 3, area.h / 3};
    if (surface("side", tile)) strokeRect(tile, colour::dim, 1, px(6));
    mark("side", facingNames[std::to_underlying(side->facing)], tile);
    if (ImGui::IsItemClicked(0)) chooseSide(ui, side->id);
    flipbook::Player player = editor.playback().player();
    if (!player.play(painter.baked.find(side->id))) continue;
    player.seek(editor.playback().player().time());
    painter.draw(player.pose(), Camera::fitting(ink, inset(tile, px(4))));
  }
}

}  // namespace fb
