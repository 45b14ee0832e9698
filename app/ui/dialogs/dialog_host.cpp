#include "ui/dialogs/dialog_host.hpp"

#include <imgui_internal.h>

#include "editor/file_actions/picker_actions.hpp"
#include "ui/dialogs/dialog_parts.hpp"

namespace fb {
namespace {

constexpr ImGuiWindowFlags dialogFlags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoScrollWithMouse;

/// Begins a window that covers everything, takes all input, and dims what is behind it.
void beginModalOverlay() {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, rgb(0x000000, 150));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("dialog", nullptr, dialogFlags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

/// A dialog that shows pictures grows with a large window.
PointF roomyDialogSize(float width, float height) {
  return point(px(width, height)) * std::clamp(ImGui::GetIO().DisplaySize.y / px(900), 1.0F, 1.6F);
}

void drawJob(Ui& ui, const ModalJob& job) {
  RectF area = drawDialogBox(point(px(440, 132)));
  addLandmark("dialog", "progress", area);
  drawText(cutTop(area, px(26)), job.title() + "…", colour::text, Align::Left, Host::Font::Bold);
  cutTop(area, px(12));
  RectF bar = cutTop(area, px(6));
  fillRect(bar, colour::control, px(3));
  // If the progress is unknown, a short bar swings back and forth.
  const bool known = job.fraction() >= 0;
  if (!known) cutLeft(bar, bar.w * 0.375F * static_cast<float>(1 - std::cos(3 * ImGui::GetTime())));
  fillRect(cutLeft(bar, area.w * static_cast<float>(known ? job.fraction() : 0.25)), colour::accent, px(3));
  RectF buttons = cutBottom(area, controlHeight());
  moveTo(topLeft(cutRight(buttons, px(90))));
  drawText(buttons, ui.editor.waitingNote(), colour::dim, Align::Left, Host::Font::Small);
  if (button("Cancel", ButtonStyle::Plain, px(90)) || pressedKey(ui, Key::Escape))
    ui.post([](Editor& e) { e.session().job.cancel(); });
}

void drawQuestion(Ui& ui, const Question& question) {
  float buttonsWidth = 0;
  const auto widthOf = [](const Question::Answer& answer) { return std::max(px(80), buttonWidth(answer.label)); };
  for (const Question::Answer& answer : question.answers) buttonsWidth += widthOf(answer) + px(6);
  const float titleWidth = textWidth(question.title, Host::Font::Bold) + px(26);
  const float width = std::max(std::clamp(titleWidth, px(440), px(760)), buttonsWidth);
  host().needGlyphs(question.text);
  const float textHeight = ImGui::CalcTextSize(question.text.c_str(), nullptr, false, width).y;
  RectF area = drawDialogBox({width + px(36), textHeight + px(122)});
  addLandmark("dialog", question.title, area);

  RectF title = cutTop(area, px(26));
  if (question.isError) drawText(cutLeft(title, px(24)), icon::warning, colour::danger);
  drawText(title, question.title, colour::text, Align::Left, Host::Font::Bold);
  cutTop(area, px(8));
  beginScrolling("text", {area.x, area.y, area.w, area.h - controlHeight() - px(8)}, {0, 0});
  paragraph(question.text, colour::dim, Host::Font::Body);
  ImGui::EndChild();

  RectF buttons = cutBottom(area, controlHeight());
  for (const Question::Answer& answer : question.answers) {
    const bool isDefault = &answer == &question.answers.front();
    moveTo(topLeft(cutRight(buttons, widthOf(answer))));
    cutRight(buttons, px(6));
    if (button(answer.label, isDefault ? ButtonStyle::Primary : ButtonStyle::Plain, widthOf(answer)) ||
        (isDefault && pressedEnter(ui))) {
      closeDialog(ui, answer.action);
    }
  }
}

}  // namespace

void DialogHost::draw(Ui& ui) {
  if (!ui.editor.session().job.isRunning()) {
    drawDialog(ui);
    return;
  }
  beginModalOverlay();
  drawJob(ui, ui.editor.session().job);
  ImGui::End();
}

void DialogHost::forgetClosedDialogs(const Dialog& dialog) {
  const auto* request = std::get_if<FileRequest>(&dialog);
  if (!request || request->title != filesTitle_) files_.reset();
  if (!std::holds_alternative<DirectionsRequest>(dialog)) directions_ = {};
  const auto* pick = std::get_if<PickRequest>(&dialog);
  if (!pick || std::exchange(pickHint_, pick->hint) != pick->hint) pick_ = {};
  if (!std::holds_alternative<RevisionReview>(dialog)) revision_ = {};
  if (!std::holds_alternative<ExportRequest>(dialog)) export_.reset();
  const auto* game = std::get_if<GameExportRequest>(&dialog);
  if (!game || (game_ && game_->engine() != game->engine)) game_.reset();
  if (!std::holds_alternative<GameExportDone>(dialog)) gameLines_ = {};
}

void DialogHost::drawDialog(Ui& ui) {
  const Dialog& dialog = ui.editor.dialog;
  forgetClosedDialogs(dialog);
  if (std::holds_alternative<std::monostate>(dialog)) return;
  beginModalOverlay();
  if (waitsForFilePicker(ui.editor)) return ImGui::End();  // The system's dialog is a window of its own.
  if (const auto* exporting = std::get_if<ExportRequest>(&dialog)) {
    if (!export_) export_.emplace(ui.editor, *exporting);
    export_->draw(ui, drawDialogBox(roomyDialogSize(980, 620)));
  } else if (const auto* game = std::get_if<GameExportRequest>(&dialog)) {
    if (!game_) game_.emplace(ui.editor, *game);
    game_->draw(ui, drawDialogBox(point(px(680, 380))));
  } else if (const auto* done = std::get_if<GameExportDone>(&dialog)) {
    gameLines_.draw(ui, *done->report, drawDialogBox(point(px(820, 640))));
  } else if (const auto* request = std::get_if<FileRequest>(&dialog)) {
    if (!files_) files_.emplace(*request);
    filesTitle_ = request->title;
    files_->draw(ui, *request, drawDialogBox(roomyDialogSize(880, 580)));
  } else if (const auto* pick = std::get_if<PickRequest>(&dialog)) {
    pick_.draw(ui, *pick, drawDialogBox(point(px(600, 440))));
  } else if (std::holds_alternative<ShortcutsRequest>(dialog)) {
    drawShortcuts(ui, drawDialogBox(point(px(1220, 620))));
  } else if (const auto* review = std::get_if<RevisionReview>(&dialog)) {
    revision_.draw(ui, *review, drawDialogBox(roomyDialogSize(940, 540)));
  } else if (const auto* directions = std::get_if<DirectionsRequest>(&dialog)) {
    directions_.draw(ui, *directions, drawDialogBox(point(px(800, 380))));
  } else {
    drawQuestion(ui, std::get<Question>(dialog));
  }
  if (pressedKey(ui, Key::Escape)) {
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
      ImGui::ClosePopupToLevel(0, true);
    else
      closeDialog(ui);
  }
  ImGui::End();
}

}  // namespace fb
