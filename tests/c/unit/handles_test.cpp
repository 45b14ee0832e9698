// A handle that is stale in any way, or a null pointer, makes a call fail and do no harm.
#include <random>
#include <set>

#include "hero.hpp"

namespace {

using Handles = support::Hero;

void expectRefusedAsDescriptor(std::uint64_t handle) {
  const std::string& text = support::heroText;
  flipbook_clip clip{"old", 1, 1};
  EXPECT_FALSE(flipbook_descriptor_clip(handle, 0, &clip));
  EXPECT_EQ(clip.frame_count, 0);
  for (const bool answer :
       {flipbook_descriptor_is_valid(handle), flipbook_descriptor_reload(handle),
        flipbook_descriptor_reload_text(handle, text.data(), text.size()),
        flipbook_descriptor_get_info(handle, nullptr), flipbook_descriptor_image(handle, 0, nullptr),
        flipbook_descriptor_frame(handle, 0, 0, nullptr), flipbook_descriptor_layer(handle, 0, nullptr),
        flipbook_descriptor_held(handle, 0, nullptr), flipbook_descriptor_parameter(handle, 0, nullptr),
        flipbook_descriptor_state(handle, 0, nullptr), flipbook_descriptor_transition(handle, 0, nullptr),
        flipbook_descriptor_transition_leaves(handle, 0, 0), flipbook_descriptor_condition(handle, 0, 0, nullptr),
        flipbook_pose_of(handle, 0, 0, false, false, -1, nullptr)})
    EXPECT_FALSE(answer);
  for (const char* name :
       {flipbook_descriptor_frame_event(handle, 0, 1, 0), flipbook_descriptor_frame_span(handle, 1, 1, 0),
        flipbook_descriptor_skin_name(handle, 0), flipbook_descriptor_part_name(handle, 0, 0)})
    EXPECT_STREQ(name, "");
  for (const int id :
       {flipbook_descriptor_find_clip(handle, "idle"), flipbook_descriptor_find_skin(handle, "green"),
        flipbook_descriptor_find_layer(handle, "hat"), flipbook_descriptor_find_part(handle, "hat", "cap"),
        flipbook_descriptor_find_parameter(handle, "speed"), flipbook_descriptor_find_state(handle, "standing")})
    EXPECT_EQ(id, FLIPBOOK_NONE);
  EXPECT_EQ(flipbook_descriptor_reload_if_changed(handle), FLIPBOOK_RELOAD_FAILED);
  EXPECT_EQ(flipbook_player_create(handle) | flipbook_machine_create(handle) | flipbook_outfit_create(handle), 0U);
  flipbook_descriptor_destroy(handle);
}

void expectNoControlOfPlayer(std::uint64_t handle, flipbook_descriptor live) {
  const flipbook_player other = flipbook_player_create(live);
  int problem = 0;
  for (const bool answer :
       {flipbook_player_play(handle, "idle"), flipbook_player_play_id(handle, 0), flipbook_player_queue(handle, "idle"),
        flipbook_player_queue_id(handle, 0), flipbook_player_restart(handle), flipbook_player_release(handle),
        flipbook_player_seek(handle, 1), flipbook_player_seek_frame(handle, 1),
        flipbook_player_set_paused(handle, true), flipbook_player_set_speed(handle, 2),
        flipbook_player_set_flip(handle, true, true), flipbook_player_set_skin(handle, ""),
        flipbook_player_advance(handle, 1), flipbook_player_advance_flicks(handle, 1),
        flipbook_player_event(handle, 0, nullptr), flipbook_player_enable_events(handle, true),
        flipbook_player_restore(handle, "FB", 2, &problem), flipbook_player_copy(handle, other),
        flipbook_player_rebind(handle, live)})
    EXPECT_FALSE(answer);
  EXPECT_EQ(problem, FLIPBOOK_PROBLEM_STALE_HANDLE);
  EXPECT_EQ(flipbook_player_event_count(handle), 0);
  flipbook_player_destroy(handle);
  flipbook_player_destroy(other);
}

void expectRefusedAsPlayer(std::uint64_t handle, flipbook_descriptor live) {
  expectNoControlOfPlayer(handle, live);
  flipbook_pose pose{1, {1, 1, 1, 1}};
  for (const bool answer :
       {flipbook_player_is_valid(handle), flipbook_player_pose(handle, &pose), flipbook_player_finished(handle),
        flipbook_player_released(handle), flipbook_player_paused(handle), flipbook_player_flip_x(handle),
        flipbook_player_flip_y(handle), flipbook_pose_box_at(&pose, 0, nullptr)})
    EXPECT_FALSE(answer);
  EXPECT_EQ(pose.rect.w, 0);
  EXPECT_EQ(flipbook_player_descriptor(handle) + flipbook_player_save(handle, nullptr, 0), 0U);
  EXPECT_EQ(flipbook_player_clip(handle), FLIPBOOK_NONE);
  EXPECT_EQ(flipbook_player_skin(handle), FLIPBOOK_NONE);
  EXPECT_STREQ(flipbook_player_clip_name(handle), "");
  EXPECT_EQ(flipbook_player_frame(handle) + flipbook_player_time(handle) + flipbook_player_time_in_frame(handle) +
                flipbook_player_duration(handle),
            0);
  EXPECT_EQ(flipbook_player_progress(handle) + flipbook_player_speed(handle), 0);
}

void expectRefusedAsMachine(std::uint64_t handle, flipbook_descriptor live) {
  for (const bool answer : {flipbook_machine_is_valid(handle),
                            flipbook_machine_set(handle, "speed", 1),
                            flipbook_machine_set_id(handle, 0, 1),
                            flipbook_machine_fire(handle, "attack"),
                            flipbook_machine_fire_id(handle, 1),
                            flipbook_machine_face(handle, 1, 0),
                            flipbook_machine_enter(handle, "standing"),
                            flipbook_machine_enter_id(handle, 0),
                            flipbook_machine_release(handle),
                            flipbook_machine_set_flip(handle, true, true),
                            flipbook_machine_set_skin(handle, ""),
                            flipbook_machine_advance(handle, 1),
                            flipbook_machine_advance_flicks(handle, 1),
                            flipbook_machine_event(handle, 0, nullptr),
                            flipbook_machine_enable_events(handle, true),
                            flipbook_machine_pose(handle, nullptr),
                            flipbook_machine_status(handle, 0, nullptr),
                            flipbook_machine_holds(handle, 0, 1),
                            flipbook_machine_restore(handle, "FB", 2, nullptr),
                            flipbook_machine_copy(handle, handle),
                            flipbook_machine_rebind(handle, live)})
    EXPECT_FALSE(answer);
  for (const int id : {flipbook_machine_state(handle), flipbook_machine_facing(handle),
                       flipbook_machine_last_transition(handle), flipbook_machine_winner(handle, nullptr)})
    EXPECT_EQ(id, FLIPBOOK_NONE);
  EXPECT_EQ(
      flipbook_machine_descriptor(handle) + flipbook_machine_player(handle) + flipbook_machine_save(handle, nullptr, 0),
      0U);
  EXPECT_EQ(flipbook_machine_event_count(handle) + flipbook_machine_time_in_state(handle), 0);
  EXPECT_EQ(flipbook_machine_value(handle, "speed") + flipbook_machine_value_id(handle, 0), 0);
  EXPECT_STREQ(flipbook_machine_state_name(handle), "");
  flipbook_machine_destroy(handle);
}

void expectRefusedAsOutfit(std::uint64_t handle, flipbook_descriptor live) {
  for (const bool answer :
       {flipbook_outfit_is_valid(handle), flipbook_outfit_wear(handle, "hat", "cap"),
        flipbook_outfit_wear_id(handle, 1, 0), flipbook_outfit_hold(handle, "hand", "torch"),
        flipbook_outfit_hold_id(handle, "hand", 0), flipbook_outfit_restore(handle, "FB", 2, nullptr),
        flipbook_outfit_copy(handle, handle), flipbook_outfit_rebind(handle, live)})
    EXPECT_FALSE(answer);
  EXPECT_STREQ(flipbook_outfit_worn(handle, "body"), "");
  EXPECT_EQ(flipbook_outfit_worn_id(handle, 0), FLIPBOOK_NONE);
  EXPECT_EQ(flipbook_outfit_held(handle, "hand"), FLIPBOOK_NONE);
  EXPECT_EQ(flipbook_outfit_descriptor(handle) + flipbook_outfit_save(handle, nullptr, 0), 0U);
  flipbook_pose pose;
  flipbook_draw_item item;
  ASSERT_TRUE(flipbook_pose_of(live, 0, 0, false, false, FLIPBOOK_NONE, &pose));
  EXPECT_EQ(flipbook_outfit_draw_list_of(handle, &pose, 0, FLIPBOOK_NONE, &item, 1), 0);
  EXPECT_EQ(flipbook_outfit_draw_list(handle, handle, &item, 1), 0);
  flipbook_outfit_destroy(handle);
}

void expectRefusedByAll(std::uint64_t handle, flipbook_descriptor live) {
  expectRefusedAsDescriptor(handle);
  expectRefusedAsPlayer(handle, live);
  expectRefusedAsMachine(handle, live);
  expectRefusedAsOutfit(handle, live);
}

TEST_F(Handles, ZeroAndMadeUpNumbersAreRefused) {
  expectRefusedByAll(0, descriptor);
  EXPECT_STREQ(flipbook_error(), "the player handle is 0");
  expectRefusedByAll(UINT64_MAX, descriptor);
  expectRefusedByAll(player | std::uint64_t{1} << 60, descriptor);
  std::mt19937_64 random(1);
  for (int i = 0; i < 200; ++i) expectRefusedByAll(random(), descriptor);
}

TEST_F(Handles, ADestroyedOneIsRefusedAlsoOnceItsRoomIsUsedAgain) {
  const flipbook_player playhead = flipbook_machine_player(machine);
  flipbook_player_destroy(player);
  flipbook_machine_destroy(machine);
  flipbook_outfit_destroy(outfit);
  for (const std::uint64_t handle : {player, machine, outfit, playhead}) expectRefusedByAll(handle, descriptor);

  const flipbook_outfit newOutfit = flipbook_outfit_create(descriptor);
  const flipbook_machine newMachine = flipbook_machine_create(descriptor);
  const flipbook_player newPlayer = flipbook_player_create(descriptor);
  for (const std::uint64_t handle : {player, machine, outfit, playhead}) expectRefusedByAll(handle, descriptor);
  EXPECT_TRUE(flipbook_outfit_is_valid(newOutfit) && flipbook_machine_is_valid(newMachine));
  EXPECT_EQ(flipbook_player_time(newPlayer), 0);
  EXPECT_FALSE(flipbook_player_restart(player));
  EXPECT_STREQ(flipbook_error(), "the player handle is stale");
}

TEST_F(Handles, OneOfAnotherKindIsRefusedAndUnharmed) {
  for (const std::uint64_t handle : {player, machine, outfit}) expectRefusedAsDescriptor(handle);
  for (const std::uint64_t handle : {descriptor, machine, outfit}) expectRefusedAsPlayer(handle, descriptor);
  for (const std::uint64_t handle : {descriptor, player, outfit}) expectRefusedAsMachine(handle, descriptor);
  for (const std::uint64_t handle : {descriptor, machine}) expectRefusedAsOutfit(handle, descriptor);
  EXPECT_TRUE(flipbook_descriptor_is_valid(descriptor) && flipbook_player_is_valid(player));
  EXPECT_TRUE(flipbook_machine_is_valid(machine) && flipbook_outfit_is_valid(outfit));
  EXPECT_FALSE(flipbook_player_advance(machine, 1));
  EXPECT_STREQ(flipbook_error(), R"(this call takes a handle of the kind "player", not "machine")");
}

TEST_F(Handles, DestroyingADescriptorDestroysOnlyWhatItHasNow) {
  const flipbook_descriptor other = support::parse(support::heroText);
  const flipbook_player movedIn = flipbook_player_create(other), movedOut = flipbook_player_create(descriptor);
  const flipbook_player playhead = flipbook_machine_player(machine);
  flipbook_player_copy(movedIn, player);
  flipbook_player_rebind(movedOut, other);
  flipbook_descriptor_destroy(descriptor);
  for (const std::uint64_t handle : {descriptor, player, machine, outfit, playhead, movedIn})
    expectRefusedByAll(handle, other);
  EXPECT_STREQ(flipbook_player_clip_name(movedOut), "idle");
  flipbook_descriptor_destroy(other);
  EXPECT_FALSE(flipbook_player_is_valid(movedOut));
}

TEST_F(Handles, AMachinesPlayerIsOnlyRead) {
  const flipbook_player playhead = flipbook_machine_player(machine);
  slash();
  expectNoControlOfPlayer(playhead, descriptor);
  expectRefusedAsMachine(playhead, descriptor);
  EXPECT_TRUE(flipbook_player_is_valid(playhead));
  EXPECT_STREQ(flipbook_player_clip_name(playhead), "slash");
  EXPECT_EQ(flipbook_player_time(playhead), flipbook_from_milliseconds(60));
}

TEST_F(Handles, NoneIsGivenTwiceAndEachFitsADouble) {
  std::set<flipbook_outfit> given;
  for (int i = 0; i < 20'000; ++i) {
    const flipbook_outfit made = flipbook_outfit_create(descriptor);
    ASSERT_TRUE(flipbook_outfit_is_valid(made) && given.insert(made).second);
    if (i % 2 == 0) flipbook_outfit_destroy(made);
  }
  EXPECT_LT(*given.rbegin(), std::uint64_t{1} << 53);
}

TEST_F(Handles, NullPointersAreTolerated) {
  EXPECT_EQ(flipbook_load(nullptr) + flipbook_parse(nullptr, 10), 0U);
  EXPECT_FALSE(flipbook_descriptor_reload_text(descriptor, nullptr, 10));
  slash();
  flipbook_pose pose;
  flipbook_machine_pose(machine, &pose);
  for (const bool answer :
       {flipbook_player_play(player, nullptr), flipbook_machine_set(machine, nullptr, 1),
        flipbook_machine_enter(machine, nullptr), flipbook_outfit_wear(outfit, nullptr, nullptr),
        flipbook_outfit_hold(outfit, nullptr, nullptr), flipbook_player_restore(player, nullptr, 99, nullptr),
        flipbook_pose_box(nullptr, "hit", nullptr), flipbook_pose_box(&pose, nullptr, nullptr),
        flipbook_pose_point_at(nullptr, 0, nullptr), flipbook_pose_value(nullptr, nullptr, nullptr)})
    EXPECT_FALSE(answer);
  for (const bool answer :
       {flipbook_player_set_skin(player, nullptr), flipbook_outfit_wear(outfit, "hat", nullptr),
        flipbook_player_pose(player, nullptr), flipbook_machine_event(machine, 0, nullptr),
        flipbook_pose_box(&pose, "hit", nullptr), flipbook_descriptor_get_info(descriptor, nullptr)})
    EXPECT_TRUE(answer);
  EXPECT_STREQ(flipbook_pose_text(nullptr, nullptr, nullptr), "");
  EXPECT_EQ(flipbook_outfit_draw_list(outfit, player, nullptr, 5), 0);
  EXPECT_EQ(flipbook_outfit_draw_list_of(outfit, nullptr, 0, 0, nullptr, 5), 0);
  EXPECT_GT(flipbook_machine_save(machine, nullptr, 5000), 0U);
}

}  // namespace
