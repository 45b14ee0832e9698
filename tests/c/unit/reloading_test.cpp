// Files, reloading, and how long strings, poses and events last.
#include <array>
#include <filesystem>
#include <fstream>

#include "heap.hpp"
#include "hero.hpp"

namespace {

using Lifetimes = support::Hero;
using support::heroText;
using support::replaced;

TEST_F(Lifetimes, AReloadKeepsTheStateOfAllThatUseTheDescriptor) {
  flipbook_player_play(player, "slash");
  flipbook_player_advance(player, 0.06);
  flipbook_outfit_wear(outfit, "hat", "crown");
  slash();
  std::string changed = replaced(heroText, R"("ms": 50)", R"("ms": 90)");
  changed = replaced(changed, R"("clips": [)", R"("clips": [{"name": "new", "frames": [{"sprite": 0, "ms": 1}]},)");
  changed = replaced(changed, R"({"name": "cap")", R"({"name": "hood", "sprites": [0]}, {"name": "cap")");
  ASSERT_TRUE(reload(changed));
  for (const flipbook_player each : {player, flipbook_machine_player(machine)}) {
    EXPECT_EQ(flipbook_player_clip(each), 2);
    EXPECT_EQ(flipbook_player_time(each), flipbook_from_milliseconds(60));
    EXPECT_EQ(flipbook_player_frame(each), 0);
  }
  EXPECT_EQ(flipbook_outfit_worn_id(outfit, 1), 2);
}

TEST_F(Lifetimes, StringsAndEventsOutlastAReloadThatDropsTheirNames) {
  slash();
  flipbook_pose pose;
  flipbook_machine_pose(machine, &pose);
  const char* state = flipbook_machine_state_name(machine);
  const char* sound = flipbook_pose_text(&pose, "sound", "");
  const support::Names before = support::eventNames(machine);
  ASSERT_TRUE(reload(replaced(replaced(replaced(heroText, "attacking", "fighting"), "swish", "thud"), "trail", "arc")));
  EXPECT_STREQ(state, "attacking");
  EXPECT_STREQ(sound, "swish");
  EXPECT_EQ(support::eventNames(machine), before);
  EXPECT_EQ(before.back(), "trail");
  flipbook_machine_advance(machine, 0);
  EXPECT_EQ(support::eventNames(machine), (support::Names{"attacking", "standing"}));
}

TEST_F(Lifetimes, ReloadingTheSameNamesTakesNoMoreMemory) {
  ASSERT_TRUE(reload(heroText));
  const std::int64_t before = support::heap().bytes;
  for (int i = 0; i < 50; ++i) reload(heroText);
  EXPECT_LT(support::heap().bytes - before, 1000);  // The allocator may round a few sizes differently.
}

TEST_F(Lifetimes, APoseFromBeforeAReloadFindsNothing) {
  slash();
  flipbook_pose pose;
  flipbook_machine_pose(machine, &pose);
  ASSERT_TRUE(flipbook_pose_box(&pose, "hit", nullptr));
  ASSERT_TRUE(reload(heroText));
  EXPECT_FALSE(flipbook_pose_box(&pose, "hit", nullptr));
  EXPECT_STREQ(flipbook_error(), "the pose is from before its descriptor was reloaded");
}

TEST_F(Lifetimes, MovingToAnotherDescriptorLeavesNothingOfTheOld) {
  slash();
  const flipbook_descriptor old = std::exchange(descriptor, support::parse(replaced(heroText, "attacking", "other")));
  EXPECT_FALSE(flipbook_machine_rebind(machine, descriptor));
  EXPECT_STREQ(flipbook_error(), "the machine's state is not in the new descriptor");
  flipbook_descriptor_destroy(old);
  EXPECT_EQ(flipbook_machine_event_count(machine), 0);
  flipbook_machine_advance(machine, 0);
  EXPECT_EQ(support::eventNames(machine), (support::Names{"trail", "attacking", "standing"}));
}

TEST_F(Lifetimes, ParsedTextHasNoFileToReload) {
  EXPECT_FALSE(flipbook_descriptor_reload(descriptor));
  EXPECT_EQ(flipbook_descriptor_reload_if_changed(descriptor), FLIPBOOK_RELOAD_FAILED);
  EXPECT_STREQ(flipbook_error(), "the descriptor was parsed from text, so it has no file to reload");
}

class Files : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "héros 英雄 XXXXXX";
    folder = mkdtemp(pattern.data());
    file = folder / "HERO.JSON";
    write("\xEF\xBB\xBF" + replaced(heroText, "\n", "\r\n"));
    descriptor = flipbook_load(file.c_str());
    ASSERT_NE(descriptor, 0U) << flipbook_error();
  }
  void TearDown() override {
    flipbook_descriptor_destroy(descriptor);
    std::filesystem::remove_all(folder);
  }
  void write(const std::string& text) const { std::ofstream(file, std::ios::binary) << text; }
  int poll() const { return flipbook_descriptor_reload_if_changed(descriptor); }
  double idleMilliseconds() const {
    flipbook_clip clip;
    flipbook_descriptor_clip(descriptor, 0, &clip);
    return flipbook_to_milliseconds(clip.duration);
  }

  std::filesystem::path folder, file;
  flipbook_descriptor descriptor = 0;
};

