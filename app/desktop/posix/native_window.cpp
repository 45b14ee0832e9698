#include "desktop/system/native_window.hpp"

#include <thread>

namespace fb {

struct NativeWindow::State {};

// NOLINTBEGIN(readability-convert-member-functions-to-static,performance-unnecessary-value-param): Windows needs both.
NativeWindow::NativeWindow(GLFWwindow* /*handle*/, std::function<Size(float)> /*leastSize*/) {}

NativeWindow::~NativeWindow() = default;

void NativeWindow::setCallbacks(WindowCallbacks /*callbacks*/) {}

std::optional<Rect> NativeWindow::room() const { return std::nullopt; }

void NativeWindow::setCaret(std::optional<Rect> /*caret*/) {}

FilePicker NativeWindow::filePicker() { return {}; }

void NativeWindow::sleepUntil(std::chrono::steady_clock::time_point end) const { std::this_thread::sleep_until(end); }
// NOLINTEND(readability-convert-member-functions-to-static,performance-unnecessary-value-param)

}  // namespace fb
