#include "editor/session/session.hpp"

#include "edits/clip_edits.hpp"
#include "edits/layer_edits.hpp"

namespace fb {

Session::Session(Document document, Path recoveryFolder)
    : markOffer(document),
      watch(document.project()),
      recovery(std::move(recoveryFolder)),
      document_(std::move(document)),
      selection_(Selection{ClipSelected{}}) {
  documentChanged();
}

Result<> Session::edit(std::string name, const Edit& edit, const SheetPixels& pixels) {
  const std::uint64_t before = document_.changeCount();
  const Result<bool> madeStep = document_.apply(std::move(name), edit, viewpoint(), pixels);
  if (document_.changeCount() != before) documentChanged();
  if (!madeStep) return std::unexpected(madeStep.error());
  actionMadeStep_ = actionMadeStep_ || *madeStep;
  return {};
}

Result<> Session::updateGesture(std::string name, const Edit& edit) {
  const std::uint64_t before = document_.changeCount();
  Result<> updated = document_.updateGesture(std::move(name), edit, viewpoint());
  if (document_.changeCount() != before) documentChanged();
  return updated;
}

void Session::endGesture() {
  if (!document_.inGesture()) return;
  document_.endGesture();
  documentChanged();
}

void Session::cancelGesture() {
  if (!document_.inGesture()) return;
  document_.cancelGesture();
  documentChanged();
}

void Session::jumpTo(std::size_t step, const SheetPixels& pixels) {
  endAction();
  const UndoHistory& history = document_.history();
  const std::size_t from = history.position();
  document_.jumpTo(step, pixels);
  documentChanged();
  const std::size_t to = history.position();
  if (to < from) restore(history.steps()[to + 1].note.before);
  if (to > from) restore(history.steps()[to].note.after);
}

void Session::setLeader(Leader leader) {
  document_.setLeader(std::move(leader));
  documentChanged();
}

void Session::setPixels(const SheetPixels& pixels) {
  document_.setPixels(pixels);
  documentChanged();
}

void Session::reload(const StoredProject& stored, const SheetPixels& pixels) {
  document_.reload(stored, viewpoint(), pixels);
  documentChanged();
}

Result<> Session::saveAs(const Path& file) {
  endGesture();
  if (auto saved = document_.saveAs(file); !saved) return saved;
  documentChanged();
  recovery.discard();
  return {};
}

void Session::endAction() {
  if (std::exchange(actionMadeStep_, false)) document_.setViewpointAfter(viewpoint());
}

void Session::select(Selection selection) {
  const Shared<Selection> before = std::exchange(selection_, pruneSelection(std::move(selection), project()));
  if (selection_->sheet != before->sheet) proposals.update(document_, selection_->sheet);
  if (selection_->clip != before->clip) playback.follow(project(), document_.baked(), selection_->clip);
  if (selection_->cells != before->cells) rebuildPickedCellsClip();
  if (selection_->transition() != before->transition()) playground.rehearse(selection_->transition());
  view.layers.focus = LayersView::Focus::None;
  dropUnusableTools();
}

void Session::select(Selected selected) {
  select(Selection{std::move(selected), selection_->sheet, selection_->clip, selection_->cells});
}

void Session::documentChanged() {
  // An unchanged selection stays shared with the undo steps that keep it.
  if (Selection kept = pruneSelection(*selection_, project()); kept != *selection_) selection_ = std::move(kept);
  proposals.update(document_, selection_->sheet);
  markOffer.follow(document_);
  playback.follow(project(), document_.baked(), selection_->clip);
  playground.follow(project(), document_.baked());
  rebuildPickedCellsClip();
  if (view.skin > project().skins.size()) view.skin = 0;
  if (!project().findClip(view.renaming)) view.renaming = ClipId::None;
  dropUnusableTools();
}

void Session::rebuildPickedCellsClip() {
  Project draft{.sheets = project().sheets, .stack = withWornPartsOnly(*project().stack)};
  addClip(draft, "selection", selection_->cells);
  pickedCellsClip_ = bake(draft);
}

void Session::dropUnusableTools() {
  if (!canSlice() && view.tool != SheetTool::Background) view.tool = SheetTool::Pick;
  if (!playback.hasClip() || selection_->is<SheetSelected>() || view.workspace == WorkspaceId::States)
    view.placing.reset();
}

Viewpoint Session::viewpoint() const {
  const bool onAFrame = !playback.playing && (selection_->is<FramesSelected>() || selection_->is<MarkSelected>());
  return {selection_, view.workspace, view.skin, onAFrame ? std::optional(playback.frame()) : std::nullopt};
}

void Session::restore(const Viewpoint& viewpoint) {
  view.workspace = viewpoint.workspace;
  view.skin = viewpoint.skin <= project().skins.size() ? viewpoint.skin : 0;
  select(*viewpoint.selection);
  if (viewpoint.pausedOn) playback.showFrame(*viewpoint.pausedOn);
}

bool Session::canSlice() const {
  const Sheet* sheet = project().findSheet(selection_->sheet);
  return sheet && !isLooseFrames(*sheet) && !followsSource(*sheet) && document_.pixelsOf(sheet->id);
}

const Skin* Session::skinAt(std::size_t skinOffset) const {
  const std::size_t skin = (view.skin + skinOffset) % (project().skins.size() + 1);
  return skin == 0 ? nullptr : &project().skins[skin - 1];
}

const SheetPixels& Session::shownPixels(std::size_t skinOffset) const {
  const Skin* skin = skinAt(skinOffset);
  return skin ? skinPixels_.of(*skin, document_) : document_.pixels();
}

std::vector<const Skin*> Session::looksOnScreen() const {
  const bool showsStage = view.workspace == WorkspaceId::States && playground.machine();
  const std::size_t characters = showsStage ? playground.stage().characters.size() : 1;
  std::vector<const Skin*> skins;
  for (std::size_t i = 0; i < characters && i <= project().skins.size(); ++i) skins.push_back(skinAt(i));
  return skins;
}

std::vector<const Skin*> Session::skinsOnScreen() const {
  std::vector<const Skin*> skins = looksOnScreen();
  std::erase(skins, nullptr);
  return skins;
}

std::vector<std::string> Session::advance(Flicks elapsed) {
  leaderWatch.update(document_);
  playback.advance(elapsed);
  if (playback.playing && view.workspace == WorkspaceId::States) playground.advance(elapsed);

  std::vector<std::string> problems;
  const auto collectProblem = [&](const Result<>& outcome, const char* what) {
    if (!outcome) problems.push_back(what + describe(outcome.error()));
  };
  collectProblem(checker_.update(document_), "The project could not be checked: ");
  collectProblem(skinPixels_.update(document_, skinsOnScreen()), "The skin cannot be shown: ");
  collectProblem(outfit_.update(document_, looksOnScreen(), imagesVersion()), "A part cannot be shown: ");
  if (!outfit_.isOutOfDate(document_, looksOnScreen(), imagesVersion()))
    collectProblem(markOffer.update(document_, shownParts()), "No boxes can be proposed: ");
  collectProblem(recovery.update(document_, elapsed), "Unsaved work cannot be kept for recovery. ");
  return problems;
}

bool Session::hasPendingResults() const {
  if (leaderWatch.isOutOfDate(document_) || markOffer.isOutOfDate(document_)) return true;
  return checker_.isOutOfDate(document_) || skinPixels_.isOutOfDate(document_, skinsOnScreen()) ||
         outfit_.isOutOfDate(document_, looksOnScreen(), imagesVersion());
}

}  // namespace fb
