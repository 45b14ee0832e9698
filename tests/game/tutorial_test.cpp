#include <gmock/gmock.h>

#include "support/headless.hpp"
#include "support/test_exports.hpp"

namespace fb {

using Tutorial = Headless;

TEST_F(Tutorial, ItsStepsGiveAnExportThatItsProgramPlays) {
  windowSize = {1920, 1200};  // All the clips show.
  std::filesystem::copy(support::sourceFile("samples/platformer/hero.png"), folder.path());
  send(DroppedFiles{{folder / "hero.png"}});
  press(Key::Enter);
  for (const char* name : {"idle", "run", "jump", "fall", "attack", "celebrate"}) {
    type(name);
    press(Key::Tab);
  }
  enter("die");
  click("clip/idle");  // Not `run`, as no key will be pressed in the game.
  click("frame/0");
  press('E');
  enter("step");
  click("button/States");
  click("button/Platformer");
  for (const char letter : {'S', 'E'}) {
    press(ctrl(key(letter)));
    press(Key::Enter);
  }
  EXPECT_EQ(editor.project().machine->findParameter("attack")->key, "J");

  // SDL takes the signal as a request to quit.
  EXPECT_TRUE(support::runProgram({"env", "SDL_VIDEODRIVER=dummy", "timeout", "--preserve-status", "3",
                                   Path(FLIPBOOK_BIN_DIR) / "tutorial", folder / "hero.json"},
                                  folder / "log"));
  EXPECT_THAT(support::readText(folder / "log"), HasSubstr("a footstep"));
}

}  // namespace fb
