#include "editor/commands/commands.hpp"
#include "ui/dialogs/dialog_parts.hpp"
#include "ui/dialogs/pick_dialog.hpp"

namespace fb {

void drawShortcuts(Ui& ui, RectF area) {
  RectF title = cutTop(area, controlHeight());
  moveTo(topLeft(cutRight(title, px(80))));
  if (button("Close", ButtonStyle::Plain, px(80)) || pressedEnter(ui)) closeDialog(ui);
  drawText(title, "Keyboard shortcuts", colour::text, Align::Left, Host::Font::Bold);

  constexpr int columns = 4;
  const float line = px(20), gap = px(22);
  const float width = (area.w - (gap * (columns - 1))) / columns;
  RectF column = cutLeft(area, width);
  const auto nextLine = [&](float needed) {
    if (column.h < needed) {
      cutLeft(area, gap);
      column = cutLeft(area, width);
    }
    return cutTop(column, line);
  };
  for (const std::string_view menu : menuNames) {
    cutTop(column, px(6));
    drawText(nextLine(3 * line), menu, colour::accent, Align::Left, Host::Font::Bold);
    for (const Command& each : commands()) {
      if (each.menu != menu || each.shortcut.key == Key::None) continue;
      RectF row = nextLine(line);
      addLandmark("shortcut", each.id, row);
      const std::string keys = shortcutName(each.shortcut);
      drawText(cutRight(row, textWidth(keys, Host::Font::Small) + px(6)), keys, colour::text, Align::Right,
               Host::Font::Small);
      drawText(row, each.title, colour::dim, Align::Left, Host::Font::Small);
    }
  }
}

}  // namespace fb
