#pragma once

#include <chrono>

#include "desktop/desktop_host.hpp"
#include "ui/app.hpp"

namespace fb {

/// Decides when the interface runs, when it is drawn and when the program sleeps.
class FrameLoop {
 public:
  FrameLoop(Editor& editor, App& app, DesktopHost& host, DesktopWindow& window)
      : editor_(editor), app_(app), host_(host), window_(window) {}

  /// Returns when the editor wants to quit.
  void run();

 private:
  using Clock = std::chrono::steady_clock;
  void step();
  void runFrameForSystem(bool draws);
  bool prepareForSystemToEnd();
  void rememberWindow();
  void publishLandmarks();
  void collectInput();
  void queueEvents();
  void drainInput();
  void sleepUntil(Clock::time_point end) const;
  void idle();

  Editor& editor_;
  App& app_;
  DesktopHost& host_;
  DesktopWindow& window_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point nextDraw_ = start_;
  Flicks passed_{};
  Path landmarksFile_;  ///< The file that FLIPBOOK_LANDMARKS names, for scripts that drive the window.
  std::string published_;
  int presses_ = 0;
  bool inFrame_ = false;
};

}  // namespace fb
