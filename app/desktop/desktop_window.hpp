#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/panel/input.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace fb {

/// The one window, with a current OpenGL 3.3 context.
class DesktopWindow {
 public:
  /// `remembered` is in units of layout; if it is empty, the size suits the monitor.
  static Result<std::unique_ptr<DesktopWindow>> open(Size remembered);
  ~DesktopWindow();
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;

  Size pixels() const { return pixels_; }
  Size layoutSize() const;
  /// Returns the display's scale, unless the variable `FLIPBOOK_SCALE` overrides it.
  float scale() const { return chosenScale_.value_or(displayScale_); }
  bool isMinimised() const { return minimised_; }

  /// Returns at the first event, or after `time`.
  static void waitForEvents(Flicks time);
  std::vector<InputEvent> takeEvents();
  /// True once after the system has lost what the window showed.
  bool takeDamage() { return std::exchange(damaged_, false); }

  void swapBuffers();
  void setTitle(const std::string& title);
  void showCursor(int imguiCursor);
  const char* clipboard();
  void setClipboard(const char* text);

 private:
  DesktopWindow() = default;
  static DesktopWindow& of(GLFWwindow* handle);
  void measure();
  void place(Size remembered);
  void listenToInput();
  void listenToWindow();

  GLFWwindow* handle_ = nullptr;
  Size pixels_;
  float pixelsPerPoint_ = 1;  ///< Above 1 where the system measures windows in points.
  float displayScale_ = 1;
  std::optional<float> chosenScale_;
  bool minimised_ = false;
  bool damaged_ = true;
  std::string title_;
  std::map<int, GLFWcursor*> cursors_;
  int cursorShape_ = 0;
  std::vector<InputEvent> events_;
};

}  // namespace fb
