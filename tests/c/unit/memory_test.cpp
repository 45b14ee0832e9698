// What allocates, how much a very long step keeps, and what happens when memory runs out.
#include <array>

#include "heap.hpp"
#include "hero.hpp"

namespace {

using Memory = support::Hero;
using support::heap;
using support::runsOutAfter;

/// Each 200 ms of `idle` has a `blink` and a `Looped`.
void expectIdleEvents(flipbook_player player, int count) {
  ASSERT_EQ(flipbook_player_event_count(player), count);
  int wrong = 0;
  flipbook_event event;
  for (int i = 0; i < count; ++i) {
    const int kind = i % 2 == 0 ? FLIPBOOK_EVENT_FRAME : FLIPBOOK_EVENT_LOOPED;
    wrong += flipbook_player_event(player, i, &event) && event.kind == kind && event.name[0] == "bi"[i % 2] ? 0 : 1;
  }
  EXPECT_EQ(wrong, 0);
  EXPECT_FALSE(flipbook_player_event(player, count, &event) || flipbook_player_event(player, -1, &event));
}

TEST_F(Memory, OrdinaryTicksAllocateNothing) {
  std::array<flipbook_draw_item, FLIPBOOK_MAX_DRAW_ITEMS> items;
  std::array<unsigned char, FLIPBOOK_MAX_SAVED_BYTES> bytes;
  int events = 0;
  EXPECT_FALSE(runsOutAfter(0, [&] {
    for (int tick = 0; tick < 600; ++tick) {
      if (tick % 30 == 0) flipbook_machine_fire(machine, "attack");
      flipbook_machine_set(machine, "a parameter that is not in the descriptor", 1);
      flipbook_outfit_wear(outfit, "hat", tick % 2 == 0 ? "cap" : "");
      flipbook_machine_advance(machine, 1.0 / 60);
      flipbook_player_advance(player, 1.0 / 60);
      for (int i = 0; flipbook_machine_event(machine, i, nullptr); ++i) ++events;
      flipbook_outfit_draw_list(outfit, flipbook_machine_player(machine), items.data(), FLIPBOOK_MAX_DRAW_ITEMS);
      flipbook_machine_restore(machine, bytes.data(), flipbook_machine_save(machine, bytes.data(), bytes.size()),
                               nullptr);
    }
  }));
  EXPECT_GT(events, 100);
}

TEST_F(Memory, AVeryLongStepTakesFourBytesAnEventUntilTheNext) {
  constexpr int cycles = 500'000;
  const std::int64_t before = heap().mostBytes = heap().bytes;
  ASSERT_TRUE(flipbook_player_advance(player, cycles * 0.2));
  EXPECT_LT(heap().mostBytes - before, 2 * cycles * 4.4);
  expectIdleEvents(player, 2 * cycles);
  flipbook_player_advance(player, 0);
  EXPECT_LT(heap().bytes - before, 20'000);
}

TEST_F(Memory, AStepWithoutEventsAllocatesNothingHoweverLong) {
  flipbook_player_enable_events(player, false);
  EXPECT_FALSE(runsOutAfter(0, [&] { EXPECT_TRUE(flipbook_player_advance(player, 1e6 + 0.15)); }));
  EXPECT_EQ(flipbook_player_event_count(player), 0);
  EXPECT_EQ(flipbook_player_frame(player), 1);
}

TEST_F(Memory, AStepThatRunsOutIsStillTakenAndKeepsItsFirstEvents) {
  for (int room = 0;; ++room) {
    const flipbook_player fresh = flipbook_player_create(descriptor);
    bool keptAll = false;
    const bool ranOut = runsOutAfter(room, [&] { keptAll = flipbook_player_advance(fresh, 100.15); });
    ASSERT_NE(keptAll, ranOut);
    EXPECT_EQ(flipbook_player_time(fresh), flipbook_from_milliseconds(150));
    if (keptAll) return expectIdleEvents(fresh, 1001);
    EXPECT_STREQ(flipbook_error(), "out of memory: the step's last events are missing");
    EXPECT_GE(flipbook_player_event_count(fresh), 16);
    expectIdleEvents(fresh, flipbook_player_event_count(fresh));
    EXPECT_TRUE(flipbook_player_advance(fresh, 0));
  }
}

TEST_F(Memory, CreatingFailsCleanlyAtEachAllocation) {
  for (const auto create : {flipbook_player_create, flipbook_machine_create, flipbook_outfit_create}) {
    const std::int64_t before = heap().bytes;
    std::uint64_t made = 0;
    int room = 0;
    for (; runsOutAfter(room, [&] { made = create(descriptor); }); ++room) {
      ASSERT_EQ(made, 0U);
      ASSERT_STREQ(flipbook_error(), "out of memory");
      ASSERT_EQ(heap().bytes, before);
    }
    EXPECT_GT(room, 0);
    EXPECT_NE(made, 0U);
  }
}

TEST_F(Memory, AReloadThatRunsOutChangesNothing) {
  slash();
  const std::string changed = support::replaced(support::heroText, "attacking", "fighting");
  bool reloaded = false;
  for (int room = 0; runsOutAfter(room, [&] { reloaded = reload(changed); }); ++room) {
    ASSERT_FALSE(reloaded);
    ASSERT_STREQ(flipbook_error(), "out of memory");
    ASSERT_STREQ(flipbook_machine_state_name(machine), "attacking");
  }
  EXPECT_EQ(flipbook_descriptor_find_state(descriptor, "fighting"), 1);
}

TEST_F(Memory, DestroyingADescriptorFreesAllThatItHas) {
  const std::int64_t before = heap().bytes;
  const flipbook_descriptor other = support::parse(support::heroText);
  flipbook_machine_advance(flipbook_machine_create(other), 1000);
  EXPECT_GT(heap().bytes, before);
  EXPECT_FALSE(runsOutAfter(0, [&] { flipbook_descriptor_destroy(other); }));
  EXPECT_EQ(heap().bytes, before);
}

}  // namespace
