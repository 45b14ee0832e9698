#include "editor/jobs/modal_job.hpp"

#include <utility>

namespace fb {

void ModalJob::start(std::string title, JobKind kind, Work work) {
  title_ = std::move(title);
  kind_ = kind;
  running_ = std::make_unique<Job<Action>>(
      [work = std::move(work)](const Progress& progress) { return Result<Action>(std::in_place, work(progress)); });
}

std::optional<Result<Action>> ModalJob::takeOutcome(Flicks wait) {
  stopping_.remove_if([](const auto& job) { return job->isDone(); });
  if (!running_ || !running_->isDone(wait)) return std::nullopt;
  return std::exchange(running_, nullptr)->take();
}

void ModalJob::cancel() {
  if (!running_) return;
  running_->cancel();
  if (kind_ == JobKind::Reading) stopping_.push_back(std::move(running_));
}

}  // namespace fb
