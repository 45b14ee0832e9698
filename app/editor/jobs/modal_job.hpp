#pragma once

#include <list>
#include <optional>
#include <string>

#include "editor/jobs/action.hpp"
#include "editor/jobs/job.hpp"

namespace fb {

enum class JobKind : std::uint8_t {
  Reading,  ///< It changes nothing, so once it is cancelled its outcome is dropped.
  Writing,  ///< It writes files. Only the user can cancel it, and its outcome then says what was written.
};

/// The job that the user waits for, such as decoding or exporting. Meanwhile the window shows its progress and takes
/// no edits.
class ModalJob {
 public:
  /// The action that the work returns is performed on the window's thread.
  using Work = std::function<Action(const Progress&)>;

  /// No other job may be running.
  void start(std::string title, JobKind kind, Work work);
  /// Waits at most `wait` for the work to end, and returns none if it has not.
  std::optional<Result<Action>> takeOutcome(Flicks wait = {});
  void cancel();

  bool isRunning() const { return running_ != nullptr; }
  bool isWriting() const { return isRunning() && kind_ == JobKind::Writing; }
  const std::string& title() const { return title_; }
  double fraction() const { return running_->fraction(); }

 private:
  std::string title_;
  JobKind kind_ = JobKind::Reading;
  std::unique_ptr<Job<Action>> running_;
  std::list<std::unique_ptr<Job<Action>>> stopping_;  ///< Cancelled jobs that have not ended yet.
};

}  // namespace fb
