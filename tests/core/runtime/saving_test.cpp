#include "core/runtime/any_clips.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>

namespace flipbook {
namespace {

using namespace std::chrono_literals;
using Problem = RestoreResult::Problem;
using clips::pick;

std::string hexOf(const SavedBytes& saved) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const std::uint8_t byte : saved) hex += {digits[byte / 16], digits[byte % 16]};
  return hex;
}

std::vector<std::uint8_t> bytesOf(std::string_view hex) {
  std::vector<std::uint8_t> bytes;
  for (; !hex.empty(); hex.remove_prefix(2)) bytes.push_back(std::stoi(std::string(hex.substr(0, 2)), nullptr, 16));
  return bytes;
}

/// Gives changed bytes the right checksum again.
std::vector<std::uint8_t> resealed(std::vector<std::uint8_t> bytes) {
  bytes.resize(bytes.size() - 4);
  std::uint32_t sum = UINT32_MAX;
  for (const std::uint8_t byte : bytes) {
    sum ^= byte;
    for (int bit = 0; bit < 8; ++bit) sum = sum % 2 == 1 ? (sum / 2) ^ 0xEDB88320U : sum / 2;
  }
  for (int shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<std::uint8_t>(~sum >> shift));
  return bytes;
}

/// All that a game can read.
std::string outside(const Player& player) {
  return clips::snapshot(player) + testing::PrintToString(std::tuple(static_cast<int>(player.skin()), player.speed(),
                                                                     player.paused(), player.flipX(), player.flipY()));
}

std::string outside(const Machine& machine) {
  return outside(machine.player()) +
         testing::PrintToString(std::tuple(machine.stateName(), machine.timeInState().count(), machine.lastTransition(),
                                           static_cast<int>(machine.facing()), machine.winner().transition,
                                           machine.value(ParameterId{0}), machine.value(ParameterId{1})));
}

/// One random call of a control.
struct AnyControl {
  int action = pick(0, 11), x = pick(-1, 2), y = pick(-1, 1);
  double speed = clips::anySpeed();

  void applyTo(Player& player) const {
    if (action == 0) player.play(ClipId{x});
    if (action == 1) player.queue(ClipId{x});
    if (action == 2) player.restart();
    if (action == 3) player.release();
    if (action == 4) player.seekFrame(x + y + 2);
    if (action == 5) player.setPaused(x == 0);
    if (action == 6 || action == 7) player.setSpeed(x == 0 ? 0 : speed);
    if (action == 8) player.setFlip(x > 0, y > 0);
    if (action == 9) player.setSkin(x > 0 ? "red" : "");
  }
  void applyTo(Machine& machine) const {
    if (action < 2) machine.set("x", x);
    if (action == 2 || action == 3) machine.fire("go");
    if (action == 4) machine.release();
    if (action == 5) machine.enter(StateId{x});
    if (action == 6 || action == 7) machine.face(x, y);
    if (action == 8) machine.setFlip(x > 0, y > 0);
    if (action == 9) machine.setSkin(x > 0 ? "red" : "");
  }
};

/// One object plays on. The other is replaced before each turn by a new one, restored from its bytes.
template <class Object>
void requireRestoredToPlayTheSame() {
  Descriptor descriptor = clips::anyMachine();
  descriptor.skins = {{"blue", {0}}, {"red", {0}}};
  for (State& state : descriptor.machine.states) state.mirror = pick(0, 1) == 1;
  Object original(descriptor), restored(descriptor);
  for (int turn = 0; turn < 20; ++turn) {
    const SavedBytes saved = restored.save();
    restored = Object(descriptor);
    RC_ASSERT(std::string(restored.restore(saved).error()).empty());
    RC_ASSERT(outside(restored) == outside(original));
    RC_ASSERT(hexOf(restored.save()) == hexOf(original.save()));

    const AnyControl before, inHandler;
    const int step = pick(-5, 15), listens = pick(0, 3);
    const auto play = [&](Object& object) {
      std::string events;
      const auto note = [&](const Event& event) {
        if (events.empty() && listens == 1) inHandler.applyTo(object);
        events += testing::PrintToString(std::tuple(static_cast<int>(event.kind), event.name,
                                                    static_cast<int>(event.clip), event.frame, event.count));
      };
      before.applyTo(object);
      if (step >= 0) object.advance(Flicks(step), listens > 0 ? Handler(note) : Handler());
      return events + outside(object);
    };
    const std::string expected = play(original), actual = play(restored);
    RC_ASSERT(actual == expected);
  }
}

