// What a system asks of a window beyond what GLFW does. Only Windows asks anything so far.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "base/geometry.hpp"
#include "editor/files/file_picker.hpp"

struct GLFWwindow;

namespace fb {

/// What the system calls while it has the thread. Each may be empty.
struct WindowCallbacks {
  /// Runs one frame while the user resizes the window, or a dialog of the system is open.
  std::function<void(bool draws)> runFrame;
  /// The user is logging off. Returns false if that would lose work.
  std::function<bool()> prepareForLogOff;
};

class NativeWindow {
 public:
  /// `leastSize` gives the smallest size of the window's content, in pixels, on a display of that scale.
  NativeWindow(GLFWwindow* handle, std::function<Size(float displayScale)> leastSize);
  ~NativeWindow();
  NativeWindow(const NativeWindow&) = delete;
  NativeWindow& operator=(const NativeWindow&) = delete;

  void setCallbacks(WindowCallbacks callbacks);
  /// Returns the most that the window's content can cover on its monitor. It is none where the window manager sees to
  /// it that a window fits.
  std::optional<Rect> room() const;
  /// Tells the input method where text is being typed. With none it is off, and leaves the keys to the shortcuts.
  void setCaret(std::optional<Rect> caret);
  /// Is empty where the editor's own browser is used.
  FilePicker filePicker();
  /// Wakes within a millisecond or so, even where the system's usual timer is coarser.
  void sleepUntil(std::chrono::steady_clock::time_point end) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fb
