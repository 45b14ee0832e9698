#include "ui/playground/playground_input.hpp"

#include "editor/commands/commands.hpp"

namespace fb {
namespace {

bool isPlayable(const Editor& editor) { return editor.showsPlayground() && editor.playground().machine() != nullptr; }

bool isBare(const KeyChange& change) { return !change.modifiers.ctrl && !change.modifiers.alt; }

bool isUnusedLetter(const Editor& editor, const KeyChange& change) {
  return change.key >= key('A') && change.key <= key('Z') && !editor.playground().usesKey(change.key) &&
         commandFor(editor, {change.key, change.modifiers}) == nullptr;
}

}  // namespace

void steerPlayground(Editor& editor, const InputQueue& input, const FrameInput& received, bool hasKeyboard) {
  Playground& playground = editor.playground();
  Controls& controls = playground.controls();
  const bool listens = hasKeyboard && isPlayable(editor);
  for (const KeyChange& change : received.keys) {
    if (!listens || !change.down || !isBare(change)) continue;
    const bool scrubs = !editor.playback().playing && (change.key == Key::Left || change.key == Key::Right);
    if (const auto rewoundTo = playground.rewoundTo(); rewoundTo && scrubs) {
      playground.rewindTo(*rewoundTo + (change.key == Key::Left ? -1 : 1));
    } else if (!change.repeat) {
      controls.press(change.key, change.place);
      if (isUnusedLetter(editor, change)) playground.noteUnusedKey(change.key);
    }
  }
  controls.keepHeld([&](Key place) { return listens && input.isHeld(place); });
  controls.setGamepad(listens ? input.gamepad : Gamepad{});
  if (!listens) controls.endStep();
  if (controls.touched()) editor.playback().playing = true;
}

bool isForPlayground(const Editor& editor, const KeyChange& change) {
  return isPlayable(editor) && isBare(change) && editor.playground().usesKey(change.key);
}

}  // namespace fb
