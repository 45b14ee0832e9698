#pragma once

#include <deque>
#include <variant>

#include "model/project.hpp"

namespace fb {

/// Undo as a list of values and a position in it. A `Note` is whatever else the owner keeps with each step.
template <class Note = std::monostate>
class History {
 public:
  struct Step {
    std::string name;  ///< The name of the edit that led here.
    Project project;
    Note note;
  };
  static constexpr std::size_t maxSteps = 2'000;

  explicit History(Project first = {}) { steps_.push_back({{}, std::move(first), {}}); }

  const Project& current() const { return steps_[position_].project; }
  Note& currentNote() { return steps_[position_].note; }
  const std::deque<Step>& steps() const { return steps_; }
  Step& editStep(std::size_t position) { return steps_[position]; }
  std::size_t position() const { return position_; }
  bool canUndo() const { return position_ > 0; }
  bool canRedo() const { return position_ + 1 < steps_.size(); }

  /// Keeps `project` as a new step if it differs from the current one, and says whether it did.
  bool push(std::string name, Project project, Note note = {}) {
    if (project == current()) return false;
    steps_.resize(position_ + 1);
    steps_.push_back({std::move(name), std::move(project), std::move(note)});
    if (steps_.size() > maxSteps) steps_.pop_front();
    position_ = steps_.size() - 1;
    return true;
  }
  void jumpTo(std::size_t position) { position_ = std::min(position, steps_.size() - 1); }

 private:
  std::deque<Step> steps_;
  std::size_t position_ = 0;
};

}  // namespace fb
