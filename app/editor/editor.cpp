#include "editor.hpp"

#include "clip_edits.hpp"
#include "file_actions.hpp"

namespace fb {

Editor::Editor(Places where) : places_(std::move(where)), settings_(loadSettings(places_.settingsFile)) {}

void Editor::perform(const Action& action) {
  action(*this);
  settle();
}

void Editor::settle() {
  const bool edited = document.revision() != settledRevision_;
  if (!edited && selection == settledSelection_) return;
  selection.keepWithin(project());
  if (edited || selection.clip != settledSelection_.clip) playback.follow(project(), document.baked(), selection.clip);
  if (edited) playground.follow(project(), document.baked());
  if (edited || selection.cells != settledSelection_.cells) {
    Project sketched{.sheets = project().sheets};
    addClip(sketched, "selection", selection.cells);
    sketch_ = bake(sketched);
  }
  if (!project().findClip(view.renaming)) view.renaming = ClipId::None;
  settledRevision_ = document.revision();
  settledSelection_ = selection;
}

void Editor::advance(Flicks elapsed) {
  playback.advance(elapsed);
  if (playback.playing && showsPlayground()) playground.advance(elapsed);
  if (notice && (notice->left -= elapsed) <= Flicks{}) notice.reset();
}

bool Editor::edit(std::string name, const Edit& edit) {
  const Result<> applied = document.apply(std::move(name), edit);
  if (!applied) warn(applied.error().cause);
  settle();
  return applied.has_value();
}

void Editor::replaceDocument(Document opened) {
  document = std::move(opened);
  selection = {.focus = Selection::Focus::Clip};
  playback = {};
  playground = {};
  clipboard.clear();
  view.tool = SheetTool::Select;
  view.renaming = ClipId::None;
  settledSelection_ = {};
  settle();
}

void Editor::tell(std::string text) { notice = Notice{std::move(text), false, std::chrono::seconds(4)}; }

void Editor::warn(std::string text) { notice = Notice{std::move(text), true, std::chrono::seconds(8)}; }

void Editor::showError(std::string title, const Error& error) {
  dialog = Question{.title = std::move(title), .text = describe(error), .answers = {{"OK", {}}}, .isError = true};
}

void Editor::open(const std::vector<Path>& files) {
  perform([&](Editor& editor) { openFiles(editor, files); });
}

void Editor::saveSettings() {
  if (auto saved = fb::saveSettings(settings_, places_.settingsFile); !saved) warn(describe(saved.error()));
}

}  // namespace fb
