#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "desktop/system/native_window.hpp"
#include "ui/panel/input.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace fb {

/// The one window, with a current OpenGL 3.3 context.
class DesktopWindow {
 public:
  /// `remembered` is in units of layout; if it is empty, the size suits the monitor.
  static Result<std::unique_ptr<DesktopWindow>> open(Size remembered, bool maximised = false);
  ~DesktopWindow();
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;

  Size pixels() const { return pixels_; }
  /// Returns the size in units of layout, as it was when the window was last not maximised.
  Size restoredSize() const { return restoredSize_; }
  /// Returns the display's scale, or less on a screen too small for that. The variable `FLIPBOOK_SCALE` overrides it.
  float scale() const { return chosenScale_.value_or(displayScale_); }
  bool isMinimised() const { return minimised_; }
  bool isMaximised() const { return maximised_; }
  NativeWindow& native() { return *native_; }

  /// Returns at the first event, or after `time`.
  static void waitForEvents(Flicks time);
  /// True if there are events to take, or the window must be drawn again.
  bool hasNews() const { return !events_.empty() || (damaged_ && !minimised_); }
  /// Asks the system for its events. That is not allowed while the system is calling us.
  static void pollEvents();
  std::vector<InputEvent> takeEvents();
  /// True once after the system has lost what the window showed.
  bool takeDamage() { return std::exchange(damaged_, false); }
  /// True once a Wayland compositor has ended. Other systems end the program themselves. It may poll for events.
  bool hasLostDisplay();

  void swapBuffers();
  void setTitle(const std::string& title);
  void showCursor(int imguiCursor);
  const char* clipboard();
  void setClipboard(const char* text);

 private:
  DesktopWindow() = default;
  static DesktopWindow& of(GLFWwindow* handle);
  void measure();
  Size leastPixels(float displayScale) const;
  void place(Size remembered, bool maximised);
  void listenToInput();
  void listenToWindow();

  GLFWwindow* handle_ = nullptr;
  std::optional<NativeWindow> native_;
  Size pixels_;
  Size restoredSize_;
  float pixelsPerPoint_ = 1;  ///< Above 1 where the system measures windows in points.
  float displayScale_ = 1;
  std::optional<float> chosenScale_;
  bool minimised_ = false;
  bool maximised_ = false;
  bool damaged_ = true;
  bool isControlClick_ = false;
  std::string title_;
  std::map<int, GLFWcursor*> cursors_;
  int cursorShape_ = 0;
  std::vector<InputEvent> events_;
};

}  // namespace fb
