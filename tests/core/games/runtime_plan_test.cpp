#include "games/runtime_plan.hpp"

#include <gmock/gmock.h>

#include "support/test_games.hpp"

namespace fb {
namespace {

class PlanningARuntime : public testing::Test {
 protected:
  /// Carries the plan out, and returns the state that it found.
  RuntimeState add(const RuntimeFiles& files, std::string_view version) {
    const RuntimePlan plan = planRuntime(addon, files, version);
    obstacle = plan.obstacle;
    for (const Path& file : plan.removals) remove(file);
    EXPECT_TRUE(writeFiles(plan.writes));
    return plan.state;
  }
  std::string text(const char* name) const { return support::readText(addon / name); }

  support::TempFolder folder;
  Path addon = folder / "addon", obstacle;
  RuntimeFiles first{{"a.gd", "a\n1\n"}, {"a.gd.uid", "id"}, {"in/old.gd", "old"}, {"same.gd", "same"}};
  RuntimeFiles second{{"a.gd", "a\n2\n"}, {"a.gd.uid", "id"}, {"in/new.gd", "new"}, {"same.gd", "same"}};
};

TEST_F(PlanningARuntime, AddsItOnceAndUpdatesItBesideTheUsersFiles) {
  EXPECT_EQ(add(first, "1.9.0"), RuntimeState::Missing);
  EXPECT_EQ(add(first, "1.9.0"), RuntimeState::Current);
  support::writeText(addon / "in/mine.gd", "mine");
  EXPECT_EQ(add(second, "1.10.0"), RuntimeState::Outdated);
  EXPECT_EQ(text("a.gd"), "a\n2\n");
  EXPECT_EQ(text("in/new.gd"), "new");
  EXPECT_EQ(text("in/mine.gd"), "mine");
  EXPECT_FALSE(exists(addon / "in/old.gd"));
  EXPECT_EQ(add(first, "1.9.0"), RuntimeState::Newer);
  EXPECT_EQ(text("a.gd"), "a\n2\n");
}

TEST_F(PlanningARuntime, OneEditedFileKeepsAllAsItIs) {
  for (const char* edited : {"a.gd", "in/old.gd", "same.gd"}) {
    remove_all(addon);
    add(first, "1");
    support::writeText(addon / edited, "mine");
    const auto before = support::contentsOf(addon);
    EXPECT_EQ(add(second, "2"), RuntimeState::Changed);
    EXPECT_EQ(obstacle, addon / edited);
    EXPECT_EQ(support::contentsOf(addon), before);
  }
}

TEST_F(PlanningARuntime, WhatGitAndTheEngineDoToItIsNoEdit) {
  add(first, "1");
  support::writeText(addon / "a.gd",
                     "\xEF\xBB\xBF"
                     "a\r\n1\r\n");
  support::writeText(addon / "a.gd.uid", "the engine's");
  EXPECT_EQ(add(second, "2"), RuntimeState::Outdated);
  EXPECT_EQ(text("a.gd.uid"), "the engine's");
}

TEST_F(PlanningARuntime, ACopyMadeByHandServesButIsNeverReplaced) {
  for (const auto& [name, bytes] : first) support::writeText(addon / name, bytes);
  EXPECT_EQ(add(first, "1"), RuntimeState::Current);
  EXPECT_EQ(add(second, "2"), RuntimeState::Changed);
  EXPECT_EQ(text("a.gd"), "a\n1\n");
}

TEST_F(PlanningARuntime, AStrangersFileInItsPlaceBlocksIt) {
  support::writeText(addon, "a file");
  EXPECT_EQ(add(first, "1"), RuntimeState::Blocked);
  remove(addon);
  support::writeText(addon / "same.gd", "mine");
  EXPECT_EQ(add(first, "1"), RuntimeState::Blocked);
  EXPECT_EQ(support::contentsOf(addon).size(), 1U);
}

TEST_F(PlanningARuntime, ARecordRemovesNothingOutsideItsFolder) {
  add({{"a.gd", "a"}, {"../player.gd", "the game's"}}, "1");
  EXPECT_EQ(add(second, "2"), RuntimeState::Outdated);
  EXPECT_TRUE(exists(folder / "player.gd"));
}

TEST(CarriedRuntimes, AreTheFilesOfTheSourceTree) {
  for (const auto& [engine, source, file] :
       {std::tuple(GameEngine::Godot, "runtimes/godot/addons/flipbook/", "flipbook_sprite_2d.gd"),
        {GameEngine::Unity, "runtimes/csharp/com.flipbook.runtime/", "package.json"}}) {
    EXPECT_TRUE(carriedRuntime(engine).contains(file));
    for (const auto& [path, bytes] : carriedRuntime(engine))
      EXPECT_TRUE(bytes == support::readText(support::sourceFile(source + path))) << path;
  }
}

}  // namespace
}  // namespace fb
