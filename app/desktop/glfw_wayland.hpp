// What Wayland asks of a window, in GLFW 3.3 and later. Elsewhere these change nothing.
#pragma once

struct GLFWwindow;

namespace fb::wayland {

/// Call before `glfwInit`. Where the environment names only an X11 display, GLFW then does not look for Wayland.
void choosePlatform();
bool isInUse();
/// Call before making the window. The desktop finds the window's name and icon in the `.desktop` file of that name.
void hintAppId(const char* id);
/// The scale that a new window will get. Wayland tells a window its scale only once it shows, and rounds a monitor's
/// up.
float expectedScale();
/// Call when asked to close. GLFW's only sign of a compositor that has ended is to ask that at every poll.
bool keepsAskingToClose(GLFWwindow* window);

}  // namespace fb::wayland
