#include "desktop/desktop_window.hpp"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cstdlib>
#include <functional>
#include <span>

#include "desktop/glfw_keys.hpp"
#include "desktop/glfw_wayland.hpp"
#include "desktop/system/opened_files.hpp"
#include "desktop/window_size.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

std::unexpected<Error> glfwFailure(std::string_view what) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  return fail(fmt::format("{} ({})", what, detail ? detail : "no cause given"));
}

std::optional<float> scaleFromEnvironment() {
  const auto text = environmentVariable("FLIPBOOK_SCALE");
  const float scale = text ? std::strtof(text->c_str(), nullptr) : 0;
  return scale > 0 ? std::optional(std::clamp(scale, 0.5f, 4.0f)) : std::nullopt;
}

Rect desktopArea() {
  Rect area;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.w, &area.h);
  return isEmpty(area) ? Rect{0, 0, largestFirstWindow.w, largestFirstWindow.h} : area;
}

int cursorShapeFor(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_TextInput: return GLFW_IBEAM_CURSOR;
    case ImGuiMouseCursor_ResizeEW: return GLFW_HRESIZE_CURSOR;
    case ImGuiMouseCursor_ResizeNS: return GLFW_VRESIZE_CURSOR;
    case ImGuiMouseCursor_Hand: return GLFW_HAND_CURSOR;
    // GLFW 3.3 has no diagonal or four-way arrows.
    case ImGuiMouseCursor_ResizeAll:
    case ImGuiMouseCursor_ResizeNESW:
    case ImGuiMouseCursor_ResizeNWSE: return GLFW_CROSSHAIR_CURSOR;
    default: return GLFW_ARROW_CURSOR;
  }
}

bool isAnyButtonHeld(GLFWwindow* handle) {
  return glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_LEFT) || glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_RIGHT) ||
         glfwGetMouseButton(handle, GLFW_MOUSE_BUTTON_MIDDLE);
}

}  // namespace

Result<std::unique_ptr<DesktopWindow>> DesktopWindow::open(Size remembered, bool maximised) {
  wayland::choosePlatform();
  glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);  // Arguments are relative to the folder that we start in.
  listenForOpenedFiles();
  if (!glfwInit()) return glfwFailure("there is no display to open a window on; flipbook-cli works without one");
  std::unique_ptr<DesktopWindow> window(new DesktopWindow);
  window->chosenScale_ = scaleFromEnvironment();

  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, !window->chosenScale_);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "Flipbook");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "flipbook");
  wayland::hintAppId("flipbook");
  window->handle_ = glfwCreateWindow(usualWindow.w, usualWindow.h, "Flipbook", nullptr, nullptr);
  if (window->handle_) glfwMakeContextCurrent(window->handle_);
  if (!window->handle_ || !gladLoadGL(glfwGetProcAddress)) {
    return glfwFailure("the editor needs OpenGL 3.3, which this display's driver does not offer");
  }
  // On Wayland, a swap that waits for the display waits for as long as the window is hidden. Nothing tears there, and
  // `FrameLoop` keeps the pace.
  glfwSwapInterval(wayland::isInUse() ? 0 : 1);

  window->native_.emplace(window->handle_, std::bind_front(&DesktopWindow::leastPixels, window.get()));
  glfwSetWindowUserPointer(window->handle_, window.get());
  window->listenToInput();
  window->listenToWindow();
  window->place(remembered, maximised);
  return window;
}

DesktopWindow::~DesktopWindow() {
  native_.reset();
  glfwTerminate();
}

DesktopWindow& DesktopWindow::of(GLFWwindow* handle) {
  return *static_cast<DesktopWindow*>(glfwGetWindowUserPointer(handle));
}

void DesktopWindow::measure() {
  Size pixels, points;
  glfwGetFramebufferSize(handle_, &pixels.w, &pixels.h);
  glfwGetWindowSize(handle_, &points.w, &points.h);
  if (pixels.w <= 0 || pixels.h <= 0 || points.w <= 0) return;
  pixels_ = pixels;
  pixelsPerPoint_ = static_cast<float>(pixels.w) / static_cast<float>(points.w);
  glfwGetWindowContentScale(handle_, &displayScale_, nullptr);
  if (const auto room = native_->room()) displayScale_ = scaleThatFits(displayScale_, {room->w, room->h});
  maximised_ = glfwGetWindowAttrib(handle_, GLFW_MAXIMIZED);
  if (!maximised_) restoredSize_ = sizeTimes(pixels_, 1 / scale());
  damaged_ = true;
}

Size DesktopWindow::leastPixels(float displayScale) const {
  const Rect room = native_->room().value_or(desktopArea());
  const float scale = chosenScale_.value_or(scaleThatFits(displayScale, {room.w, room.h}));
  return sizeWithin(sizeTimes(smallestWindow, scale), {}, {room.w, room.h});
}

