#pragma once

#include <deque>

#include "model/project.hpp"

namespace fb {

/// Undo as a list of values and a position in it.
class History {
 public:
  struct Step {
    std::string name;  ///< Of the edit that led here.
    Project project;
  };
  static constexpr std::size_t mostSteps = 2'000;

  explicit History(Project first = {});

  const Project& current() const { return steps_[position_].project; }
  const std::deque<Step>& steps() const { return steps_; }
  std::size_t position() const { return position_; }
  bool canUndo() const { return position_ > 0; }
  bool canRedo() const { return position_ + 1 < steps_.size(); }

  /// Keeps `project` as a new step if it differs from the current one, and says whether it did.
  bool push(std::string name, Project project);
  void jumpTo(std::size_t position);  ///< Clamped.

 private:
  std::deque<Step> steps_;
  std::size_t position_ = 0;
};

}  // namespace fb