RC_GTEST_PROP(SavingLaws, ARestoredPlayerPlaysTheSame, ()) { requireRestoredToPlayTheSame<Player>(); }
RC_GTEST_PROP(SavingLaws, ARestoredMachinePlaysTheSame, ()) { requireRestoredToPlayTheSame<Machine>(); }

/// `idle` leads to `run` with speed, and `run` is released back to `idle` without.
Descriptor runner() {
  Descriptor descriptor = clips::wired(
      {clips::even("idle", 2, 100), clips::spanned(clips::even("run", 4, 100, 0, {3}), "dust", 1, 2)},
      {{.from = {{StateId{0}}}, .to = StateId{1}, .when = {{ParameterId{0}, Test::Op::Greater, 1}}},
       {.from = {{StateId{1}}}, .to = StateId{0}, .when = {{ParameterId{0}, Test::Op::Less, 1}}, .release = true}});
  descriptor.skins = {{"red", {0}}};
  return descriptor;
}

// Games have these bytes in their save files, so they never change.
constexpr std::string_view playerVersion1 =
    "464250010f0860e3160020a107004a5ac56019a8b28981fd4e060000000013ae2349c5049b9e1cc2f46019bee9894a5ac56019a8b2890100"
    "00001f595a6df215a1aac0bdbcd2";
constexpr std::string_view machineVersion1 =
    "46424d01090140420f00000000004a5ac56019a8b28980fd4e06000000004a5ac56019a8b289010000001f595a6df215a1aa670004000000"
    "0000008066404a5ac56019a8b28980fd4e0600000000000000004a5ac56019a8b289000013ae2349c5049b9e000002400e20a08a49812200"
    "000000000000e03faa800630192873330200000004a4d2904150805783";
constexpr std::string_view enteredVersion1 =
    "46424d01790040420f000000000013ae2349c5049b9e00000000000000004a5ac56019a8b289010000001f595a6df215a1aa7b0004000000"
    "00000080664013ae2349c5049b9e0000000000000000000000004a5ac56019a8b28900004a5ac56019a8b2890372756e02400e20a08a4981"
    "2200000000000000e03faa800630192873330200000004a4d290412508e7fe";

TEST(Saving, APlayerKeepsTheBytesOfVersion1) {
  const Descriptor descriptor = runner();
  Player player(descriptor, "run");
  player.setSpeed(1.5);
  player.setFlip(true);
  player.setSkin("red");
  player.queue("idle");
  clips::eventsOf(player, Flicks(100ms) + Flicks(1));
  EXPECT_EQ(hexOf(player.save()), playerVersion1);

  Player restored(descriptor);
  ASSERT_TRUE(restored.restore(bytesOf(playerVersion1)));
  EXPECT_EQ(outside(restored), outside(player));
  EXPECT_EQ(clips::eventsOf(restored, 200ms), "dust:over run3 run:loop");
}

TEST(Saving, AMachineKeepsTheBytesOfVersion1) {
  const Descriptor descriptor = runner();
  Machine machine(descriptor);
  machine.set("speed", 2);
  machine.face(-1, 0);
  machine.advance(100ms);
  machine.set("speed", 0.5);
  machine.fire("hit");
  clips::eventsOf(machine, 50ms);
  EXPECT_EQ(hexOf(machine.save()), machineVersion1);
  Machine restored(descriptor);
  ASSERT_TRUE(restored.restore(bytesOf(machineVersion1)));
  EXPECT_EQ(outside(restored), outside(machine));
  EXPECT_EQ(clips::eventsOf(restored, 250ms), "dust:over run3 run:end run:exit idle:enter");

  machine.enter(StateId{0});
  EXPECT_EQ(hexOf(machine.save()), enteredVersion1);
  ASSERT_TRUE(restored.restore(bytesOf(enteredVersion1)));
  EXPECT_EQ(clips::eventsOf(restored, 0ms), "dust:over run:exit idle:enter");
}

