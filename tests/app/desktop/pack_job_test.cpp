// An asset pack's folder of strips becomes a character in a Godot project. tests/engines plays it there.
#include <flipbook/flipbook.hpp>

#include <gmock/gmock.h>

#include "app/desktop/real_window.hpp"
#include "support/test_games.hpp"
#include "support/test_strips.hpp"

namespace fb {
namespace {

TEST(PackJob, AFolderOfStripsIsPlayedInGodotInAtMostTwentyFiveActions) {
  // Two clicks create the project. Later: switch to Godot, unfold the folder, open the scene, F6, an arrow and Space.
  constexpr int actionsInGodot = 8;
  const support::TempFolder folder;
  const Path pack = support::writeStripPack(folder / "knight"), game = support::makeGodotGame(folder / "game");
  support::RealWindow window;
  window.key("ctrl+o");
  if (support::isUnderWine()) {
    window.browseTo(pack);
  } else {
    window.type(pack);
  }
  window.click("button/Whole folder");
  window.click("button/States");
  window.click("button/Platformer");
  window.key("ctrl+shift+g");
  window.type(support::asEditorSpells(game));  // Godot's list of projects would save this.
  window.key("Return");
  window.landmark("game/lines");
  std::cout << window.actions() + actionsInGodot << " actions\n";
  EXPECT_LE(window.actions() + actionsInGodot, 25);

  const flipbook::Loaded knight = flipbook::load(game / "characters/knight.json");
  ASSERT_TRUE(knight) << knight.error;
  EXPECT_EQ(knight->machine.states.size(), 6U);
  EXPECT_THAT(support::readText(game / "characters/knight.gd"), testing::HasSubstr("is_on_floor()"));
  EXPECT_TRUE(exists(game / "characters/knight.tscn") && exists(game / "addons/flipbook/flipbook_sprite_2d.gd"));
}

}  // namespace
}  // namespace fb
