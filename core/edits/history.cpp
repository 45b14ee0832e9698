#include "edits/history.hpp"

namespace fb {

History::History(Project first) { steps_.push_back({{}, std::move(first)}); }

bool History::push(std::string name, Project project) {
  if (project == current()) return false;
  steps_.resize(position_ + 1);
  steps_.push_back({std::move(name), std::move(project)});
  if (steps_.size() > mostSteps) steps_.pop_front();
  position_ = steps_.size() - 1;
  return true;
}

void History::jumpTo(std::size_t position) { position_ = std::min(position, steps_.size() - 1); }

}  // namespace fb
