#include "ui/app.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include "editor/file_actions/open_actions.hpp"
#include "editor/file_actions/save_actions.hpp"
#include "editor/loop/advance.hpp"
#include "ui/bars/bars.hpp"
#include "ui/dialogs/dialog_host.hpp"
#include "ui/playground/playground_input.hpp"
#include "ui/workspace.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;

bool isEscape(const KeyChange& change) { return change.down && change.key == Key::Escape; }

}  // namespace

struct App::Panels {
  Workspace workspace;
  DialogHost dialogs;
};

App::App(Editor& editor, Host& host) : editor_(editor), host_(host), panels_(std::make_unique<Panels>()) {
  editor.clipboard = {std::bind_front(&Host::clipboard, &host), std::bind_front(&Host::setClipboard, &host)};
}

App::~App() { editor_.clipboard = {}; }

void App::frame(Size window, Flicks elapsed) {
  // Advance time before handling input, so that a clip started by this input does not skip the idle time.
  advanceEditor(editor_, elapsed);
  // What the panels keep, such as their zoom, belongs to one project.
  if (std::exchange(shownSession_, editor_.sessionNumber()) != editor_.sessionNumber())
    panels_ = std::make_unique<Panels>();
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = vec(toFloat(window));
  io.DeltaTime = std::max(1e-5F, std::chrono::duration<float>(elapsed).count());
  applyTheme(host_);
  sinceInput_ = input_.busy() ? Flicks{} : sinceInput_ + elapsed;
  const FrameInput received = input_.feedImGui(editor_.isModalOpen());
  landmarks_.clear();
  recordLandmarks(keepsLandmarks_ ? &landmarks_ : nullptr);

  ImGui::NewFrame();
  const InputFocus focus = findInputFocus();
  Ui ui(editor_, input_, received);
  drawWindow(ui);
  panels_->dialogs.draw(ui);
  if (std::ranges::any_of(received.keys, isEscape)) escape(focus);
  editor_.view().zoom = ZoomRequest::None;
  applyActions(ui);
  steerPlayground(editor_, input_, received, focus == InputFocus::Free || focus == InputFocus::Dragging);
  runShortcuts(received, focus);
  ImGui::Render();

  if (!received.dropped.empty()) {
    editor_.interrupt("The dropped files open when this is done.", [files = received.dropped](Editor& e) {
      e.dialog = {};
      dropFiles(e, files);
    });
  }
  if (received.closeRequested) editor_.interrupt("Flipbook closes when this is done.", askToQuit);

  wantsRedraw_ = ui.wantsRedraw() || (!ui.actions().empty() && !ImGui::IsAnyMouseDown());
  showTitle();
}

App::InputFocus App::findInputFocus() const {
  if (editor_.isModalOpen()) return InputFocus::Modal;
  if (ImGui::GetActiveID() != 0 && ImGui::GetInputTextState(ImGui::GetActiveID())) return InputFocus::Typing;
  if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return InputFocus::Menu;
  return ImGui::IsAnyItemActive() && ImGui::IsAnyMouseDown() ? InputFocus::Dragging : InputFocus::Free;
}

void App::drawWindow(Ui& ui) {
  RectF area = between({}, point(ImGui::GetIO().DisplaySize));
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize({area.w, area.h});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin("main", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoSavedSettings);
  ImGui::PopStyleVar(2);
  drawMenuBar(ui, cutTop(area, px(36)));
  drawStatusBar(ui, cutBottom(area, px(26)));
  panels_->workspace.draw(ui, area);
  ImGui::End();
}

void App::escape(InputFocus focus) {
  if (focus == InputFocus::Menu) ImGui::ClosePopupToLevel(0, true);
  if (focus != InputFocus::Dragging && focus != InputFocus::Typing) return;
  ImGui::ClearActiveID();
  ImGui::ClearDragDrop();
  cancelsGesture_ = true;
}

void App::applyActions(const Ui& ui) {
  // A gesture lasts as long as the control that makes it is the active one.
  const ImGuiID active = ImGui::GetActiveID();
  const bool handedOver = std::exchange(gestureOwner_, active) != active;
  if (handedOver && active != 0) editor_.perform([](Editor& e) { e.session().endGesture(); });
  for (const Action& action : ui.actions()) {
    if (editor_.sessionNumber() == shownSession_) editor_.perform(action);
  }
  if (std::exchange(cancelsGesture_, false)) editor_.perform([](Editor& e) { e.session().cancelGesture(); });
  if (active == 0) editor_.perform([](Editor& e) { e.session().endGesture(); });
}

void App::runShortcuts(const FrameInput& received, InputFocus focus) {
  // A command pressed while typing runs one frame late, so that the field can commit its text first.
  if (const Command* waiting = std::exchange(pendingCommand_, nullptr); waiting && waiting->isEnabled(editor_)) {
    editor_.perform(waiting->run);
  }
  for (const KeyChange& change : received.keys) {
    if (isForPlayground(editor_, change)) continue;
    Shortcut shortcut{change.key, change.modifiers};
    if (change.key == key('=') || change.key == key('+')) shortcut.modifiers.shift = false;
    const Command* found = change.down ? commandFor(editor_, shortcut) : nullptr;
    if (!found || (change.repeat && !found->repeats)) continue;
    if (focus == InputFocus::Free) {
      editor_.perform(found->run);
    } else if (focus == InputFocus::Typing && (found->menu == "File" || found->id == "help.palette")) {
      ImGui::ClearActiveID();
      pendingCommand_ = found;
    }
  }
}

void App::showTitle() {
  const Document& document = editor_.document();
  const std::string title = editor_.hasProject()
                                ? fmt::format("{}{} – Flipbook", document.name(), document.unsaved() ? " *" : "")
                                : "Flipbook";
  if (std::exchange(title_, title) != title) host_.setTitle(title);
}

Flicks App::idleTimeout() const {
  const bool moving =
      editor_.playback().playing && (!editor_.document().baked().clips.empty() ||
                                     !editor_.session().pickedCellsClip().clips.empty() || editor_.proposal());
  if (moving || wantsRedraw_ || pendingCommand_ || input_.busy() || editor_.view().zoom != ZoomRequest::None) return {};
  if (editor_.isWorking()) return 30ms;
  if (editor_.showsPlayground()) return 100ms;  // A gamepad sends no events, so it is polled.
  if (sinceInput_ < 700ms) return 120ms;        // A tooltip may be about to show.
  return editor_.notice ? editor_.notice->left : Flicks(1h);
}

}  // namespace fb
