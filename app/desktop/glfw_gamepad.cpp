#include "desktop/glfw_gamepad.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

namespace fb {
namespace {

Gamepad gamepadFromGlfw(const GLFWgamepadstate& state) {
  constexpr float deadZone = 0.25F;
  const auto along = [&](int axis, int less, int more) {
    const int pad = state.buttons[more] - state.buttons[less];
    if (pad != 0) return static_cast<float>(pad);
    return std::abs(state.axes[axis]) > deadZone ? state.axes[axis] : 0;
  };
  Gamepad pad{.stick = {along(GLFW_GAMEPAD_AXIS_LEFT_X, GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT),
                        along(GLFW_GAMEPAD_AXIS_LEFT_Y, GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_BUTTON_DPAD_DOWN)}};
  // GLFW's order is A, B, X, Y, the bumpers, Back and Start.
  for (std::size_t i = 0; i < pad.buttons.size(); ++i) pad.buttons[i] = state.buttons[i] == GLFW_PRESS;
  return pad;
}

}  // namespace

Gamepad readGamepad() {
  GLFWgamepadstate state;
  for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
    if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) return gamepadFromGlfw(state);
  }
  return {};
}

}  // namespace fb
