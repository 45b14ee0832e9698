// What a machine says about its transitions, and that `advance` then does just that.
#include "any_clips.hpp"

#include <algorithm>

namespace flipbook {
namespace {

using namespace std::chrono_literals;

constexpr StateId source{0}, target{1};
constexpr ParameterId numberId{0}, triggerId{1};

std::string failingParts(const Machine& machine, const Transition& transition) {
  const TransitionStatus status = machine.status(transition);
  return std::string(status.from ? "" : "from ") + (status.when ? "" : "when ") + (status.after ? "" : "after ") +
         (status.atEnd ? "" : "atEnd ") + (status.fromFrame ? "" : "fromFrame ");
}

TEST(TransitionRules, NameEachPartThatDoesNotHoldYet) {
  const Descriptor descriptor = clips::wired({clips::even("a", 3, 100, 1), clips::even("b", 1, 100)});
  const Transition transition{
      .from = {{source}}, .to = target, .when = {{numberId}}, .after = 50ms, .atEnd = true, .fromFrame = 7};
  Machine machine(descriptor);
  EXPECT_EQ(failingParts(machine, transition), "when after atEnd fromFrame ");
  machine.set(numberId, 1);
  EXPECT_EQ(failingParts(machine, transition), "after atEnd fromFrame ");
  machine.advance(50ms);
  EXPECT_EQ(failingParts(machine, transition), "atEnd fromFrame ");
  machine.advance(150ms);
  EXPECT_EQ(failingParts(machine, transition), "atEnd ");
  machine.advance(100ms);
  EXPECT_TRUE(machine.status(transition).holds());
  machine.enter(target);
  EXPECT_EQ(failingParts(machine, transition), "from after atEnd ");
}

TEST(TransitionRules, PassOverATransitionWhoseTriggerAnEarlierOneUsesUp) {
  const Descriptor descriptor =
      clips::wired({clips::even("a", 2, 100), clips::even("b", 2, 100)},
                   {{.to = source, .when = {{triggerId}}}, {.to = target, .when = {{triggerId}}}});
  Machine machine(descriptor);
  machine.fire(triggerId);
  EXPECT_TRUE(machine.status(descriptor.machine.transitions[1]).holds());
  EXPECT_EQ(machine.winner().transition, -1);
  EXPECT_EQ(machine.value(triggerId), 1);
  EXPECT_EQ(Machine().winner().transition, -1);
}

TEST(TransitionRules, KeepAReleasingTransitionHoldingUntilItIsTaken) {
  const Descriptor descriptor = clips::wired({clips::even("a", 2, 100), clips::even("b", 2, 100)},
                                             {{.to = target, .when = {{triggerId}}, .release = true}});
  Machine machine(descriptor);
  machine.fire(triggerId);
  machine.advance(10ms);
  EXPECT_EQ(machine.value(triggerId), 0);
  EXPECT_TRUE(machine.status(descriptor.machine.transitions[0]).holds());
  EXPECT_EQ(machine.winner().transition, 0);
  EXPECT_EQ(machine.winner().effect, TransitionEffect::WaitsForFinish);
}

void giveAnyInput(Machine& machine) {
  machine.set(numberId, clips::pick(0, 2));
  if (clips::pick(0, 2) == 0) machine.fire(triggerId);
  if (clips::pick(0, 5) == 0) machine.face(clips::pick(-1, 1), 0);
  if (clips::pick(0, 9) == 0) machine.release();
}

/// The index of the first transition by which an `advance` of no time enters a state, or -1.
int firstTaken(Machine& machine) {
  int taken = -1;
  machine.advance(Flicks(0), [&](const Event& event) {
    if (event.kind == Event::Kind::Exit && taken < 0) taken = machine.lastTransition();
  });
  return taken;
}

RC_GTEST_PROP(TransitionRules, TheWinnerIsWhatAdvanceThenTakes, ()) {
  const Descriptor descriptor = clips::anyMachine();
  Machine machine(descriptor);
  for (int round = 0; round < 40; ++round) {
    giveAnyInput(machine);
    const WinningTransition winner = machine.winner();
    RC_ASSERT(firstTaken(machine) == (winner.effect == TransitionEffect::EntersState ? winner.transition : -1));
    if (winner.effect == TransitionEffect::WaitsForFinish) RC_ASSERT(machine.player().released());
    machine.advance(Flicks(clips::pick(0, 12)));
  }
}

RC_GTEST_PROP(TransitionRules, TheWinnerIsTheFirstWhosePartsAllHold, ()) {
  const Descriptor descriptor = clips::anyMachine();
  const Graph& graph = descriptor.machine;
  Machine machine(descriptor);
  for (int round = 0; round < 40; ++round) {
    giveAnyInput(machine);
    const auto first =
        std::ranges::find_if(graph.transitions, [&](const Transition& each) { return machine.status(each).holds(); });
    const WinningTransition winner = machine.winner();
    if (winner.transition >= 0) RC_ASSERT(machine.status(graph.transitions[winner.transition]).holds());
    if (first != graph.transitions.end() && (first->to != machine.state() || first->restart))
      RC_ASSERT(winner.transition == first - graph.transitions.begin());
    machine.advance(Flicks(clips::pick(0, 12)));
  }
}

RC_GTEST_PROP(TransitionRules, AWinnerAtTheEndOfACycleOrClipIsTakenAtThatInstant, ()) {
  const Descriptor descriptor = clips::anyMachine();
  Machine machine(descriptor);
  for (int round = 0; round < 20; ++round) {
    giveAnyInput(machine);
    std::vector<int> predicted, taken;
    machine.advance(Flicks(clips::pick(0, 40)), [&](const Event& event) {
      if (taken.size() < predicted.size() && event.kind != Event::Kind::SpanEnd)
        taken.push_back(event.kind == Event::Kind::Exit ? machine.lastTransition() : -1);
      const bool atEnd = event.kind == Event::Kind::Looped || event.kind == Event::Kind::Finished;
      if (atEnd && machine.winner().effect == TransitionEffect::EntersState)
        predicted.push_back(machine.winner().transition);
    });
    RC_ASSERT(taken == predicted);
  }
}

}  // namespace
}  // namespace flipbook
