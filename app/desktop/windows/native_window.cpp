#include "desktop/system/native_window.hpp"

#include "desktop/windows/file_dialog.hpp"

#include <commctrl.h>
#include <dwmapi.h>
#include <imm.h>
#include <objbase.h>

#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>

#include <thread>
#include <utility>

namespace fb {
namespace {

constexpr UINT_PTR frameTimer = 1;
constexpr UINT millisecondsWhileDragging = 15;
constexpr UINT millisecondsBehindDialog = 100;

void darkenTitleBar(HWND window) {
  // This is DWMWA_USE_IMMERSIVE_DARK_MODE, which older headers lack. Before its 2004 update, Windows 10 called it 19.
  constexpr DWORD darkMode = 20;
  const BOOL on = TRUE;
  if (FAILED(DwmSetWindowAttribute(window, darkMode, &on, sizeof on)))
    DwmSetWindowAttribute(window, darkMode - 1, &on, sizeof on);
}

/// Is null before Windows 10, version 1803.
HANDLE createPreciseTimer() {
  constexpr DWORD highResolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack.
  return CreateWaitableTimerExW(nullptr, nullptr, highResolution, TIMER_ALL_ACCESS);
}

}  // namespace

struct NativeWindow::State {
  GLFWwindow* handle = nullptr;
  HWND window = nullptr;
  std::function<Size(float)> leastSize;
  WindowCallbacks callbacks;
  float displayScale = 1;
  bool startedCom = false;
  HANDLE timer = nullptr;
  bool isDragging = false;  ///< The user moves or resizes the window, or has its menu open.
  bool showsDialog = false;
  std::optional<Rect> caret;

  static LRESULT CALLBACK receive(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR /*id*/,
                                  DWORD_PTR state) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps the pointer as a number.
    State& self = *reinterpret_cast<State*>(state);
    if (message == WM_QUERYENDSESSION) return self.agreeToLogOff(first, second);
    // GLFW resizes the window for its new monitor, which must not be held to the least size of the old one.
    if (message == WM_DPICHANGED) self.displayScale = static_cast<float>(LOWORD(first)) / USER_DEFAULT_SCREEN_DPI;
    const LRESULT result = DefSubclassProc(window, message, first, second);
    self.react(message, first, second);
    return result;
  }

  /// Called once GLFW has had the message.
  void react(UINT message, WPARAM first, LPARAM second) {
    switch (message) {
      case WM_ENTERSIZEMOVE:
      case WM_ENTERMENULOOP: return setDragging(true);
      case WM_EXITSIZEMOVE:
      case WM_EXITMENULOOP: return setDragging(false);
      case WM_SIZE:
      case WM_PAINT: return runFrame(true);
      case WM_TIMER: return first == frameTimer ? runFrame(isDragging) : void();
      // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the pointer as a number.
      case WM_GETMINMAXINFO: return limitSize(*reinterpret_cast<MINMAXINFO*>(second));
      case WM_IME_STARTCOMPOSITION: return placeInputMethod();
      case WM_ENDSESSION:
        // The user may have gone on working while another program held the log-off up.
        if (first && callbacks.prepareForLogOff) callbacks.prepareForLogOff();
        ShutdownBlockReasonDestroy(window);
        return;
      default: return;
    }
  }

  /// Windows runs a loop of its own during a drag or a dialog, so the frames come from a timer.
  void runFrame(bool draws) const {
    if ((isDragging || showsDialog) && callbacks.runFrame) callbacks.runFrame(draws);
  }

  void setDragging(bool dragging) {
    isDragging = dragging;
    updateTimer();
  }

  void updateTimer() const {
    if (isDragging || showsDialog)
      SetTimer(window, frameTimer, isDragging ? millisecondsWhileDragging : millisecondsBehindDialog, nullptr);
    else
      KillTimer(window, frameTimer);
  }

  LRESULT agreeToLogOff(WPARAM first, LPARAM second) const {
    if (!callbacks.prepareForLogOff || callbacks.prepareForLogOff())
      return DefSubclassProc(window, WM_QUERYENDSESSION, first, second);
    ShutdownBlockReasonCreate(window, L"Flipbook has work that is not saved.");
    return FALSE;
  }

