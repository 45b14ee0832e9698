#pragma once

#include "editor/editor.hpp"
#include "ui/panel/input.hpp"

namespace fb {

/// Passes a frame's keys and gamepad to the playground, if it shows and `hasKeyboard` is true.
void steerPlayground(Editor& editor, const InputQueue& input, const FrameInput& received, bool hasKeyboard);
/// True if the playground uses the key, which then does not work as a shortcut.
bool isForPlayground(const Editor& editor, const KeyChange& change);

}  // namespace fb
