// The two sizes of machine, and a small one with more parameters than it has room for.
#include "core/runtime/allocations.hpp"
#include "core/runtime/any_clips.hpp"

namespace flipbook {

// A game may declare these without the headers.
class Machine;       // NOLINT(readability-redundant-declaration)
class LargeMachine;  // NOLINT(readability-redundant-declaration)

namespace {

using namespace std::chrono_literals;

static_assert(sizeof(Player) <= 64 && sizeof(Machine) <= 800 && sizeof(LargeMachine) <= 1960 && sizeof(Outfit) <= 464);
static_assert(SavedBytes::capacity == 1024 && Machine::maxParameters == 32);
static_assert(!std::is_copy_constructible_v<AnyMachine> && !std::is_constructible_v<LargeMachine, Descriptor>);

/// Puts numbers that start at -1 in front of the parameters, until there are `count`.
Descriptor withManyParameters(Descriptor descriptor, int count) {
  std::vector<Parameter>& all = descriptor.machine.parameters;
  const int added = count - static_cast<int>(all.size());
  for (int i = 0; i < added; ++i) all.insert(all.begin() + i, {"p" + std::to_string(i), Parameter::Type::Number, -1});
  for (Transition& transition : descriptor.machine.transitions) {
    for (Test& condition : transition.when)
      condition.parameter = ParameterId{static_cast<int>(condition.parameter) + added};
  }
  return descriptor;
}

Descriptor oneStateWithParameters(int count) {
  return withManyParameters(clips::wired({clips::even("a", 2, 100)}), count);
}

template <class Saved>
std::vector<std::uint8_t> savedAsList(const Saved& saved) {
  return {saved.begin(), saved.end()};
}

RC_GTEST_PROP(LargeMachine, EitherSizePlaysAlikeHoweverManyParametersThereAre, ()) {
  const Descriptor few = clips::anyMachine(), many = withManyParameters(few, clips::pick(30, limits::parameters));
  Machine plain(few), small(many);
  LargeMachine large(many);
  for (int round = 0; round < 8; ++round) {
    const int x = clips::pick(0, 2), fires = clips::pick(0, 1);
    const Flicks step(clips::pick(0, 40));
    const auto play = [&](AnyMachine& machine) {
      machine.set("x", x);
      if (fires == 1) machine.fire("go");
      const std::string winner = std::to_string(machine.winner().transition);
      return winner + clips::eventsOf(machine, step);
    };
    const std::string expected = play(plain);
    RC_ASSERT(play(small) == expected);
    RC_ASSERT(play(large) == expected);
    RC_ASSERT(small.save() == plain.save());
    RC_ASSERT(savedAsList(large.save()) == savedAsList(plain.save()));
  }
}

TEST(LargeMachine, SavesRestoresAndRebindsEveryParameterWithoutAllocating) {
  const Descriptor descriptor = oneStateWithParameters(limits::parameters);
  Descriptor reversed = descriptor;
  std::ranges::reverse(reversed.machine.parameters);
  const std::size_t before = clips::allocations;
  LargeMachine machine(descriptor), restored(reversed);
  for (int i = 0; i < limits::parameters; ++i) machine.set(ParameterId{i}, i);
  machine.advance(100ms);
  const bool found = restored.restore(machine.save()) && machine.rebind(reversed);
  EXPECT_EQ(clips::allocations, before);
  ASSERT_TRUE(found);
  for (LargeMachine* each : {&machine, &restored}) {
    for (int i = 1; i < limits::parameters; ++i) EXPECT_EQ(each->value(ParameterId{i}), limits::parameters - 1 - i);
    EXPECT_EQ(each->value(ParameterId{0}), 1);
    each->advance(51ms);
    EXPECT_EQ(each->value(ParameterId{0}), 0);
  }
}

TEST(LargeMachine, ASmallOneHoldsAnyThirtyTwoValuesThatDifferFromTheFirst) {
  const Descriptor descriptor = oneStateWithParameters(limits::parameters);
  EXPECT_TRUE(LargeMachine::fits(descriptor) && Machine::fits(oneStateWithParameters(32)));
  EXPECT_FALSE(Machine::fits(oneStateWithParameters(33)));
  Machine machine(descriptor);
  for (int i = 0; i < 31; ++i) ASSERT_TRUE(machine.set(ParameterId{i * 4}, i));
  EXPECT_TRUE(machine.fire("hit"));
  EXPECT_FALSE(machine.set("p1", 5));
  EXPECT_TRUE(machine.set("p1", -1));
  EXPECT_EQ(machine.value(ParameterId{1}), -1);

  // A trigger that has expired gives up its place, as does a value that is back at its first.
  machine.advance(151ms);
  EXPECT_TRUE(machine.set("p1", 5));
  EXPECT_FALSE(machine.fire("hit"));
  EXPECT_TRUE(machine.set("p0", -1) && machine.fire("hit"));
  for (int i = 1; i < 31; ++i) EXPECT_EQ(machine.value(ParameterId{i * 4}), i);
  EXPECT_EQ(machine.value(ParameterId{1}), 5);
}

TEST(LargeMachine, ASmallOneKeepsItsValuesAsADescriptorGrowsAndShrinks) {
  Descriptor descriptor = oneStateWithParameters(3);
  Machine machine(descriptor);
  machine.set("speed", 9);
  for (const int count : {100, 128, 33, 32, 2}) {
    descriptor = oneStateWithParameters(count);
    ASSERT_TRUE(machine.rebind(descriptor));
    EXPECT_EQ(machine.value(descriptor.machine.findParameter("speed")), 9) << count;
  }
}

TEST(LargeMachine, ASmallOneRestoresItsBytesIfItHasRoom) {
  const Descriptor descriptor = oneStateWithParameters(limits::parameters);
  LargeMachine large(descriptor);
  Machine small(descriptor);
  for (int i = 0; i < 126; ++i) large.set(ParameterId{i}, i < 32 ? i : -1);
  EXPECT_TRUE(small.restore(large.save()));
  large.set("p0", 7);
  large.set("p99", 7);
  EXPECT_EQ(small.restore(large.save()).problem, RestoreResult::Problem::NoRoom);
  for (int i = 0; i < 32; ++i) EXPECT_EQ(small.value(ParameterId{i}), i);
}

}  // namespace
}  // namespace flipbook