  /// Returns how far the title bar and the borders reach on each side.
  RECT frameMargins() const {
    int left = 0, top = 0, right = 0, bottom = 0;
    glfwGetWindowFrameSize(handle, &left, &top, &right, &bottom);
    return {left, top, right, bottom};
  }

  void limitSize(MINMAXINFO& limits) const {
    const Size least = leastSize(displayScale);
    const RECT frame = frameMargins();
    limits.ptMinTrackSize = {least.w + frame.left + frame.right, least.h + frame.top + frame.bottom};
  }

  void placeInputMethod() const {
    HIMC context = caret ? ImmGetContext(window) : nullptr;
    if (!context) return;
    const POINT at{caret->x, caret->y};
    COMPOSITIONFORM composition{CFS_FORCE_POSITION, at, {}};
    ImmSetCompositionWindow(context, &composition);
    CANDIDATEFORM candidates{0, CFS_EXCLUDE, at, {at.x, at.y, at.x + caret->w, at.y + caret->h}};
    ImmSetCandidateWindow(context, &candidates);
    if (LOGFONTW font{}; ImmGetCompositionFontW(context, &font)) {
      font.lfHeight = caret->h;
      font.lfWidth = 0;
      ImmSetCompositionFontW(context, &font);
    }
    ImmReleaseContext(window, context);
  }
};

NativeWindow::NativeWindow(GLFWwindow* handle, std::function<Size(float)> leastSize)
    : state_(std::make_unique<State>()) {
  state_->handle = handle;
  state_->window = glfwGetWin32Window(handle);
  state_->leastSize = std::move(leastSize);
  glfwGetWindowContentScale(handle, &state_->displayScale, nullptr);
  state_->startedCom = SUCCEEDED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
  state_->timer = createPreciseTimer();
  SetWindowSubclass(state_->window, State::receive, 0, reinterpret_cast<DWORD_PTR>(state_.get()));
  darkenTitleBar(state_->window);
  ImmAssociateContextEx(state_->window, nullptr, 0);
}

NativeWindow::~NativeWindow() {
  RemoveWindowSubclass(state_->window, State::receive, 0);
  if (state_->timer) CloseHandle(state_->timer);
  if (state_->startedCom) CoUninitialize();
}

void NativeWindow::setCallbacks(WindowCallbacks callbacks) { state_->callbacks = std::move(callbacks); }

std::optional<Rect> NativeWindow::room() const {
  MONITORINFO monitor{};
  monitor.cbSize = sizeof monitor;
  if (!GetMonitorInfoW(MonitorFromWindow(state_->window, MONITOR_DEFAULTTONEAREST), &monitor)) return std::nullopt;
  const RECT& work = monitor.rcWork;
  const RECT frame = state_->frameMargins();
  const Point corner{work.left + frame.left, work.top + frame.top};
  return Rect{corner.x, corner.y, work.right - frame.right - corner.x, work.bottom - frame.bottom - corner.y};
}

void NativeWindow::setCaret(std::optional<Rect> caret) {
  const std::optional<Rect> before = std::exchange(state_->caret, caret);
  if (before == caret) return;
  if (before.has_value() != caret.has_value()) ImmAssociateContextEx(state_->window, nullptr, caret ? IACE_DEFAULT : 0);
  state_->placeInputMethod();
}

FilePicker NativeWindow::filePicker() {
  return [&state = *state_](const FilePickerOptions& options) {
    state.showsDialog = true;
    state.updateTimer();
    auto picked = showFileDialog(state.window, options);
    state.showsDialog = false;
    state.updateTimer();
    return picked;
  };
}

void NativeWindow::sleepUntil(std::chrono::steady_clock::time_point end) const {
  // The usual timer ticks every 15.6 ms, which would make a wait for the next frame last for two.
  using TimerUnits = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
  LARGE_INTEGER due{};
  due.QuadPart = -std::chrono::ceil<TimerUnits>(end - std::chrono::steady_clock::now()).count();  // Negative: from now.
  if (due.QuadPart >= 0) return;
  if (state_->timer && SetWaitableTimer(state_->timer, &due, 0, nullptr, nullptr, FALSE))
    WaitForSingleObject(state_->timer, INFINITE);
  else
    std::this_thread::sleep_until(end);
}

}  // namespace fb