TEST(Saving, GoesByNameInADescriptorThatWasReordered) {
  const Descriptor old = runner();
  Descriptor descriptor = clips::wired({old.clips[1], clips::even("new", 1, 10), old.clips[0]});
  descriptor.skins = {{"blue", {0}}, {"red", {0}}};
  Graph& graph = descriptor.machine;
  graph.parameters = {graph.parameters[1], {"armed", Parameter::Type::Bool, 1}, graph.parameters[0]};
  graph.transitions = {
      {.from = {{StateId{1}}}, .to = StateId{2}},
      {.from = {{StateId{2}}}, .to = StateId{0}, .when = {{ParameterId{2}, flipbook::Test::Op::Greater, 1}}},
      {.from = {{StateId{0}}}, .to = StateId{2}, .when = {{ParameterId{1}, {}, 0}}, .release = true}};

  Player player(descriptor, "new");
  ASSERT_TRUE(player.restore(bytesOf(playerVersion1)));
  EXPECT_EQ(player.skin(), SkinId{1});
  EXPECT_EQ(clips::eventsOf(player, 200ms), "dust:over run3 run:loop");
  EXPECT_EQ(player.clip(), descriptor.findClip("idle"));

  Machine machine(descriptor);
  ASSERT_TRUE(machine.restore(bytesOf(machineVersion1)));
  EXPECT_EQ(machine.lastTransition(), 1);
  EXPECT_EQ(machine.value(graph.findParameter("speed")), 0.5);
  EXPECT_EQ(machine.value(graph.findParameter("armed")), 1);
  machine.advance(100ms);
  EXPECT_EQ(machine.value(graph.findParameter("hit")), 1);
  EXPECT_EQ(clips::eventsOf(machine, 150ms), "dust:over run3 run:end run:exit idle:enter");
}

TEST(Saving, FollowsAStateToAnotherClipAndDropsAParameterOfAnotherType) {
  Descriptor descriptor = runner();
  descriptor.clips[1] = clips::even("sprint", 2, 100);
  descriptor.clips[1].prepare();
  descriptor.machine.parameters[0].type = Parameter::Type::Bool;
  descriptor.machine.parameters.pop_back();
  Machine machine(descriptor);
  ASSERT_TRUE(machine.restore(bytesOf(machineVersion1)));
  EXPECT_EQ(machine.value(ParameterId{0}), 0);
  descriptor.machine.transitions[1].when[0].value = -1;
  EXPECT_EQ(clips::eventsOf(machine, 200ms), "sprint:end run:exit idle:enter");
}

TEST(Saving, KeepsTheExitOfAStateThatIsGone) {
  const Descriptor descriptor = clips::wired({clips::even("idle", 2, 100)});
  Machine machine(descriptor), again(descriptor);
  ASSERT_TRUE(machine.restore(bytesOf(enteredVersion1)));
  ASSERT_TRUE(again.restore(machine.save()));
  EXPECT_EQ(clips::eventsOf(again, 0ms), "run:exit idle:enter");
}

/// Why an object refuses the bytes. It must stay as it was.
template <class Object>
Problem refusal(const Descriptor& descriptor, const std::vector<std::uint8_t>& bytes) {
  Object object(descriptor);
  object.advance(30ms);
  const SavedBytes before = object.save();
  const RestoreResult result = object.restore(bytes);
  EXPECT_STRNE(result.error(), "");
  EXPECT_TRUE(object.save() == before);
  return result.problem;
}

