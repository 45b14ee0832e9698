#pragma once

#include "editor/editor.hpp"
#include "ui/panel/input.hpp"

namespace fb {

/// Hands a frame's keys and gamepad to the playground, if it shows and nothing else `hasKeyboard`.
void steerPlayground(Editor& editor, const InputQueue& input, const FrameInput& received, bool hasKeyboard);
/// Whether that press is the playground's, and so no shortcut.
bool isForPlayground(const Editor& editor, const KeyChange& change);

}  // namespace fb
