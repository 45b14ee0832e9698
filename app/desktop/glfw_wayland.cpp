#include "desktop/glfw_wayland.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <string_view>

#include "platform/system.hpp"

namespace fb::wayland {

#if GLFW_VERSION_MINOR >= 4

void choosePlatform() {
  const bool onlyX11 = environmentVariable("DISPLAY") && !environmentVariable("WAYLAND_DISPLAY");
  if (onlyX11 && glfwPlatformSupported(GLFW_PLATFORM_X11)) glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
}

bool isInUse() { return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND; }

void hintAppId(const char* id) { glfwWindowHintString(GLFW_WAYLAND_APP_ID, id); }

#else  // GLFW 3.3 is built for one platform, and cannot set an app id.

void choosePlatform() {}

bool isInUse() { return std::string_view(glfwGetVersionString()).contains("Wayland"); }

void hintAppId(const char* /*id*/) {}

#endif

float expectedScale() {
  float scale = 1;
  if (GLFWmonitor* monitor = isInUse() ? glfwGetPrimaryMonitor() : nullptr)
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return std::max(scale, 1.0F);
}

bool keepsAskingToClose(GLFWwindow* window) {
  constexpr int pollsToBeSure = 10;
  if (!isInUse()) return false;
  for (int poll = 0; poll < pollsToBeSure; ++poll) {
    glfwSetWindowShouldClose(window, GLFW_FALSE);
    glfwPollEvents();
    if (!glfwWindowShouldClose(window)) return false;
  }
  return true;
}

}  // namespace fb::wayland
