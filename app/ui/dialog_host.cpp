#include "dialog_host.hpp"

namespace fb {
namespace {

bool pressedKey(const Ui& ui, Key key) {
  return std::ranges::any_of(
      ui.frameInput.keys, [&](const KeyChange& change) { return change.key == key && change.down && !change.repeat; });
}

constexpr ImGuiWindowFlags dialogFlags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse;

/// A plate in the middle of the window. Returns the room on it.
RectF drawPlate(PointF size) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  size = {std::min(size.x, screen.x - px(40)), std::min(size.y, screen.y - px(40))};
  const RectF plate{std::round((screen.x - size.x) / 2), std::round((screen.y - size.y) * 0.42F), size.x, size.y};
  fillRect(plate, colour::panel, px(10));
  strokeRect(plate, colour::line, 1, px(10));
  return inset(plate, px(18));
}

void drawQuestion(Ui& ui, const Question& question) {
  float buttonsWidth = 0;
  const auto widthOf = [](const Question::Answer& answer) { return std::max(px(80), buttonWidth(answer.label)); };
  for (const Question::Answer& answer : question.answers) buttonsWidth += widthOf(answer) + px(6);
  const float width = std::max(px(440), buttonsWidth);
  host().needGlyphs(question.text);
  const float textHeight = ImGui::CalcTextSize(question.text.c_str(), nullptr, false, width).y;
  RectF area = drawPlate({width + px(36), textHeight + px(122)});
  mark("dialog", question.title, area);

  RectF title = cutTop(area, px(26));
  if (question.isError) drawText(cutLeft(title, px(24)), icon::warning, colour::danger);
  drawText(title, question.title, colour::text, Align::Left, Host::Font::Bold);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, {area.x, area.y + px(8)}, colour::dim, question.text.c_str(), nullptr,
                                      width);

  RectF buttons = cutBottom(area, controlHeight());
  for (const Question::Answer& answer : question.answers) {
    const bool isDefault = &answer == &question.answers.front();
    moveTo(topLeft(cutRight(buttons, widthOf(answer))));
    cutRight(buttons, px(6));
    if (button(answer.label, isDefault ? Look::Primary : Look::Plain, widthOf(answer)) ||
        (isDefault && pressedEnter(ui))) {
      closeDialog(ui, answer.action);
    }
  }
}

}  // namespace

void closeDialog(Ui& ui, Action then) {
  ui.post([then = std::move(then)](Editor& editor) {
    editor.dialog = {};
    if (then) then(editor);
  });
}

bool pressedEnter(const Ui& ui) { return pressedKey(ui, Key::Enter); }

void DialogHost::draw(Ui& ui) {
  const Dialog& dialog = ui.editor.dialog;
  const auto* request = std::get_if<FileRequest>(&dialog);
  if (!request || request->title != filesTitle_) files_.reset();
  const auto* directions = std::get_if<DirectionsRequest>(&dialog);
  if (!directions) directions_ = {};
  const auto* pick = std::get_if<PickRequest>(&dialog);
  if (!pick || std::exchange(pickHint_, pick->hint) != pick->hint) pick_ = {};
  const auto* review = std::get_if<RevisionReview>(&dialog);
  if (!review) revision_ = {};
  if (std::holds_alternative<std::monostate>(dialog)) return;

  // One window over everything takes all input, and dims what is behind it.
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, rgb(0x000000, 150));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("dialog", nullptr, dialogFlags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  if (request) {
    if (!files_) files_.emplace(*request);
    filesTitle_ = request->title;
    files_->draw(ui, *request, drawPlate(point(px(880, 580))));
  } else if (pick) {
    pick_.draw(ui, *pick, drawPlate(point(px(600, 440))));
  } else if (std::holds_alternative<ShortcutsRequest>(dialog)) {
    drawShortcuts(ui, drawPlate(point(px(1160, 560))));
  } else if (review) {
    revision_.draw(ui, *review, drawPlate(point(px(940, 540))));
  } else if (directions) {
    directions_.draw(ui, *directions, drawPlate(point(px(800, 380))));
  } else {
    drawQuestion(ui, std::get<Question>(dialog));
  }
  if (pressedKey(ui, Key::Escape)) closeDialog(ui);
  ImGui::End();
}

}  // namespace fb
