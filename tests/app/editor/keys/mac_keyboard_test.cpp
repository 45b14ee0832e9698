#include <gmock/gmock.h>

#include "editor/actions/clip_actions.hpp"
#include "editor/commands/commands.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "editor/loop/advance.hpp"
#include "support/test_files.hpp"

namespace fb {
namespace {

using testing::AnyOf;
using testing::Not;

TEST(MacKeyboard, ShortcutsAreNamedAfterItsKeys) {
  EXPECT_EQ(shortcutName(ctrlShift(key('S')), Keyboard::Mac), "Cmd+Shift+S");
  EXPECT_EQ(shortcutName(alt(Key::Left), Keyboard::Mac), "Option+Left");
  EXPECT_EQ(shortcutName(plain(Key::Enter), Keyboard::Mac), "Return");
  EXPECT_EQ(shortcutName(plain(Key::Delete), Keyboard::Mac), "Delete");
  EXPECT_EQ(shortcutName(command("edit.history").shortcut, Keyboard::Mac), "Cmd+Shift+H");
  EXPECT_EQ(shortcutName(command("edit.history").shortcut, Keyboard::Pc), "Ctrl+H");
}

TEST(MacKeyboard, NoCommandNeedsAMissingKeyOrOneThatMacosTakes) {
  for (const Command& each : commands()) {
    EXPECT_THAT(onKeyboard(each.shortcut, Keyboard::Mac),
                Not(AnyOf(plain(Key::Insert), plain(Key::Delete), ctrl(key('H')), ctrl(key('M')), ctrl(key('`')),
                          ctrl(Key::Space), ctrl(Key::Tab))))
        << each.id;
  }
}

TEST(MacKeyboard, NoTwoShortcutsBecomeOne) {
  for (const Command& first : commands()) {
    for (const Command& second : commands()) {
      if (first.shortcut == second.shortcut) continue;
      EXPECT_NE(onKeyboard(first.shortcut, Keyboard::Mac), onKeyboard(second.shortcut, Keyboard::Mac))
          << first.id << " and " << second.id;
    }
  }
}

TEST(MacKeyboard, ItsDeleteKeyDeletesAClip) {
  const support::TempFolder folder;
  Editor editor(EditorPaths{folder / "settings.json", support::sourceFile("samples"), folder / "recovery"});
  openFiles(editor, {support::sourceFile("samples/ball/ball.flipbook")});
  while (editor.isWorking()) advanceEditor(editor, std::chrono::milliseconds(1));
  selectClip(editor, editor.project().clips.at(0)->id);

  EXPECT_EQ(commandFor(editor, plain(Key::Backspace), Keyboard::Mac), &command("clip.delete"));
  EXPECT_EQ(commandFor(editor, plain(Key::Backspace), Keyboard::Pc), nullptr);
  EXPECT_EQ(commandFor(editor, ctrlShift(key('H')), Keyboard::Mac), &command("edit.history"));
}

}  // namespace
}  // namespace fb
