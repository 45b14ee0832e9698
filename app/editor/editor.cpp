#include "editor/editor.hpp"

#include "editor/words/path_words.hpp"

namespace fb {

Action errorAction(std::string title, Error error) {
  return [title = std::move(title), error = std::move(error)](Editor& editor) { editor.showError(title, error); };
}

Editor::Editor(EditorPaths where)
    : paths_(std::move(where)),
      settings_(loadSettings(paths_.settingsFile)),
      session_(std::make_unique<Session>(Document(), paths_.recovery)) {}

void Editor::openSession(Document document) {
  auto opened = std::make_unique<Session>(std::move(document), paths_.recovery);
  session_->recovery.discard();
  session_ = std::move(opened);
  ++sessionNumber_;
  if (notice && notice->offer) notice.reset();
  dialog = {};
}

void Editor::perform(const Action& action) {
  action(*this);
  session_->endAction();
  if (notice && notice->trueAt && notice->trueAt != document().changeCount()) notice.reset();
}

bool Editor::edit(std::string name, const Edit& edit, const SheetPixels& pixels) {
  const Result<> applied = session_->edit(std::move(name), edit, pixels);
  if (!applied) showProblem(applied.error().cause);
  return applied.has_value();
}

void Editor::runJob(std::string title, ModalJob::Work work, JobKind kind) {
  interrupt("", [title = std::move(title), work = std::move(work), kind](Editor& editor) {
    editor.session_->job.start(title, kind, work);
    editor.takeJobOutcome(editor.progressBarDelay_);
  });
}

void Editor::interrupt(std::string waitingNote, Action action) {
  if (session_->job.isWriting()) {
    interruptions_.push_back({std::move(waitingNote), std::move(action)});
    return;
  }
  session_->job.cancel();
  perform(action);
}

void Editor::finishJobs() {
  takeJobOutcome({});
  // Wait while a dialog is open, so that the next action cannot replace a failed job's message.
  if (interruptions_.empty() || isModalOpen()) return;
  const Action next = std::move(interruptions_.front().action);
  interruptions_.pop_front();
  perform(next);
}

void Editor::takeJobOutcome(Flicks wait) {
  const auto outcome = session_->job.takeOutcome(wait);
  if (!outcome) return;
  if (!*outcome)
    showError(session_->job.title() + " failed", outcome->error());
  else if (**outcome)
    perform(**outcome);
}

bool Editor::isWorking() const {
  return session_->job.isRunning() || session_->hasPendingResults() || session_->recovery.isOutOfDate(document()) ||
         (!interruptions_.empty() && !isModalOpen());
}

void Editor::quit() {
  session_->recovery.discard();
  wantsToQuit_ = true;
}

void Editor::showNotice(std::string text) { notice = Notice{std::move(text), false, std::chrono::seconds(4)}; }

void Editor::showProblem(std::string text) { notice = Notice{std::move(text), true, std::chrono::seconds(8)}; }

void Editor::offerWithNotice(Question::Answer offer) {
  if (!notice) return;
  notice->offer = std::move(offer);
  notice->left = std::chrono::seconds(30);
}

void Editor::showError(std::string title, const Error& error) {
  dialog = Question{.title = std::move(title), .text = explainedError(error), .answers = {{"OK", {}}}, .isError = true};
}

void Editor::saveSettings() {
  if (auto saved = fb::saveSettings(settings_, paths_.settingsFile); !saved) showProblem(shownError(saved.error()));
}

}  // namespace fb
