#include "ui/panel/clip_controls.hpp"

#include "editor/actions/clip_actions.hpp"
#include "editor/actions/frame_actions.hpp"
#include "edits/directions.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {

void repeatControl(Ui& ui, float width) {
  static constexpr std::array options{"Loop", "Once", "Times"};
  const ClipId clip = ui.editor.selection().clip;
  const int repeat = ui.editor.motion()->repeat;
  const auto set = [clip](int count) { return motionEdit(clip, [count](Motion& motion) { motion.repeat = count; }); };
  // Keep the count field while it is typed into, even if the number passes through 1.
  static ImGuiID counting = 0;
  const bool showsCount = repeat > 1 || counting == ImGui::GetID("times");
  const float countWidth = showsCount ? px(52) : 0;
  if (const auto chosen = choice("repeat", options, std::min(repeat, 2), width - countWidth)) {
    ui.edit("Change repeat", set(*chosen));
  }
  tooltip("Loop, play once, or play a number of times", "L");
  if (!showsCount) return;
  ImGui::SameLine(0, px(4));
  if (const auto count =
          numberField({.id = "times", .width = countWidth - px(4), .least = 1, .most = maxRepeats}, repeat)) {
    ui.gesture("Change repeat", set(static_cast<int>(*count)));
  }
  if (ImGui::IsItemActive())
    counting = ImGui::GetID("times");
  else if (counting == ImGui::GetID("times"))
    counting = 0;
}

std::optional<ClipId> clipChoice(const Ui& ui, const char* id, ClipId current, std::string_view none, float width) {
  const Clip* shown = ui.editor.project().findClip(current);
  if (!beginDropdown(id, shown ? listedName(*shown) : none, width)) return {};
  std::optional<ClipId> chosen;
  if (menuItem(none, {}, !shown)) chosen = ClipId::None;
  for (const Shared<Clip>& clip : ui.editor.project().clips) {
    if (isListed(*clip) && menuItem(listedName(*clip), {}, clip->id == current)) chosen = clip->id;
  }
  ImGui::EndPopup();
  return chosen;
}

void playOrderControl(Ui& ui, float width) {
  static constexpr std::array options{"Forward", "Reverse", "Ping-pong", "Pong-ping"};
  if (const auto chosen = choice("direction", options, static_cast<int>(ui.editor.motion()->playOrder), width)) {
    ui.edit("Change play order", motionEdit(ui.editor.selection().clip, [chosen](Motion& motion) {
              motion.playOrder = static_cast<PlayOrder>(*chosen);
            }));
  }
  tooltip("The order of play. Pong-ping is a ping-pong that starts from the last frame.");
}

void frameTimeControl(Ui& ui, float width) {
  const Editor& editor = ui.editor;
  const TimeUnit unit = editor.preferences.unit;
  const FrameIds frames = targetFrames(editor);
  const auto time = commonTime(*editor.motion(), frames);
  const float unitWidth = px(62);
  const NumberField field{.id = "time",
                          .width = width - unitWidth - px(4),
                          .least = 0.01,
                          .decimals = 2,
                          .step = unit == TimeUnit::Milliseconds ? 10.0 : 1.0};
  if (const auto typed = numberField(field, time ? std::optional(inUnit(*time, unit)) : std::nullopt)) {
    ui.gesture("Change timing",
               motionEdit(editor.selection().clip, [frames, time = fromUnit(*typed, unit)](Motion& motion) {
                 setFrameTime(motion, frames, time);
               }));
  }
  tooltip(editor.selection().frames().empty() ? "The time of every frame of the clip"
                                              : "The time of each selected frame");
  ImGui::SameLine(0, px(4));
  if (const auto chosen = choice("unit", timeUnitNames, static_cast<int>(unit), unitWidth)) {
    ui.post([chosen](Editor& e) { e.preferences.unit = static_cast<TimeUnit>(*chosen); });
  }
  tooltip("Frames a second, milliseconds, or ticks of a 60 Hz game");
}

}  // namespace fb
