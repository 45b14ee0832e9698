#include "desktop/frame_loop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "desktop/glfw_gamepad.hpp"
#include "desktop/imgui_font_versions.hpp"
#include "editor/file_actions/picker_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/loop/advance.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

// This is just under a 60th of a second, so that a 60 Hz display never misses a frame.
constexpr std::chrono::milliseconds drawInterval{16};
constexpr std::chrono::milliseconds timeForInput{5};
constexpr Flicks idleWhileMinimised = std::chrono::milliseconds(250);
// A wait on Windows may end this much before its time.
constexpr std::chrono::milliseconds timerTick{20};
// ImGui lays some things out from their size in the frame before.
constexpr int framesBeforeFirstDraw = 2;

std::optional<Rect> textCaret() {
  if (!ImGui::GetIO().WantTextInput) return std::nullopt;
  const ImVec2 position = imgui::caretPosition();
  const Point corner = rounded({position.x, position.y});
  return Rect{corner.x, corner.y, 1, static_cast<int>(imgui::sizeOf(ImGui::GetIO().FontDefault))};
}

}  // namespace

void FrameLoop::run() {
  if (const auto file = environmentVariable("FLIPBOOK_LANDMARKS")) {
    landmarksFile_ = pathFromUtf8(*file);
    app_.keepLandmarks();
  }
  for (int frame = 0; frame < framesBeforeFirstDraw; ++frame) step();
  window_.native().setCallbacks({.runFrame = std::bind_front(&FrameLoop::runFrameForSystem, this),
                                 .prepareForLogOff = std::bind_front(&FrameLoop::prepareForSystemToEnd, this)});
  while (!editor_.wantsToQuit()) {
    collectInput();
    if (window_.hasLostDisplay()) {
      prepareForSystemToEnd();  // There is nowhere left to ask about unsaved work, so it is kept for recovery.
      break;
    }
    drainInput();
    window_.native().sleepUntil(nextDraw_);
    nextDraw_ = Clock::now() + drawInterval;
    if (editor_.wantsToQuit()) break;

    collectInput();
    // Actions run after the frame that asks for them, so their effect needs one more frame to show.
    const bool hadInput = app_.input().busy();
    const bool hadFileRequest = waitsForFilePicker(editor_);
    step();
    host_.present();
    publishLandmarks();
    if (editor_.wantsToQuit()) break;
    if (hadFileRequest && waitsForFilePicker(editor_))
      runFilePicker(editor_);
    else if (!hadInput && !waitsForFilePicker(editor_) && !host_.wantsAnotherFrame())
      idle();
  }
  window_.native().setCallbacks({});
  rememberWindow();
}

void FrameLoop::runFrameForSystem(bool draws) {
  if (inFrame_ || editor_.wantsToQuit()) return;
  queueEvents();
  do step();
  while (app_.input().busy() && !editor_.wantsToQuit());
  if (draws) host_.present();
}

bool FrameLoop::prepareForSystemToEnd() {
  if (inFrame_) return !editor_.document().unsaved();
  rememberWindow();
  return editor_.wantsToQuit() || prepareForLogOff(editor_);
}

void FrameLoop::rememberWindow() {
  editor_.settings().window = window_.restoredSize();
  editor_.settings().maximised = window_.isMaximised();
}

/// Writes the number of key and button presses handled so far, then `x y width height name` for each landmark.
void FrameLoop::publishLandmarks() {
  if (landmarksFile_.empty() || app_.input().busy() || editor_.session().job.isRunning()) return;
  if (waitsForFilePicker(editor_)) return;
  std::string text = fmt::format("{}\n", presses_);
  for (const auto& [name, rect] : app_.landmarks()) {
    text += fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}\n", rect.x, rect.y, rect.w, rect.h, name);
  }
  if (std::exchange(published_, text) != text && !writeFile(landmarksFile_, text)) landmarksFile_.clear();
}

void FrameLoop::step() {
  const Flicks elapsed = std::max(std::chrono::duration_cast<Flicks>(Clock::now() - start_) - passed_, Flicks(1));
  passed_ += elapsed;
  inFrame_ = true;
  host_.prepareFrame();
  app_.frame(window_.pixels(), elapsed);
  window_.native().setCaret(textCaret());
  inFrame_ = false;
}

void FrameLoop::collectInput() {
  if (editor_.showsPlayground()) app_.input().gamepad = readGamepad();
  DesktopWindow::pollEvents();
  queueEvents();
}

void FrameLoop::queueEvents() {
  for (InputEvent& event : window_.takeEvents()) {
    if (const auto* typed = std::get_if<TypedCharacter>(&event)) host_.needGlyph(typed->character);
    if (std::holds_alternative<MouseButton>(event) || std::holds_alternative<KeyChange>(event)) ++presses_;
    app_.input().push(std::move(event));
  }
}

/// Runs frames without drawing them, which is cheap, so that a burst of input causes no visible lag.
void FrameLoop::drainInput() {
  const Clock::time_point until = std::max(nextDraw_, Clock::now() + timeForInput);
  while (app_.input().busy() && !editor_.wantsToQuit() && Clock::now() < until) step();
}

/// Returns early if an event arrives or a file changes on disk.
void FrameLoop::sleepUntil(Clock::time_point end) const {
  const auto interval = std::chrono::duration_cast<Clock::duration>(ProjectWatch::interval(editor_.project()));
  for (;;) {
    const Clock::time_point poll = std::min(end, Clock::now() + interval);
    DesktopWindow::waitForEvents(std::chrono::ceil<Flicks>(poll - Clock::now()));
    if (window_.hasNews() || Clock::now() + timerTick < poll || poll == end || hasChangedFiles(editor_)) return;
  }
}

void FrameLoop::idle() {
  const Flicks time = window_.isMinimised() ? std::max(app_.idleTimeout(), idleWhileMinimised) : app_.idleTimeout();
  if (time <= Flicks::zero()) return;
  sleepUntil(Clock::now() + std::chrono::duration_cast<Clock::duration>(time));
  // Apply the time slept before the input that woke us, or a clip that this input starts would jump ahead.
  step();
}

}  // namespace fb
