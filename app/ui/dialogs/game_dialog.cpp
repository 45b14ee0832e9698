#include "ui/dialogs/game_dialog.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/files/file_browser.hpp"
#include "editor/words/path_words.hpp"
#include "ui/dialogs/dialog_parts.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {
namespace {

/// The whole path is in the field above. Each cause that is found in a game continues the file's name.
std::string sentenceOf(const Error& error) {
  const std::string name = utf8(pathFromUtf8(error.file).filename());
  return name.empty() ? shownError(error) : fmt::format("“{}” {}.", name, error.cause);
}

}  // namespace

GameDialog::GameDialog(const Editor& editor, const GameExportRequest& request)
    : engine_(request.engine),
      startFolder_(startFolder(editor)),
      typed_(shownPath(request.folder)),
      isGodotsLast_(request.isGodotsLast) {}

Path GameDialog::folder() const { return trimmed(typed_).empty() ? Path() : resolveTypedPath(startFolder_, typed_); }

const GameExport* GameDialog::currentPlan() const {
  const auto& result = plan_.result();
  return folder().empty() || plan_.isOutOfDate(folder()) || !result || !*result ? nullptr : &**result;
}

bool GameDialog::replacesAnother(const Editor& editor, const GameExport& plan) {
  return plan.replacesExport &&
         std::ranges::count(editor.project().exports, plan.target.file, &ExportTarget::file) == 0;
}

void GameDialog::draw(Ui& ui, RectF area) {
  drawHeading(ui, cutTop(area, px(64)));
  const RectF buttons = cutBottom(area, controlHeight());
  cutBottom(area, px(12));
  drawFolderRow(ui, cutTop(area, controlHeight()));
  cutTop(area, px(10));
  if (const Path chosen = folder(); !chosen.empty()) {
    plan_.update(chosen, [&] {
      return [project = ui.editor.project(), name = ui.editor.document().name(), engine = engine_,
              chosen](const Progress& /*progress*/) { return planExportToFolder(project, name, engine, chosen); };
    });
    if (plan_.isWorking()) ui.requestRedraw();
  }
  drawFindings(ui.editor, area);
  drawButtons(ui, buttons);
}

void GameDialog::drawHeading(Ui& ui, RectF area) const {
  RectF title = cutTop(area, px(30));
  static constexpr std::array<const char*, gameEngines.size()> titles{"Godot", "Web", "Unity"};
  moveTo(topLeft(cutRight(title, px(210))));
  if (const auto chosen = segments(titles, std::to_underlying(engine_), px(210)))
    ui.post([engine = gameEngines[*chosen].engine](Editor& e) { askToExportForGame(e, engine); });
  drawText(title, fmt::format("Export for {}", wordsOf(engine_).title), colour::text, Align::Left, Host::Font::Bold);
  drawText(cutTop(area, px(26)), "The whole character, as previewed: clips, states, events, boxes and layers.",
           colour::dim);
}

void GameDialog::drawFolderRow(Ui& ui, RectF row) {
  moveTo(topLeft(row));
  const IdScope scope(std::to_underlying(engine_));  // A field that is being typed into would keep its old text.
  const TextOutcome typed = textField({.id = "game",
                                       .hint = "Type or paste the game’s folder",
                                       .width = row.w - px(96),
                                       .takeFocus = std::exchange(wantsFocus_, false)},
                                      typed_);
  if (typed.changed) {
    typed_ = typed.text;
    isGodotsLast_ = wantsExport_ = false;
  }
  ImGui::SameLine();
  if (button("Browse…", ButtonStyle::Plain, px(90)))
    closeDialog(ui, [engine = engine_, chosen = folder()](Editor& e) { browseForGame(e, engine, chosen); });
}

