#pragma once

#include <deque>

#include "editor/dialogs.hpp"
#include "editor/files/file_picker.hpp"
#include "editor/files/settings.hpp"
#include "editor/playground/live_machine.hpp"
#include "editor/preferences.hpp"
#include "editor/session/session.hpp"
#include "editor/system_clipboard.hpp"

namespace fb {

struct EditorPaths {
  Path settingsFile;
  Path samples;
  Path recovery;       ///< If empty, unsaved work is not kept.
  Path godotProjects;  ///< The list of Godot's project manager, from which an export suggests a game.
};

/// A message that the status bar shows for a few seconds.
struct Notice {
  std::string text;
  bool isProblem = false;
  Flicks left{};
  std::optional<std::uint64_t> trueAt;    ///< The document's change count, if the next change makes the text stale.
  std::optional<Question::Answer> offer;  ///< A button beside the text.
};

/// The editor's whole state, without ImGui: the open project's session, and the little that outlives it.
/// Panels read it; actions change it.
class Editor {
 public:
  explicit Editor(EditorPaths where);

  /// There is always a session. With no project open, its project is empty.
  const Session& session() const { return *session_; }
  Session& session() { return *session_; }
  /// Replaces the session. The caller must first have dealt with unsaved changes.
  void openSession(Document document);
  /// Differs for each session, so that the window can forget what it kept for the last.
  int sessionNumber() const { return sessionNumber_; }

  // These are shortcuts to the most used parts of the session.
  const Document& document() const { return session_->document(); }
  const Project& project() const { return session_->project(); }
  const Selection& selection() const { return session_->selection(); }
  const View& view() const { return session_->view; }
  View& view() { return session_->view; }
  const Playback& playback() const { return session_->playback; }
  Playback& playback() { return session_->playback; }
  const Playground& playground() const { return session_->playground; }
  Playground& playground() { return session_->playground; }
  const std::optional<Proposal>& proposal() const { return session_->proposals.current(); }
  LiveMachine liveMachine() const { return {playground(), document().baked()}; }

  const Sheet* sheet() const { return project().findSheet(selection().sheet); }
  const Clip* clip() const { return project().findClip(selection().clip); }
  const Motion* motion() const { return clip() ? &project().motionOf(*clip()) : nullptr; }
  bool hasProject() const { return !project().sheets.empty() || document().history().steps().size() > 1; }
  bool showsPlayground() const { return hasProject() && view().workspace == WorkspaceId::States; }

  void perform(const Action& action);
  /// Calls `Session::edit`, and shows the cause if the edit is refused. Returns whether it was accepted.
  bool edit(std::string name, const Edit& edit, const SheetPixels& pixels = {});

  /// Starts a modal job. If it ends within `progressBarDelay`, its outcome is performed before this returns.
  void runJob(std::string title, ModalJob::Work work, JobKind kind = JobKind::Reading);
  /// Performs an action that comes from outside, such as a dropped file. A job that only reads is cancelled. One that
  /// writes is waited for, and `waitingNote` is shown meanwhile.
  void interrupt(std::string waitingNote, Action action);
  /// Returns the note of the last waiting interruption, or an empty string.
  std::string waitingNote() const { return interruptions_.empty() ? "" : interruptions_.back().note; }
  /// Performs the outcome of a finished job, and then the next waiting interruption.
  void finishJobs();
  /// A job that ends within this time shows no progress bar. By default it is so long that callers simply wait.
  Flicks progressBarDelay() const { return progressBarDelay_; }
  void setProgressBarDelay(Flicks progressBarDelay) { progressBarDelay_ = progressBarDelay; }

  /// True while a dialog or a progress bar is open.
  bool isModalOpen() const { return !std::holds_alternative<std::monostate>(dialog) || session_->job.isRunning(); }
  /// True while background work is pending, so that `advanceEditor` must keep being called.
  bool isWorking() const;

  void showNotice(std::string text);
  void showProblem(std::string text);
  /// Adds a button to the notice that shows, which then stays long enough to be used.
  void offerWithNotice(Question::Answer offer);
  void showError(std::string title, const Error& error);

  const EditorPaths& paths() const { return paths_; }
  const Settings& settings() const { return settings_; }
  Settings& settings() { return settings_; }
  void saveSettings();
  /// Returns true only on the first call, so that recovery is offered once.
  bool takeRecoveryOffer() { return !std::exchange(offeredRecovery_, true); }
  void quit();
  bool wantsToQuit() const { return wantsToQuit_; }

  Dialog dialog;
  std::optional<Notice> notice;
  Preferences preferences;
  SystemClipboard clipboard;
  FilePicker filePicker;  ///< If it is empty, files are chosen inside the window.

 private:
  struct Interruption {
    std::string note;
    Action action;
  };

  void takeJobOutcome(Flicks wait);

  EditorPaths paths_;
  Settings settings_;
  std::unique_ptr<Session> session_;
  int sessionNumber_ = 0;
  std::deque<Interruption> interruptions_;
  Flicks progressBarDelay_ = std::chrono::hours(24);
  bool offeredRecovery_ = false;
  bool wantsToQuit_ = false;
};

Action errorAction(std::string title, Error error);

}  // namespace fb
