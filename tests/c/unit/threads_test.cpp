// Different handles on different threads.
#include <array>
#include <latch>
#include <thread>

#include "hero.hpp"

namespace {

using Threads = support::Hero;

void onFourThreads(const std::function<void(int thread)>& work) {
  std::latch start(4);
  std::array<std::jthread, 4> threads;
  for (int i = 0; i < 4; ++i) {
    threads.at(i) = std::jthread([&, i] {
      start.arrive_and_wait();
      work(i);
    });
  }
}

/// The names of a new machine's events and layers, over a few ticks.
support::Names playShortly(flipbook_descriptor descriptor, flipbook_machine& machine) {
  machine = flipbook_machine_create(descriptor);
  const flipbook_outfit outfit = flipbook_outfit_create(descriptor);
  flipbook_machine_fire(machine, "attack");
  flipbook_machine_advance(machine, 0.3);
  support::Names names = support::eventNames(machine);
  flipbook_draw_item item;
  if (flipbook_outfit_draw_list(outfit, flipbook_machine_player(machine), &item, 1) == 1)
    names.emplace_back(item.layer);
  flipbook_machine_destroy(machine);
  flipbook_outfit_destroy(outfit);
  return names;
}

TEST_F(Threads, ManyCreatePlayAndDestroyOnOneDescriptor) {
  flipbook_machine first = 0;
  const support::Names expected = playShortly(descriptor, first);
  ASSERT_EQ(expected.back(), "body");
  onFourThreads([&](int /*thread*/) {
    for (int round = 0; round < 3000; ++round) {
      flipbook_machine destroyed = 0;
      ASSERT_EQ(playShortly(descriptor, destroyed), expected);
      ASSERT_FALSE(flipbook_machine_advance(destroyed, 1));  // Another thread may be taking its room.
      ASSERT_NE(flipbook_player_create(descriptor), 0U);     // These stay, so the table grows.
    }
  });
}

TEST_F(Threads, EachLoadsReloadsAndDestroysItsOwnDescriptors) {
  onFourThreads([&](int /*thread*/) {
    for (int round = 0; round < 50; ++round) {
      const flipbook_descriptor own = support::parse(support::heroText);
      const flipbook_player left = flipbook_player_create(own), moved = flipbook_player_create(own);
      ASSERT_TRUE(flipbook_descriptor_reload_text(own, support::heroText.data(), support::heroText.size()));
      ASSERT_TRUE(flipbook_player_rebind(moved, descriptor));
      flipbook_descriptor_destroy(own);
      ASSERT_TRUE(flipbook_player_is_valid(moved) && !flipbook_player_is_valid(left));
    }
  });
}

TEST_F(Threads, EachHasItsOwnError) {
  std::latch allHaveFailed(4);
  onFourThreads([&](int thread) {
    const std::string name = std::to_string(thread);
    flipbook_player_play(flipbook_player_create(descriptor), name.c_str());
    allHaveFailed.arrive_and_wait();
    EXPECT_EQ(flipbook_error(), "there is no clip named \"" + name + '"');
  });
}

}  // namespace
