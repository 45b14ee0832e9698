// What the playground has been through: the last half minute to look at, and all its inputs to play again.
#pragma once

#include <flipbook/machine.hpp>

#include <deque>

#include "editor/playground/dummy.hpp"

namespace fb {

/// One character's playhead.
struct Actor {
  flipbook::Machine machine;
  StateId state = StateId::None;  ///< The machine's, in a form that outlasts a rebake.
};

/// Everything that changes, as it is after a step. Its playheads are to be rebound before they are read.
struct Moment {
  std::int64_t step = 0;
  Stage stage;
  std::vector<Actor> actors;  ///< One for each of the stage's characters.
  flipbook::Player chaser;
  Dummy dummy;
  struct FiredEvent {
    std::string name;
    bool isEnd = false;
  };
  std::vector<FiredEvent> events;  ///< The main character's, in this step.
};

class Recording {
 public:
  static constexpr int mostMoments = 30 * stepsInSecond;

  const std::deque<Moment>& moments() const { return moments_; }
  void add(const Moment& moment);
  /// Forgets what came after that one of the moments.
  void cutAfter(std::size_t index);

  /// These note what the main character's machine is told before the next step.
  void recordSet(const std::string& parameter, double value);
  void recordFire(const std::string& trigger);
  void recordFace(PointF heading);
  /// For `flipbook-cli play`, from the very first step.
  std::string script() const;

 private:
  struct Input {
    std::int64_t afterStep = 0;
    std::string line;
  };
  std::int64_t lastStep() const { return moments_.empty() ? 0 : moments_.back().step; }

  std::deque<Moment> moments_;
  std::vector<Input> inputs_;
};

/// A stretch of the recording that the main character spent in one state.
struct StateRun {
  StateId state = StateId::None;
  int first = 0, count = 0;
};
std::vector<StateRun> stateRunsOf(const Recording& recording);

}  // namespace fb
