#pragma once

#include <optional>
#include <utility>

#include "editor/jobs/job.hpp"

namespace fb {

/// Keeps a result up to date with an input that changes, in the background. The user never waits for it.
template <class Input, class Value>
class LatestResult {
 public:
  /// Call it every frame; it says whether a new result has arrived. `makeWork` returns the job's work for `input`,
  /// and is called only when a job starts. Work on an earlier input is cancelled.
  template <class MakeWork>
  bool update(const Input& input, MakeWork makeWork) {
    if (job_ && !job_->isDone()) {
      if (input_ != input) job_->cancel();
      return false;
    }
    const bool arrived = job_ && !job_->wasCancelled();
    if (arrived)
      result_ = job_->take();
    else if (job_)
      input_.reset();
    job_.reset();
    if (input_ != input) {
      input_ = input;
      job_ = std::make_unique<Job<Value>>(makeWork());
    }
    return arrived;
  }

  bool isWorking() const { return job_ != nullptr; }
  bool isOutOfDate(const Input& input) const { return isWorking() || input_ != input; }
  /// Empty until the first result arrives. While it is out of date, it belongs to an earlier input.
  const std::optional<Result<Value>>& result() const { return result_; }

 private:
  std::optional<Input> input_;  ///< The input of the running job, or else of the result.
  std::unique_ptr<Job<Value>> job_;
  std::optional<Result<Value>> result_;
};

}  // namespace fb
