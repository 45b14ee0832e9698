#include "editor/commands/commands.hpp"
#include "ui/dialogs/dialog_parts.hpp"
#include "ui/dialogs/pick_dialog.hpp"

namespace fb {
namespace {

/// A menu's heading, or one of its commands.
struct ShortcutLine {
  std::string_view menu;
  const Command* command = nullptr;
};

std::vector<ShortcutLine> listShortcutLines() {
  std::vector<ShortcutLine> lines;
  for (const std::string_view menu : menuNames) {
    lines.push_back({menu});
    for (const Command& each : commands()) {
      if (each.menu == menu && each.shortcut.key != Key::None) lines.push_back({menu, &each});
    }
  }
  return lines;
}

float widthOfShortcutLine(const ShortcutLine& line) {
  if (line.command == nullptr) return 0;
  return textWidth(line.command->title, Host::Font::Small) +
         textWidth(shortcutName(line.command->shortcut), Host::Font::Small) + px(8);
}

void drawShortcutLine(const ShortcutLine& line, RectF row) {
  if (line.command == nullptr) return drawText(row, line.menu, colour::accent, Align::Left, Host::Font::Bold);
  addLandmark("shortcut", line.command->id, row);
  const std::string keys = shortcutName(line.command->shortcut);
  drawText(cutRight(row, textWidth(keys, Host::Font::Small) + px(6)), keys, colour::text, Align::Right,
           Host::Font::Small);
  drawText(row, line.command->title, colour::dim, Align::Left, Host::Font::Small);
}

}  // namespace

void drawShortcuts(Ui& ui, RectF area) {
  RectF title = cutTop(area, controlHeight());
  moveTo(topLeft(cutRight(title, px(80))));
  if (button("Close", ButtonStyle::Plain, px(80)) || pressedEnter(ui)) closeDialog(ui);
  drawText(title, "Keyboard shortcuts", colour::text, Align::Left, Host::Font::Bold);

  // There are as many columns as fit without cutting a title. In a small window they scroll.
  beginScrolling("shortcuts", area, px(0, 6));
  const std::vector<ShortcutLine> lines = listShortcutLines();
  const float height = px(20), gap = px(22);
  const float widest = widthOfShortcutLine(std::ranges::max(lines, {}, widthOfShortcutLine));
  const int columns = std::max(1, static_cast<int>((freeWidth() + gap) / (widest + gap)));
  const int rows = (static_cast<int>(lines.size()) / columns) + 2;
  const float width = ((freeWidth() + gap) / columns) - gap;
  const PointF corner = topLeft(freeArea());
  int place = 0;
  for (const ShortcutLine& line : lines) {
    if (line.command == nullptr && place % rows == rows - 1) ++place;  // A heading never ends a column.
    const int column = place / rows, row = place++ % rows;
    drawShortcutLine(line, {corner.x + (column * (width + gap)), corner.y + (row * height), width, height});
  }
  ImGui::Dummy({1, rows * height});
  ImGui::EndChild();
}

}  // namespace fb
