#pragma once

#include <memory>

#include "editor.hpp"
#include "host.hpp"
#include "input.hpp"

namespace fb {

/// The whole interface over one editor. It needs a current ImGui context, and nothing of the system but `Host`.
class App {
 public:
  App(Editor& editor, Host& host);
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  InputQueue& input() { return input_; }

  /// Runs one frame, from `ImGui::NewFrame` to `ImGui::Render`. `elapsed` is the time since the last one.
  void frame(Size window, Flicks elapsed);
  /// How long the next frame can wait if no input comes; zero while something moves.
  Flicks restFor() const;

 private:
  struct Panels;
  Editor& editor_;
  Host& host_;
  InputQueue input_;
  std::unique_ptr<Panels> panels_;
};

}  // namespace fb
