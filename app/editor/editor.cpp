#include "editor/editor.hpp"

#include "editor/actions/slicing_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/revision_actions.hpp"
#include "editor/file_actions/safety_actions.hpp"
#include "edits/clip_edits.hpp"

namespace fb {

namespace {

std::vector<Path> skinImagesOf(const Project& project) {
  std::vector<Path> images;
  for (const Skin& skin : project.skins) {
    for (const auto& [sheet, image] : skin.images) images.push_back(image);
  }
  return images;
}

}  // namespace

Action errorAction(std::string title, Error error) {
  return [title = std::move(title), error = std::move(error)](Editor& editor) { editor.showError(title, error); };
}

Editor::Editor(Places where)
    : recovery(where.recovery), places_(std::move(where)), settings_(loadSettings(places_.settingsFile)) {}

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
  if (const Action outcome = jobs.takeOutcome()) perform(outcome);
  if (!isAsking() && !std::exchange(offeredRecovery_, true)) offerRecovery(*this);
  if (const auto kept = wantsToQuit_ ? Result<>() : recovery.follow(document, elapsed); !kept) {
    warn("Unsaved work cannot be kept for recovery. " + describe(kept.error()));
  }
  watchFiles(elapsed);
  if (playback.playing && showsPlayground()) playground.advance(elapsed);
  if (notice) notice->left -= elapsed;
  if (notice && notice->left <= Flicks{}) notice.reset();
}

void Editor::watchFiles(Flicks elapsed) {
  if (jobs.isRunning() || document.inGesture()) return;
  // A checkout changes the project and its art together, and the new project already fits the new art.
  if (!isAsking() && projectWatch_.advance({&document.file(), 1}, elapsed)) perform(followProjectFile);
  if (skinWatch_.advance(skinImagesOf(project()), elapsed)) skinPixels_.follow(project());
  watchArt(*this, elapsed);
}

bool Editor::hasNews() const {
  return artWatch.hasNews(project()) || projectWatch_.hasNews({&document.file(), 1}) ||
         skinWatch_.hasNews(skinImagesOf(project()));
}

void Editor::runJob(std::string title, Jobs::Work work) {
  jobs.start(std::move(title), std::move(work));
  if (const Action outcome = jobs.takeOutcome(jobs.patience)) perform(outcome);
}

void Editor::quit() {
  recovery.discard();
  wantsToQuit_ = true;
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
