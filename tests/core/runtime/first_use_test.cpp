// The runtime as a programmer first writes it: any handler, any clock, and objects that are moved or temporary.
#include "core/runtime/test_clips.hpp"

#include <flipbook/crowd.hpp>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <functional>

namespace flipbook {
namespace {

using namespace std::chrono_literals;

// A binding to a script language takes these addresses, which an overload would make ambiguous.
static_assert(std::is_member_function_pointer_v<decltype(&Player::seek)> &&
              std::is_member_function_pointer_v<decltype(&Crowd::seek)> &&
              std::is_member_function_pointer_v<decltype(&Player::rebind)> &&
              std::is_member_function_pointer_v<decltype(&Machine::rebind)>);

template <class Source>
constexpr int usesOf = std::is_constructible_v<Player, Source> + std::is_constructible_v<Player, Source, const char*> +
                       std::is_constructible_v<Machine, Source> + std::is_constructible_v<Crowd, Source, int>;

static_assert(usesOf<Descriptor&> == 4 && usesOf<const Descriptor&> == 4);
static_assert(usesOf<decltype(*std::declval<Loaded&>())> == 4 && usesOf<std::reference_wrapper<Descriptor>> == 4);
static_assert(usesOf<Descriptor> == 0 && usesOf<const Descriptor> == 0);
static_assert(usesOf<decltype(*parse(""))> == 0 && usesOf<decltype(*parse("").descriptor)> == 0);
static_assert(std::is_constructible_v<Descriptor, decltype(*parse(""))>);
static_assert(std::is_copy_assignable_v<Crowd> && std::is_nothrow_move_constructible_v<Crowd>);

const Descriptor& walker() {
  static const Descriptor made = clips::wired({clips::spanned(clips::even("walk", 4, 100, 0, {1}), "dust", 0, 2)});
  return made;
}

int callsHeard = 0;
void hearEvent(const Event& /*event*/) { ++callsHeard; }
int hearByValue(Event /*event*/) noexcept { return ++callsHeard; }
void hearAny(const Event& /*event*/) { ++callsHeard; }
void hearAny(std::size_t /*sprite*/) { callsHeard += 10; }
void hearAny(std::size_t /*sprite*/, const Event& /*event*/) { callsHeard += 100; }

/// How often a player and a machine call a handler in their first 150 ms, if it is not empty.
constexpr int callsOfBoth = 5;

int callsTo(Handler handler) {
  callsHeard = 0;
  Player(walker()).advance(150ms, handler);
  Machine(walker()).advance(150ms, handler);
  return callsHeard;
}

TEST(Handlers, MayBePlainFunctions) {
  auto* pointer = hearEvent;
  EXPECT_EQ(callsTo(hearEvent), callsOfBoth);
  EXPECT_EQ(callsTo(&hearEvent), callsOfBoth);
  EXPECT_EQ(callsTo(pointer), callsOfBoth);
  EXPECT_EQ(callsTo(hearByValue), callsOfBoth);
  EXPECT_EQ(callsTo(hearAny), callsOfBoth);
  EXPECT_EQ(callsTo(std::ref(hearEvent)), callsOfBoth);
  const Handler kept = &hearByValue;
  EXPECT_EQ(callsTo(kept), callsOfBoth);

  callsHeard = 0;
  Crowd crowd(walker(), 1);
  crowd.add(ClipId{0});
  crowd.advance(150ms, hearAny, &hearAny);
  crowd.remove(0, hearAny);
  EXPECT_EQ(callsHeard, 310);
}

TEST(Handlers, ThatAreEmptyCountAsNone) {
  void (*null)(const Event&) = nullptr;
  const std::function<void(const Event&)> empty;
  const auto reference = std::ref(empty);
  for (const Handler& handler : {Handler(nullptr), Handler(null), Handler(+null), Handler(empty), Handler(reference)}) {
    EXPECT_FALSE(handler);
    EXPECT_EQ(callsTo(handler), 0);
  }
  // So the span's beginning waits for a real handler.
  Player player(walker());
  player.advance(10ms, empty);
  EXPECT_EQ(clips::eventsOf(player, 10ms), "dust");

  Crowd crowd(walker(), 1);
  crowd.add(ClipId{0});
  void (*noChanges)(std::size_t) = nullptr;
  crowd.advance(100ms, std::function<void(std::size_t)>(), std::function<void(std::size_t, const Event&)>());
  crowd.advance(100ms, nullptr, nullptr);
  crowd.advance(100ms, noChanges);
  EXPECT_EQ(crowd.frame(0), 3);
}

TEST(Handlers, MayEmptyThemselves) {
  static void (*once)(const Event&) = nullptr;
  once = [](const Event& event) {
    hearEvent(event);
    once = nullptr;
  };
  EXPECT_EQ(callsTo(once), 1);
}

TEST(Handlers, AreCalledWhateverTheirOwnBoolSays) {
  struct Finder {
    explicit operator bool() const { return false; }
    void operator()(const Event& event) const { hearEvent(event); }
  };
  EXPECT_EQ(callsTo(Finder()), callsOfBoth);
  EXPECT_EQ(callsTo([](const auto& event) { hearEvent(event); }), callsOfBoth);
}

static_assert(fromDuration(1ns) == Flicks(1) && fromDuration(2ns) == Flicks(1) && fromDuration(-3ns) == Flicks(-2));
static_assert(fromDuration(16'666'667ns) == Flicks(11'760'000) && fromDuration(1.5ms) == Flicks(1'058'400));
static_assert(fromDuration(std::chrono::nanoseconds(24h * 365 * 200)) == 24h * 365 * 200);
static_assert(fromDuration(std::chrono::hours::max()) == Flicks::max());
static_assert(fromDuration(std::chrono::hours::min()) == -Flicks::max());
static_assert(fromDuration(std::chrono::duration<std::uint64_t>::max()) == Flicks::max());
static_assert(fromDuration(std::chrono::duration<std::int8_t, std::ratio<1, 60>>(-128)) == Flicks(-128 * 11'760'000));
static_assert(fromDuration(std::chrono::duration<float>(1e30F)) == longestTime);
static_assert(fromDuration(std::chrono::duration<std::int64_t, std::atto>(1'000'000'000'000'000'000)) == 1s);

RC_GTEST_PROP(Durations, AreRoundedToTheNearestFlick, (std::int64_t nanoseconds)) {
  // 625 ns are 441 flicks, so those can be counted apart from the rest.
  const std::int64_t expected = nanoseconds / 625 * 441 + std::llround(static_cast<double>(nanoseconds % 625) * 0.7056);
  RC_ASSERT(fromDuration(std::chrono::nanoseconds(nanoseconds)).count() == expected);
}

template <class Time>
void expectTakenAs(Time time, Flicks expected) {
  Player advanced(walker());
  Machine machine(walker());
  Crowd crowd(walker(), 2);
  crowd.add(ClipId{0});
  crowd.advance(time);
  crowd.advance({*crowd.add(ClipId{0}), 2}, time);
  advanced.advance(time);
  machine.advance(time);
  for (const Player& each : {advanced, machine.player(), crowd.player(0), crowd.player(1)})
    EXPECT_EQ(each.time().count(), expected.count());
}

TEST(Durations, OfAnyKindAreTakenByEveryAdvance) {
  const std::chrono::steady_clock::time_point last;
  expectTakenAs((last + 250'000'001ns) - last, Flicks(250ms) + Flicks(1));
  expectTakenAs(250'000us, 250ms);
  expectTakenAs(std::chrono::duration<float>(0.25F), 250ms);
  expectTakenAs(250.0ms, 250ms);
  expectTakenAs(0.25, 250ms);
  expectTakenAs(std::chrono::hours::min(), 0ms);
  expectTakenAs(std::chrono::duration<double>(NAN), 0ms);
}

TEST(Durations, ThatAreHugeCountAsTheLongestStep) {
  Player player(walker());
  Machine machine(walker());
  Crowd crowd(walker(), 1);
  crowd.add(ClipId{0});
  player.advance(std::chrono::hours::max());
  machine.advance(std::chrono::hours::max());
  crowd.advance(std::chrono::hours::max());
  for (const Player& each : {player, machine.player(), crowd.player(0)}) EXPECT_EQ(each.time(), longestTime % 400ms);
}

void expectEmpty(Crowd& crowd) {
  crowd.advance(1s, [](std::size_t /*sprite*/) { ADD_FAILURE(); });
  EXPECT_EQ(crowd.size() + crowd.capacity(), 0U);
  EXPECT_FALSE(crowd.contains(0) || crowd.add(ClipId{0}) || crowd.remove(0) || crowd.restart(0));
  EXPECT_EQ(crowd.pose(0).frame, nullptr);
}

// NOLINTBEGIN(bugprone-use-after-move): that is what these test.
TEST(MovedFrom, ACrowdIsEmpty) {
  Crowd first(walker(), 3);
  first.add(ClipId{0});
  first.remove(*first.add(ClipId{0}));
  Crowd second = std::move(first);
  expectEmpty(first);
  first = std::move(second);
  expectEmpty(second);
  Crowd& same = first;
  first = std::move(same);
  first.advance(150ms);
  EXPECT_EQ(first.frame(0), 1);
  EXPECT_EQ(first.add(ClipId{0}), 1U);
}

TEST(MovedFrom, ADescriptorOrAClipShowsNothing) {
  Loaded emptied{walker()};
  Descriptor hollow = walker();
  const Loaded taker = std::move(emptied);
  const Clip clip = std::move(hollow.clips[0]);
  for (const Descriptor* descriptor : {&*emptied, &std::as_const(hollow)}) {
    Player player(*descriptor);
    Machine machine(*descriptor);
    player.advance(1s);
    machine.advance(1s);
    EXPECT_EQ(player.pose().frame, nullptr);
    EXPECT_EQ(machine.pose().frame, nullptr);
    EXPECT_FALSE(Crowd(*descriptor, 1).add(ClipId{0}));
  }
}
// NOLINTEND(bugprone-use-after-move)

}  // namespace
}  // namespace flipbook
