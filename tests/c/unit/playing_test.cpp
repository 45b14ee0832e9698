// The calls that `scripts/play-in c` does not make. Its cases cover the rest, against the C++ runtime.
#include <array>

#include "hero.hpp"

namespace {

using Playing = support::Hero;
using Listing = support::Hero;

TEST_F(Listing, GivesImagesClipsAndFrames) {
  flipbook_descriptor_info info;
  ASSERT_TRUE(flipbook_descriptor_get_info(descriptor, &info));
  EXPECT_EQ((std::array{info.image_count, info.clip_count, info.skin_count, info.layer_count, info.held_count,
                        info.parameter_count, info.state_count, info.transition_count, info.start}),
            (std::array{2, 3, 1, 2, 1, 2, 2, 2, 0}));
  flipbook_image image;
  ASSERT_TRUE(flipbook_descriptor_image(descriptor, 1, &image));
  EXPECT_STREQ(image.file, "green.png");
  EXPECT_EQ((std::array{image.w, image.h}), (std::array{64, 48}));
  flipbook_clip clip;
  ASSERT_TRUE(flipbook_descriptor_clip(descriptor, flipbook_descriptor_find_clip(descriptor, "slash"), &clip));
  EXPECT_EQ(clip.duration, flipbook_from_seconds(0.12));
  EXPECT_EQ((std::array{clip.frame_count, clip.repeats, clip.intro, clip.outro}), (std::array{2, 1, 1, 0}));
  ASSERT_TRUE(flipbook_descriptor_clip(descriptor, 2, &clip));
  EXPECT_EQ(clip.direction, FLIPBOOK_DIRECTION_PING_PONG);
  flipbook_frame frame;
  ASSERT_TRUE(flipbook_descriptor_frame(descriptor, 1, 1, &frame));
  EXPECT_EQ((std::array{flipbook_to_milliseconds(frame.duration), frame.move_x, frame.move_y}),
            (std::array{70.0, 3.0, -1.0}));
  EXPECT_EQ((std::array{frame.event_count, frame.span_count, frame.box_count, frame.point_count, frame.value_count}),
            (std::array{1, 1, 1, 1, 2}));
  EXPECT_STREQ(flipbook_descriptor_frame_event(descriptor, 1, 1, 0), "damage");
  EXPECT_STREQ(flipbook_descriptor_frame_span(descriptor, 1, 1, 0), "trail");
  for (const int wrong : {INT32_MIN, -1, 3, INT32_MAX}) {
    EXPECT_FALSE(flipbook_descriptor_clip(descriptor, wrong, &clip));
    EXPECT_FALSE(flipbook_descriptor_frame(descriptor, 0, wrong, &frame));
    EXPECT_STREQ(flipbook_descriptor_frame_event(descriptor, wrong, 0, 0), "");
  }
}

TEST_F(Listing, GivesWhatCanBeWorn) {
  EXPECT_STREQ(flipbook_descriptor_skin_name(descriptor, flipbook_descriptor_find_skin(descriptor, "green")), "green");
  flipbook_layer layer;
  ASSERT_TRUE(flipbook_descriptor_layer(descriptor, 1, &layer));
  EXPECT_STREQ(layer.name, "hat");
  EXPECT_EQ((std::array{layer.part_count, layer.worn}), (std::array{2, -1}));
  EXPECT_STREQ(flipbook_descriptor_part_name(descriptor, 1, flipbook_descriptor_find_part(descriptor, "hat", "crown")),
               "crown");
  flipbook_held held;
  ASSERT_TRUE(flipbook_descriptor_held(descriptor, 0, &held));
  EXPECT_STREQ(held.point, "hand");
  EXPECT_EQ(held.clip, 2);
}

TEST_F(Listing, GivesTheMachine) {
  flipbook_parameter parameter;
  ASSERT_TRUE(
      flipbook_descriptor_parameter(descriptor, flipbook_descriptor_find_parameter(descriptor, "attack"), &parameter));
  EXPECT_EQ(parameter.type, FLIPBOOK_PARAMETER_TRIGGER);
  EXPECT_EQ(parameter.keep, flipbook_from_milliseconds(150));
  flipbook_state state;
  ASSERT_TRUE(flipbook_descriptor_state(descriptor, 0, &state));
  EXPECT_EQ(std::to_array(state.clips), (std::array{0, -1, -1, -1, -1, -1, 2, -1}));
  ASSERT_TRUE(flipbook_descriptor_state(descriptor, flipbook_descriptor_find_state(descriptor, "attacking"), &state));
  EXPECT_TRUE(state.clip == 1 && state.mirror && state.speed == 1);
  flipbook_transition transition;
  ASSERT_TRUE(flipbook_descriptor_transition(descriptor, 1, &transition));
  EXPECT_EQ(transition.after, flipbook_from_milliseconds(10));
  EXPECT_EQ((std::array{transition.at_end, transition.restart, transition.keep_phase, transition.release}),
            (std::array{true, false, true, false}));
  EXPECT_TRUE(flipbook_descriptor_transition_leaves(descriptor, 1, 1));
  EXPECT_FALSE(flipbook_descriptor_transition_leaves(descriptor, 1, 0));
  flipbook_condition condition;
  ASSERT_TRUE(flipbook_descriptor_condition(descriptor, 0, 1, &condition));
  EXPECT_TRUE(condition.parameter == 0 && condition.op == FLIPBOOK_OP_LESS && condition.value == 5);
}

TEST_F(Playing, APoseFindsItsBoxesPointsAndValuesByName) {
  flipbook_pose pose;
  ASSERT_TRUE(flipbook_pose_of(descriptor, 1, 1, true, false, 0, &pose));
  EXPECT_EQ(pose.image, 1);
  flipbook_rectf box;
  ASSERT_TRUE(flipbook_pose_box(&pose, "hit", &box));
  EXPECT_EQ((std::array{box.x, box.y, box.w, box.h}), (std::array<float, 4>{-8, -14, 6, 4}));
  flipbook_pointf point;
  ASSERT_TRUE(flipbook_pose_point(&pose, "hand", &point));
  EXPECT_EQ((std::array{point.x, point.y}), (std::array<float, 2>{-4, -8}));
  EXPECT_FALSE(flipbook_pose_box(&pose, "hand", &box));
  EXPECT_EQ(flipbook_pose_number(&pose, "damage", -1), 12);
  EXPECT_EQ(flipbook_pose_number(&pose, "sound", -1), -1);
  EXPECT_STREQ(flipbook_pose_text(&pose, "sound", "none"), "swish");
  EXPECT_STREQ(flipbook_pose_text(&pose, "damage", "none"), "none");
}

TEST_F(Playing, APlayerTakesIdsAndTellsItsSettings) {
  EXPECT_TRUE(flipbook_player_play_id(player, 1) && flipbook_player_queue_id(player, 2));
  EXPECT_TRUE(flipbook_player_set_speed(player, 0.5) && flipbook_player_set_skin(player, "green"));
  flipbook_player_advance(player, 0.06);
  EXPECT_EQ(flipbook_player_progress(player), 0.25);
  EXPECT_EQ(flipbook_player_speed(player), 0.5);
  EXPECT_EQ(flipbook_player_skin(player), 0);
  flipbook_player_advance(player, 0.2);
  EXPECT_STREQ(flipbook_player_clip_name(player), "torch");
  EXPECT_FALSE(flipbook_player_paused(player));
  EXPECT_TRUE(flipbook_player_set_paused(player, true) && flipbook_player_paused(player));
  EXPECT_FALSE(flipbook_player_play_id(player, 3));
  EXPECT_FALSE(flipbook_player_play(player, "fly"));
  EXPECT_STREQ(flipbook_error(), R"(there is no clip named "fly")");
}

TEST_F(Playing, AMachineSaysWhyATransitionIsTaken) {
  EXPECT_FALSE(flipbook_machine_fire_id(machine, 0));
  EXPECT_TRUE(flipbook_machine_fire_id(machine, 1) && flipbook_machine_set_id(machine, 0, 7));
  EXPECT_EQ(flipbook_machine_value(machine, "speed"), 7);
  EXPECT_TRUE(flipbook_machine_holds(machine, 0, 0));
  EXPECT_FALSE(flipbook_machine_holds(machine, 0, 1));
  flipbook_transition_status status;
  ASSERT_TRUE(flipbook_machine_status(machine, 1, &status));
  EXPECT_EQ((std::array{status.from, status.when, status.after, status.at_end, status.from_frame}),
            (std::array{false, true, false, false, true}));
  flipbook_machine_set(machine, "speed", 0);
  int effect = -1;
  EXPECT_EQ(flipbook_machine_winner(machine, &effect), 0);
  EXPECT_EQ(effect, FLIPBOOK_EFFECT_ENTERS_STATE);
}

TEST_F(Playing, ADrawListStopsAtItsCapacity) {
  EXPECT_TRUE(flipbook_outfit_wear_id(outfit, 1, 1));
  EXPECT_STREQ(flipbook_outfit_worn(outfit, "hat"), "crown");
  EXPECT_EQ(flipbook_outfit_worn_id(outfit, 1), 1);
  EXPECT_EQ(flipbook_outfit_held(outfit, "hand"), 2);
  flipbook_pose pose;
  flipbook_pose_of(descriptor, 1, 1, false, false, FLIPBOOK_NONE, &pose);
  std::array<flipbook_draw_item, 3> items{};
  EXPECT_EQ(flipbook_outfit_draw_list_of(outfit, &pose, 0, FLIPBOOK_NONE, items.data(), 2), 2);
  EXPECT_STREQ(items[1].layer, "hat");
  EXPECT_EQ(items[2].layer, nullptr);
  EXPECT_EQ(flipbook_outfit_draw_list_of(outfit, &pose, flipbook_from_milliseconds(50), 0, items.data(), 3), 3);
  EXPECT_TRUE(items[2].is_held && items[2].angle == 30 && items[2].rect.x == 0 && items[2].image == 1);
}

TEST_F(Playing, AnOutfitDressesOnlyItsOwnDescriptor) {
  const flipbook_descriptor other = support::parse(support::heroText);
  flipbook_draw_item item;
  EXPECT_EQ(flipbook_outfit_draw_list(outfit, flipbook_player_create(other), &item, 1), 0);
  EXPECT_STREQ(flipbook_error(), "the outfit belongs to another descriptor");
  flipbook_descriptor_destroy(other);
}

TEST_F(Playing, SavingWritesOnlyIfThereIsRoom) {
  slash();
  const std::size_t size = flipbook_machine_save(machine, nullptr, 0);
  std::vector<unsigned char> bytes(size);
  EXPECT_EQ(flipbook_machine_save(machine, bytes.data(), size - 1), size);
  EXPECT_EQ(bytes, std::vector<unsigned char>(size));
  EXPECT_EQ(flipbook_machine_save(machine, bytes.data(), size), size);
  int problem = -1;
  EXPECT_FALSE(flipbook_player_restore(player, bytes.data(), size, &problem));
  EXPECT_EQ(problem, FLIPBOOK_PROBLEM_OTHER_KIND);
  EXPECT_TRUE(flipbook_machine_restore(machine, bytes.data(), size, &problem));
  EXPECT_EQ(problem, FLIPBOOK_PROBLEM_NOTHING);
}

TEST_F(Playing, ACopyServesForRollback) {
  const flipbook_machine keptMachine = flipbook_machine_create(descriptor);
  const flipbook_outfit keptOutfit = flipbook_outfit_create(descriptor);
  slash();
  flipbook_outfit_wear(outfit, "hat", "cap");
  ASSERT_TRUE(flipbook_machine_copy(keptMachine, machine) && flipbook_outfit_copy(keptOutfit, outfit));
  flipbook_machine_advance(machine, 0.07);
  flipbook_outfit_wear(outfit, "hat", "");
  ASSERT_TRUE(flipbook_machine_copy(machine, keptMachine) && flipbook_outfit_copy(outfit, keptOutfit));
  flipbook_machine_advance(machine, 0.07);
  EXPECT_EQ(support::eventNames(machine), (support::Names{"trail", "slash", "attacking", "standing"}));
  EXPECT_STREQ(flipbook_outfit_worn(outfit, "hat"), "cap");
}

TEST_F(Playing, ANameMayHoldAZero) {
  ASSERT_TRUE(reload(support::replaced(support::heroText, "slash", "idle\\u0000too")));
  ASSERT_TRUE(flipbook_player_play(player, "idle\xC0\x80too"));
  EXPECT_EQ(flipbook_player_clip(player), 1);
  EXPECT_STREQ(flipbook_player_clip_name(player), "idle\xC0\x80too");
}

TEST_F(Playing, ALongErrorIsCutBetweenCharacters) {
  std::string name = "a";
  for (int i = 0; i < 3000; ++i) name += "é";
  EXPECT_FALSE(flipbook_player_play(player, name.c_str()));
  EXPECT_FALSE(flipbook_player_play(player, flipbook_error()));
  const std::string_view error = flipbook_error();
  EXPECT_TRUE(error.starts_with("there is no clip named \"there is no clip named \"aé") && error.ends_with("é"));
  EXPECT_GT(error.size(), 4090U);
  EXPECT_FALSE(flipbook_player_play(player, name.c_str() + 1));
  EXPECT_TRUE(std::string_view(flipbook_error()).ends_with("é"));
}

}  // namespace