TEST(Saving, RefusesWhatTheDescriptorLacks) {
  for (const int clip : {0, 1}) {
    Descriptor descriptor = runner();
    descriptor.clips[clip].name = "renamed";
    EXPECT_EQ(refusal<Player>(descriptor, bytesOf(playerVersion1)), Problem::MissingClip);
  }
  Descriptor descriptor = runner();
  descriptor.skins.clear();
  EXPECT_EQ(refusal<Player>(descriptor, bytesOf(playerVersion1)), Problem::MissingSkin);
  EXPECT_EQ(refusal<Machine>(descriptor, bytesOf(hexOf(Machine().save()))), Problem::MissingState);
  descriptor.machine.states[0].name = "run";
  EXPECT_EQ(refusal<Machine>(descriptor, bytesOf(machineVersion1)), Problem::MissingState);
  descriptor.machine = {};
  EXPECT_EQ(refusal<Machine>(descriptor, bytesOf(machineVersion1)), Problem::MissingState);
  EXPECT_EQ(Player().restore(bytesOf(playerVersion1)).problem, Problem::NoDescriptor);
  EXPECT_EQ(Machine().restore(bytesOf(machineVersion1)).problem, Problem::NoDescriptor);
}

template <class Object>
void expectDamageRefused(const std::vector<std::uint8_t>& whole) {
  const Descriptor descriptor = runner();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::vector<std::uint8_t> bytes = whole;
    bytes[i] ^= 1U << (i % 8);
    EXPECT_EQ(refusal<Object>(descriptor, bytes), Problem::Damaged) << i;
    bytes.resize(i);
    EXPECT_EQ(refusal<Object>(descriptor, bytes), Problem::Damaged) << i;
    if (i < 4) continue;
    EXPECT_EQ(refusal<Object>(descriptor, resealed(bytes)), Problem::Damaged) << i;
  }
  std::vector<std::uint8_t> bytes = whole;
  bytes.push_back(0);
  EXPECT_EQ(refusal<Object>(descriptor, resealed(bytes)), Problem::Damaged);
  bytes[3] = 2;
  EXPECT_EQ(refusal<Object>(descriptor, resealed(bytes)), Problem::NewerVersion);
  // These are the highest bytes of the flags, the speed, its remainder and the time.
  for (const std::size_t position : {5, 9, 13, 29}) {
    bytes = whole;
    bytes[position] |= 0x80U;
    EXPECT_EQ(refusal<Object>(descriptor, resealed(bytes)), Problem::Damaged) << position;
  }
}

TEST(Saving, RefusesDamagedAndForeignBytes) {
  expectDamageRefused<Player>(bytesOf(playerVersion1));
  expectDamageRefused<Machine>(bytesOf(machineVersion1));
  EXPECT_EQ(refusal<Machine>(runner(), bytesOf(playerVersion1)), Problem::OtherKind);
  EXPECT_EQ(refusal<Player>(runner(), bytesOf(machineVersion1)), Problem::OtherKind);
}

TEST(Saving, HoldsAMachineAtItsLimits) {
  Descriptor descriptor = runner();
  descriptor.machine.states[0].name = std::string(300, 'n');
  for (int i = 2; i < Machine::maxParameters; ++i) descriptor.machine.parameters.push_back({"p" + std::to_string(i)});
  Machine machine(descriptor), restored(descriptor);
  machine.advance(longestTime);
  for (int i = 0; i < Machine::maxParameters; ++i) machine.set(ParameterId{i}, NAN);
  ASSERT_TRUE(restored.restore(machine.save()));
  EXPECT_EQ(restored.timeInState(), longestTime);
  EXPECT_TRUE(std::isnan(restored.value(ParameterId{Machine::maxParameters - 1})));
  machine.enter(StateId{1});
  ASSERT_TRUE(restored.restore(machine.save()));
  EXPECT_EQ(clips::eventsOf(restored, 0ms), std::string(300, 'n') + ":exit run:enter");
}

}  // namespace
}  // namespace flipbook