TEST_F(Files, AnErrorNamesTheFileAndTheCause) {
  write(replaced(heroText, R"("ms": 50)", R"("ms": 0)"));
  EXPECT_EQ(flipbook_load(file.c_str()), 0U);
  EXPECT_EQ(flipbook_error(), file.string() + ": clips[1].frames[0].ms: must be above 0 (at least 0.000001)");
  EXPECT_EQ(flipbook_load(folder.c_str()), 0U);
  EXPECT_EQ(flipbook_error(), folder.string() + ": cannot be read: Is a directory");
}

TEST_F(Files, AChangeIsReloadedOnce) {
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_UNCHANGED);
  write(replaced(heroText, R"("ms": 100)", R"("ms": 300)"));
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_DONE);
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_UNCHANGED);
  EXPECT_EQ(idleMilliseconds(), 600);
  write(heroText + " ");
  EXPECT_TRUE(flipbook_descriptor_reload(descriptor));
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_UNCHANGED);
  flipbook_descriptor_info info;
  flipbook_descriptor_get_info(descriptor, &info);
  EXPECT_EQ(info.revision, 2U);
}

TEST_F(Files, AChangeThatKeepsTheTimeAndTheSizeIsNoticed) {
  write(heroText);
  poll();
  const auto time = std::filesystem::last_write_time(file);
  write(replaced(heroText, R"("ms": 100)", R"("ms": 300)"));
  std::filesystem::last_write_time(file, time);
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_DONE);
}

TEST_F(Files, AHalfWrittenOrMissingFileFailsOnceAndChangesNothing) {
  write(heroText.substr(0, 100));
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_FAILED);
  EXPECT_TRUE(std::string_view(flipbook_error()).ends_with("the JSON ends too early")) << flipbook_error();
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_UNCHANGED);
  std::filesystem::remove(file);
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_FAILED);
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_UNCHANGED);
  EXPECT_EQ(idleMilliseconds(), 200);
  write(heroText);
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_DONE);
}

TEST_F(Files, TheWorkingFolderMayChange) {
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder);
  flipbook_descriptor_destroy(std::exchange(descriptor, flipbook_load("HERO.JSON")));
  std::filesystem::current_path(before);
  write(heroText);
  EXPECT_EQ(poll(), FLIPBOOK_RELOAD_DONE);
}

TEST_F(Files, LookingAtAnOldFileAllocatesNothing) {
  std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::minutes(1));
  poll();
  EXPECT_FALSE(support::runsOutAfter(0, [&] { EXPECT_EQ(poll(), FLIPBOOK_RELOAD_UNCHANGED); }));
}

TEST_F(Files, RunningOutOfMemoryWhileLoadingIsAnError) {
  flipbook_descriptor loaded = 0;
  for (int room = 0; support::runsOutAfter(room, [&] { loaded = flipbook_load(file.c_str()); }); ++room) {
    ASSERT_EQ(loaded, 0U);
    ASSERT_TRUE(std::string_view(flipbook_error()).ends_with("out of memory")) << flipbook_error();
  }
  EXPECT_TRUE(flipbook_descriptor_is_valid(loaded));
  flipbook_descriptor_destroy(loaded);
}

}  // namespace
