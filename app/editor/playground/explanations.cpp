#include "editor/playground/explanations.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/playground/obstacles.hpp"
#include "editor/words/machine_words.hpp"

namespace fb {
namespace {

using flipbook::TransitionEffect;

/// Puts one moment of a machine into words.
class Explainer {
 public:
  Explainer(const Project& project, const LiveMachine& live, const flipbook::LargeMachine& machine)
      : project_(project), live_(live), graph_(live.baked.descriptor.machine), machine_(machine) {}

  std::string whyHere() const {
    const auto [winner, effect] = machine_.winner();
    if (winner < 0 || source(winner).isStay()) return whatLeaves(winner < 0 ? std::ssize(graph_.transitions) : winner);
    if (effect == TransitionEffect::KeepsState) return fmt::format("In {} {}.", here(), because(source(winner)));
    if (effect == TransitionEffect::EntersState) return fmt::format("In {}, and going to {}.", here(), target(winner));
    return fmt::format("In {} until its loop has played out. Then it goes to {}.", here(), target(winner));
  }

  std::string whyNotIn(const State& state) const {
    const flipbook::StateId wanted = graph_.findState(state.name);
    if (wanted == flipbook::StateId::None) return fmt::format("Not in {}: its clip has no frames.", state.name);
    const auto nearest = fewestObstacles(graph_, machine_, [&](const auto& each) { return each.to == wanted; });
    if (!nearest) return fmt::format("Not in {}: {}.", state.name, whatLeadsTo(wanted));
    if (nearest->count() == 0 && !waitsForLoop(nearest->transition)) return fmt::format("Going to {}.", state.name);
    return fmt::format("Not in {}: {}", state.name, inWords(*nearest));
  }

  std::string whyNotTaken(TransitionId id) const {
    const auto isCopy = [&](const flipbook::Transition& each) {
      return live_.baked.transitions[&each - graph_.transitions.data()] == id;
    };
    if (std::ranges::none_of(graph_.transitions, isCopy))
      return "This arrow is never taken: one of its clips has no frames.";
    const auto obstacles = fewestObstacles(graph_, machine_, isCopy);
    const std::string& to = project_.machine->findState(project_.machine->findTransition(id)->to)->name;
    if (!obstacles) return fmt::format("This arrow to {} does not start from {}, where the character is.", to, here());
    if (obstacles->count() == 0 && !waitsForLoop(obstacles->transition))
      return fmt::format("This arrow to {} applies now.", to);
    return fmt::format("Not taking this arrow to {}: {}", to, inWords(*obstacles));
  }

  std::string whyIgnored(const IgnoredPress& press) const {
    if (press.cause == IgnoredPress::Cause::CannotMove)
      return fmt::format("It cannot move in {}. To let it, select that state and raise “Moves”.", here());
    const Parameter& parameter = parameterOf(press.parameter);
    const bool isTrigger = parameter.type == ParameterType::Trigger;
    const std::string did = parameter.key.empty() ? parameter.name + " was fired"
                                                  : fmt::format("{} {} {}", parameter.key,
                                                                isTrigger ? "fired" : "turned on", parameter.name);
    if (press.cause == IgnoredPress::Cause::LeftAtOnce) {
      return fmt::format("{0}, but {1} was left at once for {2}. Select {1}, and tick “Stay until its own way out”.",
                         did, target(press.entry), target(press.exit));
    }
    const auto usesIt = [&](const flipbook::Transition& each) { return needsOn(each, press.parameter); };
    if (std::ranges::none_of(graph_.transitions, usesIt)) return did + ", but no arrow waits for it.";
    const auto nearest = fewestObstacles(graph_, machine_, usesIt);
    if (!nearest) return fmt::format("{}, but no arrow from {} uses it.", did, here());
    if (nearest->count() > 0) return fmt::format("{}, but {}", did, inWords(*nearest));
    return fmt::format("{}, but it is in {} already.", did, here());
  }

 private:
  std::string_view here() const { return machine_.stateName(); }
  const std::string& nameOf(flipbook::StateId state) const { return graph_.states[std::to_underlying(state)].name; }
  const std::string& target(int transition) const { return nameOf(graph_.transitions[transition].to); }
  /// The project's transition that the baked one was made from.
  const Transition& source(int transition) const {
    return *project_.machine->findTransition(live_.baked.transitions[transition]);
  }
  const Parameter& parameterOf(flipbook::ParameterId id) const {
    return *project_.machine->findParameter(live_.baked.parameters[std::to_underlying(id)]);
  }
  TransitionEffect effect(int transition) const {
    return effectOf(graph_, graph_.transitions[transition], machine_.position());
  }
  bool waitsForLoop(int transition) const { return effect(transition) == TransitionEffect::WaitsForFinish; }

  std::string because(const Transition& keeper) const {
    if (keeper.when.empty()) return "because no other arrow applies";
    return "because " + describeConditions(*project_.machine, project_.scene.kind, keeper.when, Wording::Full);
  }

  /// Names the ways out among the transitions before `end`, the state's own first.
  std::string whatLeaves(std::ptrdiff_t end) const {
    std::vector<int> exits;
    for (int i = 0; i < end; ++i) {
      const flipbook::Transition& each = graph_.transitions[i];
      if (each.leaves(machine_.state()) && each.to != machine_.state()) exits.push_back(i);
    }
    if (exits.empty())
      return fmt::format("In {} for good: no arrow can leave it. Start again with the button above.", here());
    std::ranges::stable_partition(exits, [&](int i) { return graph_.transitions[i].from.has_value(); });
    const auto way = [&](int i) { return fmt::format("to {} {}", target(i), describeWhen(project_, source(i))); };
    if (exits.size() == 1) return fmt::format("In {}. It goes {}.", here(), way(exits[0]));
    if (exits.size() == 2) return fmt::format("In {}. It goes {}, or {}.", here(), way(exits[0]), way(exits[1]));
    return fmt::format("In {}. It goes {}, or by {} other arrows.", here(), way(exits[0]), exits.size() - 1);
  }

