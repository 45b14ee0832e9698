// The rules about the machine work on sets, for speed. They must answer as if they had asked about each pair in turn.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <flipbook/transition_rules.hpp>
#include <random>

#include "check/check.hpp"
#include "check/rule_parts/parameter_samples.hpp"
#include "check/rule_parts/transition_order.hpp"
#include "check/rules/table.hpp"
#include "support/test_machines.hpp"

namespace fb {
namespace {

/// Four states, each with one or two clips; two numbers; and a trigger.
flipbook::Descriptor anyCrowdedGraph(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  flipbook::Descriptor descriptor;
  flipbook::Graph& graph = descriptor.machine;
  graph = {.parameters = {{"x"}, {"y"}, {"go", ParameterType::Trigger}}, .start = flipbook::StateId{below(4)}};
  for (int i = 0; i < 4; ++i) {
    flipbook::Clip& clip = descriptor.clips.emplace_back();
    clip.frames.assign(1 + below(5), {0, Flicks(1)});
    clip.repeat = below(2);
    clip.intro = below(3);
    clip.direction = static_cast<flipbook::Direction>(below(4));
    clip.prepare();
    graph.states.push_back({.clips = {{Facing::Right, flipbook::ClipId{i}}}});
    if (below(3) == 0) graph.states.back().clips.push_back({Facing::Left, flipbook::ClipId{below(4)}});
  }
  const int conditions = 1 + below(4), atEnds = below(5), windows = below(5);
  for (int count = below(80); count >= 0; --count) {
    flipbook::Transition transition{.to = flipbook::StateId{below(4)},
                                    .after = Flicks(below(3)),
                                    .atEnd = below(4) < atEnds,
                                    .restart = below(8) == 0,
                                    .fromFrame = below(4) < windows ? below(6) : 0,
                                    .release = below(4) == 0};
    if (below(3) > 0) transition.from = {flipbook::StateId{below(4)}, flipbook::StateId{below(4)}};
    for (int left = below(conditions); left > 0; --left)
      transition.when.push_back({flipbook::ParameterId{below(2)}, static_cast<Op>(below(6)), 1.0 * below(3)});
    if (below(5) == 0) transition.when.push_back({flipbook::ParameterId{2}});
    graph.transitions.push_back(transition);
  }
  return descriptor;
}

/// Judges one pair of transitions in one state at a time, by asking the runtime.
class PairByPair {
 public:
  explicit PairByPair(const flipbook::Descriptor& descriptor)
      : descriptor_(descriptor), graph_(descriptor.machine), all_(graph_.transitions) {
    const std::vector<std::vector<double>> values = sampleValues(graph_);
    for (const flipbook::Transition& transition : all_) {
      std::vector<std::vector<double>>& allowed = allowed_.emplace_back(values);
      for (const flipbook::Test& test : transition.when)
        std::erase_if(allowed[std::to_underlying(test.parameter)], [&](double value) { return !test.holds(value); });
    }
  }

  bool isImpossible(int index) const { return std::ranges::any_of(allowed_[index], std::ranges::empty); }

  std::optional<int> blockerOf(int index, flipbook::StateId state) const {
    const auto isImplied = [&](const flipbook::Test& test) {
      return std::ranges::all_of(allowed_[index][std::to_underlying(test.parameter)],
                                 [&](double value) { return test.holds(value); });
    };
    const std::vector<flipbook::MachinePosition> positions = positionsOf(index, state);
    for (int i = 0; i < index; ++i) {
      const auto blocksAt = [&](const flipbook::MachinePosition& position) {
        return timingStatus(all_[i], position).holds() && (!goesOn(all_[i], state) || graph_.testsTrigger(all_[i]));
      };
      if (all_[i].leaves(state) && std::ranges::all_of(all_[i].when, isImplied) &&
          std::ranges::all_of(positions, blocksAt))
        return i;
    }
    return std::nullopt;
  }

 private:
  bool goesOn(const flipbook::Transition& transition, flipbook::StateId state) const {
    return effectOf(graph_, transition, {.state = state}) == flipbook::TransitionEffect::SearchGoesOn;
  }

  /// Every place in the state's clips at which the transition can hold.
  std::vector<flipbook::MachinePosition> positionsOf(int index, flipbook::StateId state) const {
    const flipbook::Transition& transition = all_[index];
    const bool followsRelease = std::any_of(all_.begin(), all_.begin() + index, [&](const flipbook::Transition& each) {
      return each.release && each.atEnd && each.leaves(state) && goesOn(each, state);
    });
    std::vector<flipbook::MachinePosition> positions{{state, transition.after, 0, 1, true}};
    for (const flipbook::State::Side& side : graph_.states[std::to_underlying(state)].clips) {
      const flipbook::Clip& clip = *descriptor_.clip(side.clip);
      flipbook::MachinePosition position{state, transition.after, 0, static_cast<int>(clip.frames.size())};
      for (; position.frame < position.frameCount; ++position.frame) {
        if (timingStatus(transition, position).holds()) positions.push_back(position);
      }
      position.frame = clip.schedule[clip.schedule.cycleBegin].frame;
      position.atCycleEnd = true;
      if (clip.schedule.loops() && (followsRelease || timingStatus(transition, position).holds()))
        positions.push_back(position);
    }
    return positions;
  }