void GameDialog::drawFindings(const Editor& editor, RectF area) {
  fillRect(area, colour::canvas, px(6));
  const auto& result = plan_.result();
  if (folder().empty() || !result) {
    const GameEngineWords& words = wordsOf(engine_);
    emptyState(area, icon::folderOpen, fmt::format("Where is your {}?", words.game),
               fmt::format("Choose the folder that has {},\nor any folder in it.", words.markers));
    return;
  }
  if (!plan_.isOutOfDate(folder())) addLandmark("game", *result ? "plan" : "problem", area);
  beginScrolling("findings", area, px(14, 12));
  if (*result)
    drawPlan(editor, **result);
  else
    iconParagraph(icon::warning, sentenceOf(result->error()), colour::warning);
  ImGui::EndChild();
}

void GameDialog::drawPlan(const Editor& editor, const GameExport& plan) {
  const std::string game = fmt::format("{} “{}”", wordsOf(engine_).game, utf8(plan.game.root.filename()));
  iconParagraph(icon::check, fmt::format("Found the {}{}.", game, isGodotsLast_ ? ", which Godot had open last" : ""),
                colour::accent);
  const std::string file = plan.shortPath(plan.target.file);
  if (replacesAnother(editor, plan))
    iconParagraph(icon::warning, fmt::format("This replaces {}, which may be another project’s export.", file),
                  colour::warning);
  else
    iconParagraph(icon::file, fmt::format("The character goes to {}, with its images.", file), colour::text);

  const RuntimePlan& runtime = plan.runtime;
  if (runtime.canBeWritten()) {
    const std::string place = plan.shortPath(plan.game.runtime);
    const char* verb = runtime.state == RuntimeState::Missing ? "Add" : "Update";
    if (checkbox(fmt::format("{} the runtime in {}", verb, place), choices_.addsRuntime))
      choices_.addsRuntime = !choices_.addsRuntime;
    addItemLandmark("game", "runtime");
    if (!choices_.addsRuntime) iconParagraph(icon::warning, plan.runtimeNote(), colour::warning);
  } else if (runtime.obstacle.empty()) {
    iconParagraph(icon::gamepad, plan.runtimeNote(), colour::text);
  } else {
    iconParagraph(icon::warning, plan.runtimeNote(), colour::warning);
  }

  if (plan.scene.writes.empty() || !plan.hasRuntimeAfter(choices_)) return;
  const char* offer = plan.scene.isThere ? "Update the unchanged script of " : "Add a scene that is ready to play, ";
  if (checkbox(offer + plan.shortPath(plan.scene.file), choices_.addsScene)) choices_.addsScene = !choices_.addsScene;
  addItemLandmark("game", "scene");
}

void GameDialog::drawButtons(Ui& ui, RectF row) {
  moveTo(topLeft(row));
  if (button("Other formats…")) closeDialog(ui, askToExport);
  tooltip("Frames without the runtime, pictures, and the atlas, scale and outfit of an export");
  moveTo(topLeft(cutRight(row, px(186))));
  if (button("Cancel", ButtonStyle::Plain, px(90))) closeDialog(ui);
  ImGui::SameLine();
  const bool isLooking = !folder().empty() && plan_.isOutOfDate(folder());
  ImGui::BeginDisabled(currentPlan() == nullptr && !isLooking);
  const bool wasAsked = currentPlan() != nullptr && currentPlan()->target.file == mayReplace_;
  wantsExport_ =
      button(wasAsked ? "Replace" : "Export", ButtonStyle::Primary, px(90)) || pressedEnter(ui) || wantsExport_;
  ImGui::EndDisabled();
  if (!wantsExport_ || isLooking) return;
  wantsExport_ = false;
  wantsFocus_ = true;
  const GameExport* plan = currentPlan();
  if (plan == nullptr) return;
  if (replacesAnother(ui.editor, *plan) && std::exchange(mayReplace_, plan->target.file) != plan->target.file) return;
  closeDialog(ui, [engine = engine_, chosen = folder(), choices = choices_](Editor& e) {
    exportForGame(e, engine, chosen, choices);
  });
}

}  // namespace fb
