#include "ui/dialogs/dialog_parts.hpp"

#include "editor/words/path_words.hpp"

namespace fb {

RectF drawDialogBox(PointF size) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  size = {std::min(size.x, screen.x - px(40)), std::min(size.y, screen.y - px(40))};
  const RectF plate{std::round((screen.x - size.x) / 2), std::round((screen.y - size.y) * 0.42F), size.x, size.y};
  fillRect(plate, colour::panel, px(10));
  strokeRect(plate, colour::line, 1, px(10));
  addLandmark("dialog", "box", plate);
  return inset(plate, px(18));
}

void iconParagraph(const char* icon, std::string_view text, ImU32 colour) {
  ImGui::Dummy({controlHeight(), controlHeight()});
  drawText(itemRect(), icon, colour, Align::Centre);
  ImGui::SameLine(0, 0);
  ImGui::AlignTextToFramePadding();
  paragraph(text, colour, Host::Font::Body);
}

void drawPathLine(RectF box, const Path& path, ImU32 colour, Host::Font font, std::string_view after) {
  constexpr std::size_t step = 4;
  const auto lineWithin = [&](std::size_t longest) { return briefPath(path, longest).append(after); };
  std::size_t longest = std::min<std::size_t>(utf8(path).size(), 256);
  while (longest > step && textWidth(lineWithin(longest), font) > box.w) longest -= step;
  drawText(box, lineWithin(longest), colour, Align::Left, font);
}

bool pressedKey(const Ui& ui, Key key) {
  return std::ranges::any_of(
      ui.frameInput.keys, [&](const KeyChange& change) { return change.key == key && change.down && !change.repeat; });
}

void closeDialog(Ui& ui, Action then) {
  ui.post([then = std::move(then)](Editor& editor) {
    editor.dialog = {};
    if (then) then(editor);
  });
}

bool pressedEnter(const Ui& ui) {
  return pressedKey(ui, Key::Enter) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

int listStepsFromKeys(const Ui& ui) {
  int steps = 0;
  for (const KeyChange& change : ui.frameInput.keys) {
    if (!change.down) continue;
    steps += (change.key == Key::Down) - (change.key == Key::Up);
    steps += 10 * ((change.key == Key::PageDown) - (change.key == Key::PageUp));
  }
  return steps;
}

}  // namespace fb
