#pragma once

#include "editor/commands/commands.hpp"
#include "ui/panel/input.hpp"
#include "ui/widgets/widgets.hpp"

namespace fb {

/// What a panel is given for one frame: the editor to read, and ways to ask for changes, which happen after it.
class Ui {
 public:
  Ui(const Editor& shown, const InputQueue& queue, const FrameInput& received)
      : editor(shown), input(queue), frameInput(received) {}

  const Editor& editor;
  const InputQueue& input;
  const FrameInput& frameInput;

  void post(Action action) { actions_.push_back(std::move(action)); }
  void run(std::string_view commandId);
  /// Asks for an edit, which becomes one undo step.
  void edit(std::string name, Edit edit);
  /// Call while a control is being dragged or typed into. `edit` starts from the project as it was when that began;
  /// it becomes one undo step when the control is let go, and Escape takes it back.
  void gesture(std::string name, Edit edit);
  /// Asks for another frame soon, for something that changes without input.
  void requestRedraw() { wantsRedraw_ = true; }

  PosePainter painter() const { return painter(editor.document().baked()); }
  PosePainter painter(const Baked& baked, std::size_t skinOffset = 0) const {
    return {baked, editor.session().shownPixels(skinOffset), editor.session().shownParts(skinOffset)};
  }

  /// These run a command, name its key, and are greyed out while it cannot run.
  void commandIcon(std::string_view id, const char* icon, ButtonStyle style = ButtonStyle::Quiet);
  void commandButton(std::string_view id, std::string_view text, ButtonStyle style = ButtonStyle::Plain,
                     float width = 0);
  void commandItem(std::string_view id);

  const std::vector<Action>& actions() const { return actions_; }
  bool wantsRedraw() const { return wantsRedraw_; }

 private:
  void commandControl(std::string_view id, ButtonStyle style,
                      const std::function<bool(const Command&, ButtonStyle)>& control);

  std::vector<Action> actions_;
  bool wantsRedraw_ = false;
};

/// A part of the window. It keeps only how it is shown, such as its zoom.
class Panel {
 public:
  virtual ~Panel() = default;
  /// Draws into the current ImGui window, which covers `area`.
  virtual void draw(Ui& ui, RectF area) = 0;
};

/// Takes the strip for a panel's title and tools off the top of `area`, and leaves the cursor after the title.
void panelHeader(RectF& area, std::string_view title);
/// Begins a scrolling part of a panel. Always end it with `ImGui::EndChild`.
void beginScrolling(const char* id, RectF area, ImVec2 padding);

}  // namespace fb
