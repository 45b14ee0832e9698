#pragma once

#include "ui/panel/input.hpp"

struct GLFWwindow;

namespace fb {

Modifiers modifiersFromGlfw(GLFWwindow* window, int mods);
/// Takes the arguments of GLFW's key callback.
KeyChange keyChangeFromGlfw(GLFWwindow* window, int code, int scancode, int action, int mods);

}  // namespace fb
