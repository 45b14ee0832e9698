#pragma once

#include <memory>

#include "editor/editor.hpp"
#include "ui/panel/input.hpp"
#include "ui/widgets/host.hpp"
#include "ui/widgets/landmarks.hpp"

namespace fb {

struct Command;
class Ui;

/// The whole interface of one editor. It needs a current ImGui context, and reaches the system only through `Host`.
class App {
 public:
  App(Editor& editor, Host& host);
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  InputQueue& input() { return input_; }

  /// Runs one frame, from `ImGui::NewFrame` to `ImGui::Render`. `elapsed` is the time since the last one.
  void frame(Size window, Flicks elapsed);
  /// Returns how long the next frame can wait if no input comes. It is zero while something moves.
  Flicks idleTimeout() const;

  /// From now on, `landmarks` holds the named places of the last frame.
  void keepLandmarks() { keepsLandmarks_ = true; }
  const Landmarks& landmarks() const { return landmarks_; }

 private:
  struct Panels;
  /// What has the keyboard as a frame begins.
  enum class InputFocus : std::uint8_t { Free, Typing, Dragging, Menu, Modal };

  InputFocus findInputFocus() const;
  void drawWindow(Ui& ui);
  void escape(InputFocus focus);
  void applyActions(const Ui& ui);
  void runShortcuts(const FrameInput& received, InputFocus focus);
  void showTitle();

  Landmarks landmarks_;
  std::string title_;
  Flicks sinceInput_{};
  const Command* pendingCommand_ = nullptr;
  int shownSession_ = 0;
  unsigned gestureOwner_ = 0;
  bool keepsLandmarks_ = false, cancelsGesture_ = false, wantsRedraw_ = false;
  Editor& editor_;
  Host& host_;
  InputQueue input_;
  std::unique_ptr<Panels> panels_;
};

}  // namespace fb
