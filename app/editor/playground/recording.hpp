// Records the playground: the last half minute for rewinding, and all inputs for replay.
#pragma once

#include <flipbook/machine.hpp>

#include <deque>

#include "editor/playground/dummy.hpp"

namespace fb {

/// One character's machine.
struct Actor {
  flipbook::LargeMachine machine;
  StateId state = StateId::None;  ///< The current state, by an id that survives a rebake.
};

/// The playground's state after one step. Rebind its machines and players before reading them.
struct Moment {
  std::int64_t step = 0;
  Stage stage;
  std::vector<Actor> actors;  ///< One for each of the stage's characters.
  flipbook::Player chaser;
  Dummy dummy;
  struct FiredEvent {
    std::string name;
    std::string text;  ///< What its label says.
  };
  std::vector<FiredEvent> events;  ///< The main character's events in this step.
};

class Recording {
 public:
  static constexpr int maxMoments = 30 * stepsInSecond;

  const std::deque<Moment>& moments() const { return moments_; }
  void add(const Moment& moment);
  /// Drops everything after the moment at `index`.
  void cutAfter(std::size_t index);

  /// These record the inputs that the main character's machine gets before the next step.
  void recordSet(const std::string& parameter, double value);
  void recordFire(const std::string& trigger);
  void recordFace(PointF heading);
  /// Returns a script for `flipbook-cli play`, from the very first step.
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

/// Consecutive moments that the main character spent in one state.
struct StateRun {
  StateId state = StateId::None;
  int first = 0, count = 0;
};
std::vector<StateRun> stateRunsOf(const Recording& recording);

}  // namespace fb
