#include "desktop/glfw_keys.hpp"

#include <GLFW/glfw3.h>

#include <cctype>
#include <string_view>
#include <utility>

#include "platform/system.hpp"

namespace fb {
namespace {

Key keyAfter(Key first, int steps) { return static_cast<Key>(std::to_underlying(first) + steps); }

bool isPrinting(int code) { return code > GLFW_KEY_SPACE && code <= GLFW_KEY_GRAVE_ACCENT; }

Key keyByPosition(int code) {
  // GLFW numbers the printing keys by ASCII, and has the others in the order of `Key`.
  static_assert(GLFW_KEY_END - GLFW_KEY_ESCAPE == std::to_underlying(Key::End) - std::to_underlying(Key::Escape));
  if (isPrinting(code)) return static_cast<Key>(code);
  if (code >= GLFW_KEY_ESCAPE && code <= GLFW_KEY_END) return keyAfter(Key::Escape, code - GLFW_KEY_ESCAPE);
  if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) return keyAfter(Key::F1, code - GLFW_KEY_F1);
  if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) return keyAfter(key('0'), code - GLFW_KEY_KP_0);
  switch (code) {
    case GLFW_KEY_SPACE: return Key::Space;
    case GLFW_KEY_KP_ENTER: return Key::Enter;
    case GLFW_KEY_KP_ADD: return key('+');
    case GLFW_KEY_KP_SUBTRACT: return key('-');
    default: return Key::None;
  }
}

/// Where a layout prints no ASCII, as a Russian one does, the key counts as the one that a US keyboard has there.
Key keyByLayout(int code, int scancode) {
  const char* name = isPrinting(code) ? glfwGetKeyName(code, scancode) : nullptr;
  const bool ascii = name && std::string_view(name).size() == 1 && name[0] > ' ';
  return ascii ? static_cast<Key>(std::toupper(name[0])) : keyByPosition(code);
}

}  // namespace

Modifiers modifiersFromGlfw(GLFWwindow* window, int mods) {
  // Windows reports AltGr as Ctrl and Alt, although no Ctrl key is down.
  const auto isHeld = [&](int code) { return glfwGetKey(window, code) == GLFW_PRESS; };
  if (isHeld(GLFW_KEY_RIGHT_ALT) && !isHeld(GLFW_KEY_LEFT_CONTROL) && !isHeld(GLFW_KEY_RIGHT_CONTROL))
    mods &= ~GLFW_MOD_CONTROL;
  const int command = usesCommandKey() ? GLFW_MOD_SUPER : GLFW_MOD_CONTROL;
  return {.ctrl = (mods & command) != 0, .shift = (mods & GLFW_MOD_SHIFT) != 0, .alt = (mods & GLFW_MOD_ALT) != 0};
}

KeyChange keyChangeFromGlfw(GLFWwindow* window, int code, int scancode, int action, int mods) {
  // For a modifier's own key, X11 reports the state before the change.
  const auto update = [&](int left, int right, int bit) {
    if (code != left && code != right) return;
    const bool held = glfwGetKey(window, left) == GLFW_PRESS || glfwGetKey(window, right) == GLFW_PRESS;
    mods = held ? mods | bit : mods & ~bit;
  };
  update(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL, GLFW_MOD_CONTROL);
  update(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT, GLFW_MOD_SHIFT);
  update(GLFW_KEY_LEFT_SUPER, GLFW_KEY_RIGHT_SUPER, GLFW_MOD_SUPER);
  update(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT, GLFW_MOD_ALT);
  return {.key = keyByLayout(code, scancode),
          .place = keyByPosition(code),
          .down = action != GLFW_RELEASE,
          .repeat = action == GLFW_REPEAT,
          .modifiers = modifiersFromGlfw(window, mods)};
}

}  // namespace fb
