#include "editor/playground/rehearsal.hpp"

#include "editor/playground/chaser.hpp"
#include "editor/playground/clip_drive.hpp"

namespace fb {
namespace {

// How long each of the two states shows.
constexpr Flicks shortestStateTime = std::chrono::milliseconds(700);
constexpr Flicks longestStateTime = std::chrono::seconds(2);

std::vector<flipbook::StateId> statesLeftBy(const flipbook::Graph& graph, const flipbook::Transition& transition) {
  std::vector<flipbook::StateId> states = transition.from.value_or(std::vector<flipbook::StateId>());
  for (int i = 0; !transition.from && i < std::ssize(graph.states); ++i) states.push_back(flipbook::StateId{i});
  std::erase(states, transition.to);
  if (states.empty()) states.push_back(transition.to);
  return states;
}

}  // namespace

Rehearsal::Rehearsal(const flipbook::Descriptor& descriptor, std::size_t transition, const flipbook::LargeMachine& live)
    : descriptor_(std::make_unique<flipbook::Descriptor>(descriptor)),
      transition_(transition),
      fromStates_(statesLeftBy(descriptor.machine, descriptor.machine.transitions[transition])) {
  for (flipbook::Transition& each : descriptor_->machine.transitions) each.from.emplace();
  flipbook::Transition& shown = descriptor_->machine.transitions[transition];
  shown.when.clear();
  if (!shown.atEnd) shown.after = std::max(shown.after, shortestStateTime);
  shown.after = std::min(shown.after, longestStateTime);
  begin(live);
}

void Rehearsal::begin(const flipbook::LargeMachine& previous) {
  flipbook::Graph& graph = descriptor_->machine;
  graph.start = fromStates_[round_++ % fromStates_.size()];
  graph.transitions[transition_].from = {graph.start};
  flipbook::LargeMachine fresh(*descriptor_);
  for (int i = 0; i < std::ssize(graph.parameters); ++i) {
    if (graph.parameters[i].type == ParameterType::Trigger) continue;
    fresh.set(flipbook::ParameterId{i}, previous.value(flipbook::ParameterId{i}));
  }
  const PointF way = facingVector(previous.facing());
  fresh.face(way.x, way.y);
  machine_ = fresh;
  sinceArrival_ = {};
  travelled_ = {};
}

void Rehearsal::advance(flipbook::Flicks step) {
  if (machine_.lastTransition() >= 0) sinceArrival_ += step;
  if (sinceArrival_ > std::clamp(machine_.player().duration(), shortestStateTime, longestStateTime)) begin(machine_);
  machine_.advance(step, [this](const flipbook::Event& event) { addMove(travelled_, event); });
}

}  // namespace fb
