#include "editor/playground/press_watch.hpp"

#include "editor/playground/obstacles.hpp"
#include "editor/playground/scenes.hpp"

namespace fb {
namespace {

constexpr int stepsThatAPressShows = 5 * stepsInSecond;

}  // namespace

void PressWatch::press(flipbook::ParameterId parameter) {
  phase_ = Phase::Pressed;
  press_ = {.cause = IgnoredPress::Cause::NotTaken, .parameter = parameter};
  stepsLeftToShow_ = 0;
}

void PressWatch::report(IgnoredPress press) {
  phase_ = Phase::Over;
  press_ = std::move(press);
  stepsLeftToShow_ = stepsThatAPressShows;
}

void PressWatch::beginStep(const flipbook::Graph& graph, const flipbook::LargeMachine& machine) {
  stepsLeftToShow_ = std::max(stepsLeftToShow_ - 1, 0);
  if (phase_ == Phase::Over) return;
  if (std::exchange(phase_, Phase::Watched) == Phase::Pressed) press_.machine = machine;
  // Releasing a loop enters no state yet, but it is an answer to the press.
  const auto release = fewestObstacles(graph, machine, [&](const flipbook::Transition& each) {
    return each.release && needsOn(each, press_.parameter);
  });
  if (release && release->count() == 0) *this = {};
}

void PressWatch::noteEnter(const flipbook::Graph& graph, const flipbook::LargeMachine& machine) {
  const int taken = machine.lastTransition();
  if (phase_ != Phase::Watched || taken < 0) return;
  if (needsOn(graph.transitions[taken], press_.parameter)) {
    press_.entry = taken;
    press_.exit = -1;
  } else if (press_.entry >= 0 && press_.exit < 0) {
    press_.exit = taken;
  }
}

void PressWatch::endStep(const flipbook::Graph& graph, const flipbook::LargeMachine& machine) {
  if (phase_ != Phase::Watched) return;
  if (press_.entry >= 0 && graph.transitions[press_.entry].to != machine.state()) {
    press_.cause = IgnoredPress::Cause::LeftAtOnce;
    report(press_);
    return;
  }
  const int winner = machine.winner().transition;
  if (press_.entry >= 0 || (winner >= 0 && needsOn(graph.transitions[winner], press_.parameter))) {
    *this = {};
    return;
  }
  // A trigger may yet be used while it keeps. A held key is answered at once, and the answer goes if it is used later.
  const bool isOn = machine.value(press_.parameter) != 0;
  if (graph.isTrigger(press_.parameter) != isOn) stepsLeftToShow_ = stepsThatAPressShows;
  if (!isOn) phase_ = Phase::Over;
}

}  // namespace fb
