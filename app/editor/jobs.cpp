#include "editor/jobs.hpp"

namespace fb {

void Jobs::start(std::string title, Work work) {
  cancel();
  title_ = std::move(title);
  running_.emplace_back(std::move(work));
}

Action Jobs::takeOutcome(Flicks wait) {
  cancelled_.remove_if([](const Background<Action>& job) { return job.isDone(); });
  if (!isRunning() || !running_.front().isDone(wait)) return {};
  return std::exchange(running_, std::list<Background<Action>>()).front().take();
}

void Jobs::cancel() {
  if (isRunning()) running_.front().cancel();
  cancelled_.splice(cancelled_.end(), running_);
}

}  // namespace fb