void DesktopWindow::place(Size remembered, bool maximised) {
  measure();
  const float comingScale = wayland::expectedScale();
  const float pointsPerUnit = scale() / (chosenScale_ ? std::max(pixelsPerPoint_, comingScale) : pixelsPerPoint_);
  const Rect desktop = native_->room().value_or(desktopArea());
  const Size room = sizeTimes({desktop.w, desktop.h}, 1 / pointsPerUnit);
  // Wayland gives the desktop's size in pixels. In points it is at least this, and more at a scale such as 1.5.
  const Size sureRoom = sizeTimes(room, 1 / comingScale);
  const Size first = sizeWithin(sizeTimes(sureRoom, 0.8f), usualWindow, largestFirstWindow);
  const Size wanted = remembered.w > 0 ? remembered : sizeWithin(first, {}, sureRoom);
  const Size size = sizeTimes(sizeWithin(wanted, smallestWindow, room), pointsPerUnit);
  const Size least = sizeTimes(sizeWithin(smallestWindow, {}, sureRoom), pointsPerUnit);

  glfwSetWindowSizeLimits(handle_, least.w, least.h, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSetWindowSize(handle_, size.w, size.h);
  if (!wayland::isInUse())
    glfwSetWindowPos(handle_, desktop.x + (desktop.w - size.w) / 2, desktop.y + (desktop.h - size.h) / 2);
  measure();
  if (maximised) glfwMaximizeWindow(handle_);
  glfwShowWindow(handle_);
  measure();
}

void DesktopWindow::listenToInput() {
  glfwSetCursorPosCallback(handle_, [](GLFWwindow* from, double x, double y) {
    const PointF at{static_cast<float>(x), static_cast<float>(y)};
    of(from).events_.emplace_back(MouseMove{at * of(from).pixelsPerPoint_});
  });
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* from, int entered) {
    constexpr PointF nowhere{-FLT_MAX, -FLT_MAX};
    if (!entered && !isAnyButtonHeld(from)) of(from).events_.emplace_back(MouseMove{nowhere});
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* from, int button, int action, int mods) {
    // On a Mac, Control and a click is a right click. Control may be let go before the button is.
    if (button == GLFW_MOUSE_BUTTON_LEFT && usesCommandKey()) {
      if (action == GLFW_PRESS) of(from).isControlClick_ = (mods & GLFW_MOD_CONTROL) != 0;
      if (of(from).isControlClick_) button = GLFW_MOUSE_BUTTON_RIGHT;
    }
    of(from).events_.emplace_back(
        MouseButton{button, action == GLFW_PRESS, modifiersFromGlfw(from, mods), glfwGetTime()});
  });
  glfwSetScrollCallback(handle_, [](GLFWwindow* from, double x, double y) {
    of(from).events_.emplace_back(MouseWheel{{static_cast<float>(x), static_cast<float>(y)}});
  });
  glfwSetKeyCallback(handle_, [](GLFWwindow* from, int code, int scancode, int action, int mods) {
    of(from).events_.emplace_back(keyChangeFromGlfw(from, code, scancode, action, mods));
  });
  glfwSetCharCallback(
      handle_, [](GLFWwindow* from, unsigned character) { of(from).events_.emplace_back(TypedCharacter{character}); });
  glfwSetDropCallback(handle_, [](GLFWwindow* from, int count, const char** paths) {
    DroppedFiles drop;
    for (const char* path : std::span(paths, count)) drop.files.push_back(pathFromUtf8(path));
    of(from).events_.emplace_back(std::move(drop));
  });
}

void DesktopWindow::listenToWindow() {
  glfwSetWindowFocusCallback(handle_, [](GLFWwindow* from, int focused) {
    if (!focused) of(from).events_.emplace_back(FocusLost{});
  });
  glfwSetWindowCloseCallback(handle_, [](GLFWwindow* from) { of(from).events_.emplace_back(CloseRequest{}); });
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* from) { of(from).damaged_ = true; });
  glfwSetWindowIconifyCallback(handle_, [](GLFWwindow* from, int minimised) {
    of(from).minimised_ = minimised;
    of(from).damaged_ = true;
  });
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* from, int, int) { of(from).measure(); });
  glfwSetWindowContentScaleCallback(handle_, [](GLFWwindow* from, float, float) { of(from).measure(); });
}

void DesktopWindow::waitForEvents(Flicks time) {
  constexpr Flicks longest = std::chrono::hours(1);
  if (time > Flicks::zero()) glfwWaitEventsTimeout(std::chrono::duration<double>(std::min(time, longest)).count());
}

void DesktopWindow::pollEvents() { glfwPollEvents(); }

bool DesktopWindow::hasLostDisplay() { return glfwWindowShouldClose(handle_) && wayland::keepsAskingToClose(handle_); }

std::vector<InputEvent> DesktopWindow::takeEvents() {
  if (auto files = takeOpenedFiles(); !files.empty()) events_.emplace_back(DroppedFiles{std::move(files)});
  return std::exchange(events_, {});
}

void DesktopWindow::swapBuffers() { glfwSwapBuffers(handle_); }

void DesktopWindow::setTitle(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  glfwSetWindowTitle(handle_, title.c_str());
}

void DesktopWindow::showCursor(int imguiCursor) {
  const int shape = cursorShapeFor(imguiCursor);
  if (std::exchange(cursorShape_, shape) == shape) return;
  GLFWcursor*& cursor = cursors_[shape];
  if (!cursor) cursor = glfwCreateStandardCursor(shape);
  glfwSetCursor(handle_, cursor);
}

const char* DesktopWindow::clipboard() {
  const char* text = glfwGetClipboardString(handle_);
  return text ? text : "";
}

void DesktopWindow::setClipboard(const char* text) { glfwSetClipboardString(handle_, text); }

}  // namespace fb