  const flipbook::Descriptor& descriptor_;
  const flipbook::Graph& graph_;
  const std::vector<flipbook::Transition>& all_;
  std::vector<std::vector<std::vector<double>>> allowed_;  ///< For each transition and parameter.
};

RC_GTEST_PROP(CheckLaws, TransitionsAreJudgedAsIfPairByPair, ()) {
  const flipbook::Descriptor descriptor = anyCrowdedGraph(*rc::gen::resize(100, rc::gen::arbitrary<unsigned>()));
  const TransitionOrder order(descriptor);
  const PairByPair expected(descriptor);
  for (int i = 0; i < std::ssize(descriptor.machine.transitions); ++i) {
    const flipbook::Transition& transition = descriptor.machine.transitions[i];
    RC_ASSERT(order.isImpossible(i) == expected.isImpossible(i));
    for (int number = 0; number < 4; ++number) {
      const flipbook::StateId state{number};
      const bool canHold = transition.leaves(state) && !expected.isImpossible(i);
      const std::optional<int> blocker = canHold ? expected.blockerOf(i, state) : std::nullopt;
      RC_ASSERT(order.winnersIn(state).has(i) == (canHold && !blocker));
      if (blocker && state == (transition.from ? transition.from->front() : descriptor.machine.start))
        RC_ASSERT(order.blockerOf(i) == *blocker);
    }
  }
}

/// A ring of states that all play one clip. Each transition waits less than those above it, so each can win.
support::Wired ringOf(int states, int transitions) {
  support::Wired wired;
  wired.state("first", 2);
  Machine& machine = wired.project.machine.edit();
  const ClipId clip = machine.states[0].clip;
  machine.states.clear();
  machine.start = StateId{1};
  for (int id = 1; id <= states; ++id) machine.states.push_back({StateId{id}, "s" + std::to_string(id), clip});
  for (int i = 0; i < transitions; ++i) {
    machine.transitions.push_back({.id = TransitionId{i + 1},
                                   .from = {StateId{1 + (i % states)}},
                                   .to = StateId{1 + ((i + 1) % states)},
                                   .after = Flicks(transitions - i)});
  }
  return wired;
}

/// What is said of a machine's size. The project must be one that opens.
std::vector<std::string> sizeMessages(const support::Wired& wired) {
  EXPECT_TRUE(validate(wired.project));
  std::vector<std::string> messages;
  for (const Warning& warning : check(wired.project, wired.pixels)) {
    if (warning.rule == "machine-too-large") messages.push_back(warning.message);
  }
  return messages;
}

TEST(CheckLargeMachine, NamesEachLimitOfTheRuntimeThatIsPassed) {
  support::Wired full = ringOf(1024, 4096);
  full.project.machine.edit().transitions[1].when.assign(256, {full.speed});
  full.project.machine.edit().transitions[2].from.assign(1024, StateId{1});
  EXPECT_THAT(sizeMessages(full), testing::IsEmpty());
  EXPECT_THAT(sizeMessages(ringOf(1025, 0)),
              testing::ElementsAre("The machine has 1025 states, but a game loads at most 1024."));
  EXPECT_THAT(sizeMessages(ringOf(2, 4097)),
              testing::ElementsAre("The machine has 4097 transitions, but a game loads at most 4096."));

  support::Wired small = ringOf(2, 3);
  small.project.machine.edit().transitions[1].when.assign(257, {small.speed});
  small.project.machine.edit().transitions[2].from.assign(1025, StateId{1});
  EXPECT_THAT(sizeMessages(small),
              testing::ElementsAre("Transition 2 has 257 conditions, but a game loads at most 256.",
                                   "Transition 3 has 1025 source states, but a game loads at most 1024."));
}

TEST(CheckLargeMachine, FarPastTheLimitsOnlyItsSizeIsJudged) {
  const support::Wired wired = ringOf(5000, 0);
  EXPECT_THAT(check(wired.project, wired.pixels),
              testing::ElementsAre(testing::Field(&Warning::rule, "machine-too-large")));
}

TEST(CheckLargeMachine, EachRuleCanBeCancelledBeforeItFindsAnything) {
  support::Wired wired = ringOf(1024, 2048);
  for (Transition& transition : wired.project.machine.edit().transitions)
    transition.when = {{wired.speed, Op::Greater, 1.0 * transition.after.count()}};
  wired.project.machine.edit().transitions[0].when = {{wired.hit}};
  const Baked baked = bake(wired.project);
  for (RuleFunction* rule : {findUnreachableStates, findTransitionsThatNeverWin, findStatesLeftAtOnce, findFlicker}) {
    // The first report comes before the rule begins.
    int reports = 0;
    const Progress stopSoon = [&](double /*fraction*/) { return ++reports < 3; };
    Warnings found;
    EXPECT_FALSE(tryToFinish(stopSoon, [&] { rule({wired.project, wired.pixels, baked}, found); }));
    EXPECT_THAT(found, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace fb