  std::string whatLeadsTo(flipbook::StateId wanted) const {
    std::vector<std::string> sources;
    for (const flipbook::Transition& each : graph_.transitions) {
      if (each.to != wanted || !each.from) continue;
      for (const flipbook::StateId from : *each.from) {
        if (from != wanted && std::ranges::find(sources, nameOf(from)) == sources.end())
          sources.push_back(nameOf(from));
      }
    }
    if (sources.empty()) return "no arrow leads to it";
    return fmt::format("no arrow leads there from {}, only from {}", here(), listInWords(std::move(sources), "or"));
  }

  std::string rivalInWords(int rival) const {
    const Transition& first = source(rival);
    if (first.isStay() && playsToItsEnd(*project_.machine, first)) return fmt::format("{} must finish first", here());
    if (first.isStay()) return fmt::format("{} stays, and this arrow cannot interrupt it", here());
    if (effect(rival) == TransitionEffect::SearchGoesOn)
      return fmt::format("an arrow to {} is checked first, and uses up the trigger", target(rival));
    if (waitsForLoop(rival)) return fmt::format("{} is playing out, to go to {}", here(), target(rival));
    if (first.isUnconditional()) return fmt::format("{} is checked first, and always wins", target(rival));
    return fmt::format("{} is checked first, and wins {}", target(rival), describeWhen(project_, first));
  }

  /// Returns the rest of a sentence, and perhaps another with advice.
  std::string inWords(const Obstacles& obstacles) const {
    if (obstacles.count() == 0) return fmt::format("it waits for {} to play out.", here());
    const flipbook::Transition& transition = graph_.transitions[obstacles.transition];
    std::vector<UnmetCondition> unmet;
    unmet.reserve(obstacles.unmet.size());
    std::vector<std::string> neverSet;
    for (const flipbook::Test& test : obstacles.unmet) {
      const Parameter& parameter = parameterOf(test.parameter);
      unmet.push_back({{parameter.id, test.op, test.value}, machine_.value(test.parameter)});
      const bool isSet = !parameter.key.empty() || live_.playground.feeds(parameter.name);
      if (!isSet && std::ranges::find(neverSet, parameter.name) == neverSet.end()) neverSet.push_back(parameter.name);
    }
    std::vector<std::string> reasons;
    if (obstacles.rival >= 0) reasons.push_back(rivalInWords(obstacles.rival));
    if (!unmet.empty()) reasons.push_back(describeUnmet(*project_.machine, project_.scene.kind, unmet));
    if (obstacles.waitsForEnd) reasons.push_back(fmt::format("it waits for {} to finish", here()));
    if (obstacles.waitsForFrame) {
      const int frame = std::min(transition.fromFrame + 1, machine_.position().frameCount);
      reasons.push_back(fmt::format("it waits for frame {} of {}", frame, here()));
    }
    if (obstacles.waitsForTime)
      reasons.push_back(fmt::format("it waits until {} has lasted {}", here(), describeWait(transition.after)));

    std::string text = fmt::format("{}.", fmt::join(reasons, "; "));
    const bool isFrozen = graph_.states[std::to_underlying(machine_.state())].speed == 0;
    if (isFrozen && (obstacles.waitsForEnd || obstacles.waitsForFrame))
      text += fmt::format(" That never comes, as the Speed of {} is 0.", here());
    if (!neverSet.empty()) {
      text += fmt::format(" Nothing in this scene sets {}: use the list of Parameters.",
                          listInWords(std::move(neverSet), "or"));
    }
    return text;
  }

  const Project& project_;
  const LiveMachine& live_;
  const flipbook::Graph& graph_;
  const flipbook::LargeMachine& machine_;
};

bool isInScene(const LiveMachine& live) {
  return live.playground.machine() != nullptr && live.playground.rehearsal() == nullptr;
}

}  // namespace

std::string explainState(const Project& project, const LiveMachine& live, StateId state) {
  const State* asked = project.machine->findState(state);
  if (!isInScene(live) || asked == nullptr) return {};
  const Explainer explainer(project, live, *live.playground.machine());
  const std::string why = state == live.state() ? explainer.whyHere() : explainer.whyNotIn(*asked);
  const bool isAtWall = project.scene.kind == SceneKind::Platformer && live.playground.stage().characters[0].hitWall;
  return isAtWall ? why + " A wall has stopped it." : why;
}

std::string explainTransition(const Project& project, const LiveMachine& live, TransitionId transition) {
  return isInScene(live) ? Explainer(project, live, *live.playground.machine()).whyNotTaken(transition) : "";
}

std::string explainIgnoredPress(const Project& project, const LiveMachine& live) {
  const IgnoredPress* press = live.playground.ignoredPress();
  if (!isInScene(live) || press == nullptr) return {};
  if (press->cause == IgnoredPress::Cause::UnusedKey)
    return fmt::format("{} does nothing here: no parameter has that key.", press->key);
  return Explainer(project, live, press->machine).whyIgnored(*press);
}

}  // namespace fb
