// How the time of `check` grows with the machine, for machines of many shapes.
#include <fmt/format.h>

#include <random>

#include "bench/bench.hpp"
#include "check/check.hpp"
#include "support/test_projects.hpp"

namespace {

/// A machine that is being built. Each state has a clip of its own, and ids are in no order, as in a project that
/// several people have worked on.
class CheckedMachine : public support::Drawn {
 public:
  CheckedMachine(int states, int parameters, fb::ParameterType type) : Drawn(support::figureSheet(2, 1)) {
    clip("first", {0, 1});
    fb::Machine& machine = project.machine.edit();
    for (int i = 0; i < states; ++i) {
      fb::Clip copy = *project.clips.front();
      copy.id = fb::ClipId{scattered(i)};
      copy.name = fmt::format("clip{}", i);
      machine.states.push_back({fb::StateId{scattered(i)}, fmt::format("state{}", i), copy.id});
      project.clips.emplace_back(std::move(copy));
    }
    machine.start = state(0);
    machine.parameters.push_back({trigger.parameter, "trigger", fb::ParameterType::Trigger});
    for (int i = 0; i < parameters; ++i) machine.parameters.push_back({parameter(i), fmt::format("p{}", i), type});
  }

  static constexpr fb::Condition trigger{fb::ParameterId{1}};
  static fb::ParameterId parameter(int number) { return fb::ParameterId{number + 2}; }
  static fb::Condition condition(fb::Op op, int value, int number = 0) { return {parameter(number), op, 1.0 * value}; }
  int below(int count) { return static_cast<int>(random_() % count); }
  int stateCount() const { return static_cast<int>(project.machine->states.size()); }
  fb::StateId state(int number) const { return project.machine->states[number % stateCount()].id; }
  fb::StateId anyState() { return state(below(stateCount())); }
  fb::Condition anyCondition(int values, int parameters = 1) {
    return {parameter(below(parameters)), static_cast<fb::Op>(below(6)), 1.0 * below(values)};
  }
  void add(fb::Transition transition) {
    transition.id = fb::TransitionId{scattered(static_cast<int>(project.machine->transitions.size()))};
    project.machine.edit().transitions.push_back(std::move(transition));
  }

 private:
  static int scattered(int number) { return 1000 + (number * 7919 % 10007); }

  std::minstd_rand random_;
};

struct MachineShape {
  const char* name;
  /// Makes transition `i` of `count`.
  fb::Transition (*transition)(CheckedMachine& machine, int i, int count);
  int states = 0;  ///< 0 for a quarter as many as transitions.
  fb::ParameterType type = fb::ParameterType::Number;
};

int parameterCount(int transitions) { return std::max(1, transitions * 31 / 4000); }

fb::Transition anyListed(CheckedMachine& machine, int /*i*/, int count) {
  return {.from = {machine.anyState()}, .to = machine.anyState(), .when = {machine.anyCondition(count)}};
}

fb::Transition catchAll(CheckedMachine& machine, int i, int /*count*/) {
  return {.to = machine.state(i),
          .when = {i % 4 == 0 ? CheckedMachine::trigger : CheckedMachine::condition(fb::Op::Equal, i)}};
}

fb::Transition withLongList(CheckedMachine& machine, int i, int count) {
  fb::Transition transition = anyListed(machine, i, count);
  // A few list every state, so that the lists together grow as the machine does.
  const int length = i % (count / 20) == 0 ? machine.stateCount() : 20;
  for (int each = 1; each < length; ++each) transition.from.push_back(machine.state(i + each));
  return transition;
}

fb::Transition inChain(CheckedMachine& machine, int i, int /*count*/) {
  return {.from = {machine.state(i)}, .to = machine.state(i + 1), .when = {CheckedMachine::condition(fb::Op::Less, i)}};
}

fb::Transition onNumbers(CheckedMachine& machine, int i, int count) {
  fb::Transition transition = anyListed(machine, i, count);
  for (int each = 0; each < 3; ++each) transition.when.push_back(machine.anyCondition(count, parameterCount(count)));
  return transition;
}

fb::Transition onBools(CheckedMachine& machine, int /*i*/, int count) {
  const auto anyBool = [&] {
    return fb::Condition{CheckedMachine::parameter(machine.below(parameterCount(count))), fb::Op::Equal,
                         1.0 * machine.below(2)};
  };
  return {.from = {machine.anyState()}, .to = machine.anyState(), .when = {anyBool(), anyBool()}};
}

/// Each state has a stay, so that none of the catch-alls below them can win.
fb::Transition blockedByStays(CheckedMachine& machine, int i, int /*count*/) {
  if (i < machine.stateCount()) return {.from = {machine.state(i)}, .to = machine.state(i)};
  return {.to = machine.state(i), .when = {CheckedMachine::condition(fb::Op::Equal, i)}};
}

fb::Transition waiting(CheckedMachine& machine, int i, int count) {
  return {.to = machine.state(i),
          .after = std::chrono::milliseconds(count - i),
          .atEnd = i % 2 == 0,
          .release = i % 3 == 0};
}

fb::Transition fromFrame(CheckedMachine& machine, int i, int count) {
  fb::Transition transition = i % 2 == 0 ? anyListed(machine, i, count) : catchAll(machine, i, count);
  transition.fromFrame = {1};
  return transition;
}

constexpr std::array machineShapes{MachineShape{"manyStates", anyListed},
                                   MachineShape{"fewStates", anyListed, 4},
                                   MachineShape{"catchAlls", catchAll},
                                   MachineShape{"longLists", withLongList},
                                   MachineShape{"chain", inChain},
                                   MachineShape{"numbers", onNumbers},
                                   MachineShape{"bools", onBools, 0, fb::ParameterType::Bool},
                                   MachineShape{"findings", blockedByStays},
                                   MachineShape{"waits", waiting},
                                   MachineShape{"fromFrame", fromFrame}};

void checkMachine(benchmark::State& state, const MachineShape& shape, int transitions) {
  CheckedMachine machine(shape.states != 0 ? shape.states : transitions / 4, parameterCount(transitions), shape.type);
  for (int i = 0; i < transitions; ++i) machine.add(shape.transition(machine, i, transitions));
  if (const auto valid = validate(machine.project); !valid) return state.SkipWithError(valid.error().cause.c_str());
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(check(machine.project, machine.pixels));
}

const std::vector<bench::Ratio> checkRatios = [] {
  std::vector<bench::Ratio> ratios;
  for (const MachineShape& shape : machineShapes) {
    const auto row = [&](int transitions) {
      const std::string name = fmt::format("check/{}/{}", shape.name, transitions);
      benchmark::RegisterBenchmark(name.c_str(), checkMachine, shape, transitions);
      return name;
    };
    for (const int transitions : {100, 400}) ratios.emplace_back(row(10 * transitions), row(transitions), 30);
  }
  return ratios;
}();

}  // namespace
