#include "ui/panel/input.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

// A press may open a text field, which takes three frames: to appear, to ask for the focus, and to get it.
constexpr int framesToSettle = 3;
// A drop target must see what is dragged for a frame before it can take it, and may be drawn before the source.
constexpr int framesBeforeDrop = 2;

constexpr auto keysOfImGui = std::to_array<std::pair<ImGuiKey, Key>>({
    {ImGuiKey_Tab, Key::Tab},
    {ImGuiKey_LeftArrow, Key::Left},
    {ImGuiKey_RightArrow, Key::Right},
    {ImGuiKey_UpArrow, Key::Up},
    {ImGuiKey_DownArrow, Key::Down},
    {ImGuiKey_PageUp, Key::PageUp},
    {ImGuiKey_Home, Key::Home},
    {ImGuiKey_PageDown, Key::PageDown},
    {ImGuiKey_End, Key::End},
    {ImGuiKey_Insert, Key::Insert},
    {ImGuiKey_Delete, Key::Delete},
    {ImGuiKey_Backspace, Key::Backspace},
    {ImGuiKey_Space, Key::Space},
    {ImGuiKey_Enter, Key::Enter},
    {ImGuiKey_Escape, Key::Escape},
    {ImGuiKey_A, key('A')},
    {ImGuiKey_C, key('C')},
    {ImGuiKey_V, key('V')},
    {ImGuiKey_X, key('X')},
    {ImGuiKey_Y, key('Y')},
    {ImGuiKey_Z, key('Z')},
});

void sendModifiers(Modifiers held) { imgui::sendModifiers(held.ctrl, held.shift, held.alt); }

void sendOnlyKeyDown(Key down) {
  for (const auto& [theirs, ours] : keysOfImGui) imgui::sendKey(theirs, ours == down);
}

bool mayMoveFocus(Key pressed) {
  return !ImGui::GetIO().WantTextInput || pressed == Key::Enter || pressed == Key::Tab || pressed == Key::Escape;
}

}  // namespace

template <class Event>
const Event* InputQueue::peek() const {
  return events_.empty() ? nullptr : std::get_if<Event>(&events_.front());
}

FrameInput InputQueue::feedImGui(bool inDialog) {
  inDialog_ = inDialog;
  sendOnlyKeyDown(Key::None);

  const bool wait = events_.empty() || mustWait();
  settling_ = std::max(settling_ - 1, 0);
  dragSettling_ = std::max(dragSettling_ - 1, 0);
  FrameInput frame;
  if (wait) return frame;

  const InputEvent next = std::move(events_.front());
  events_.pop_front();
  std::visit([&](const auto& event) { feed(event, frame); }, next);
  return frame;
}

bool InputQueue::mustWait() const {
  if (peek<MouseMove>() || peek<MouseWheel>()) return false;
  if (const auto* button = peek<MouseButton>(); button && !button->down) return dragSettling_ > 0;
  if (const auto* change = peek<KeyChange>(); change && !change->down) return false;
  return settling_ > 0;
}

void InputQueue::takeCharacters() {
  for (; peek<TypedCharacter>(); events_.pop_front()) {
    ImGui::GetIO().AddInputCharacter(peek<TypedCharacter>()->character);
  }
}

void InputQueue::feed(const MouseMove& move, FrameInput& /*frame*/) {
  PointF to = move.to;
  for (; peek<MouseMove>(); events_.pop_front()) to = peek<MouseMove>()->to;
  ImGui::GetIO().MousePos = {to.x, to.y};
  if (ImGui::IsAnyMouseDown()) dragSettling_ = framesBeforeDrop;
}

void InputQueue::feed(const MouseButton& change, FrameInput& /*frame*/) {
  if (change.button < 0 || change.button >= ImGuiMouseButton_COUNT) return;
  ImGuiIO& io = ImGui::GetIO();
  sendModifiers(change.modifiers);
  io.MouseDown[change.button] = change.down;
  settling_ = framesToSettle;
  if (!change.down) return;

  // ImGui times a double click by when it gets the presses, which may be late. Faking the time of the first press makes
  // it agree with the real times.
  const bool soon = lastPress_ && lastPress_->button == change.button &&
                    change.seconds - lastPress_->seconds < io.MouseDoubleClickTime;
  io.MouseClickedTime[change.button] = soon ? FLT_MAX : -FLT_MAX;
  lastPress_ = change;
}

void InputQueue::feed(const MouseWheel& wheel, FrameInput& /*frame*/) {
  PointF by = wheel.by;
  for (; peek<MouseWheel>(); events_.pop_front()) by = by + peek<MouseWheel>()->by;
  ImGui::GetIO().MouseWheelH += by.x;
  ImGui::GetIO().MouseWheel += by.y;
}

void InputQueue::feed(const KeyChange& change, FrameInput& frame) {
  const Shortcut pressed{change.key, change.modifiers};
  const Shortcut forImGui = change.down && ImGui::GetIO().WantTextInput ? inTextField(pressed, keyboard) : pressed;
  sendModifiers(forImGui.modifiers);
  frame.keys.push_back(change);
  if (change.place != Key::None) held_[std::to_underlying(change.place)] = change.down;
  if (!change.down) return;

  takeCharacters();
  if (change.key == Key::None) return;
  // Outside fields and dialogs Tab is a command, and must not also put the caret in a field.
  if (change.key != Key::Tab || inDialog_ || ImGui::IsAnyItemActive()) sendOnlyKeyDown(forImGui.key);
  lastPress_.reset();
  // Wait at least one frame, so that ImGui sees the key go up.
  settling_ = mayMoveFocus(change.key) ? framesToSettle : 1;
}

void InputQueue::feed(const TypedCharacter& typed, FrameInput& /*frame*/) {
  ImGui::GetIO().AddInputCharacter(typed.character);
  takeCharacters();
}

void InputQueue::feed(const DroppedFiles& drop, FrameInput& frame) {
  frame.dropped = drop.files;
  settling_ = framesToSettle;
}

void InputQueue::feed(const FocusLost& /*loss*/, FrameInput& /*frame*/) {
  held_.reset();
  sendModifiers({});
  std::ranges::fill(ImGui::GetIO().MouseDown, false);
}

void InputQueue::feed(const CloseRequest& /*request*/, FrameInput& frame) {
  frame.closeRequested = true;
  settling_ = framesToSettle;
}

}  // namespace fb
