#include "editor.hpp"

#include "clip_edits.hpp"
#include "file_actions.hpp"
#include "revision_actions.hpp"
#include "slicing_actions.hpp"

namespace fb {

Editor::Editor(Places where) : places_(std::move(where)), settings_(loadSettings(places_.settingsFile)) {}

void Editor::perform(const Action& action) {
  action(*this);
  settle();
}

void Editor::settle() {
  const bool edited = document.revision() != settledRevision_;
  if (view.declined.contains(selection.sheet)) proposal_.reset();
  if (!edited && selection == settledSelection_ && view.lines == settledLines_) return;
  selection.keepWithin(project());
  if (edited || selection.sheet != settledSelection_.sheet || view.lines != settledLines_) {
    proposal_ = view.declined.contains(selection.sheet) ? std::nullopt : propose(document, selection.sheet, view.lines);
  }
  if (!canSlice(*this) && view.tool != SheetTool::Key) view.tool = SheetTool::Select;
  settledLines_ = view.lines;
  if (edited || selection.clip != settledSelection_.clip) playback.follow(project(), document.baked(), selection.clip);
  if (edited) playground.follow(project(), document.baked());
  if (edited) skinPixels_.follow(project());
  if (view.skin > project().skins.size()) view.skin = 0;
  if (!playback.hasClip() || selection.focus == Selection::Focus::Sheet || showsPlayground()) view.placing.reset();
  if (edited || selection.cells != settledSelection_.cells) {
    Project sketched{.sheets = project().sheets};
    addClip(sketched, "selection", selection.cells);
    sketch_ = bake(sketched);
  }
  if (!project().findClip(view.renaming)) view.renaming = ClipId::None;
  settledRevision_ = document.revision();
  settledSelection_ = selection;
}

const SheetPixels& Editor::shownPixels(std::size_t further) const {
  const std::size_t skin = (view.skin + further) % (project().skins.size() + 1);
  return skin == 0 ? document.pixels() : skinPixels_.of(project().skins[skin - 1], project(), document.pixels());
}

void Editor::showOffered(int index) {
  if (!proposal_) return;
  const auto count = static_cast<int>(proposal_->baked.clips.size());
  proposal_->shown = (index + count) % count;
  selection.cells.clear();
  selection.focus = Selection::Focus::Sheet;
}

void Editor::advance(Flicks elapsed) {
  playback.advance(elapsed);
  checker.follow(document);
  watchArt(*this, elapsed);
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
  detections.clear();
  view.declined.clear();
  view.skin = 0;
  view.checking = false;
  view.lines.reset();
  view.workspace = WorkspaceId::Animate;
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
