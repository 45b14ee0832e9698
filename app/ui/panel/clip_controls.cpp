#include "ui/panel/clip_controls.hpp"

#include "base/text.hpp"
#include "editor/actions/clip_selection.hpp"
#include "editor/actions/frame_actions.hpp"
#include "edits/directions.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {

void repeatControl(Ui& ui, float width) {
  static constexpr std::array options{"Loop", "Once", "Times"};
  const auto option = commonToClips(ui.editor, [](const Motion& motion) { return std::min(motion.repeat, 2); });
  const auto set = [&](int count) {
    return motionsEdit(targetClips(ui.editor), [count](Motion& motion) { motion.repeat = count; });
  };
  // Keep the count field while it is typed into, even if the number passes through 1.
  static ImGuiID counting = 0;
  const bool showsCount = option == 2 || counting == ImGui::GetID("times");
  const float countWidth = showsCount ? px(44) : 0;
  if (const auto chosen = choice("repeat", options, option, width - countWidth)) {
    ui.edit("Change repeat", set(*chosen));
  }
  tooltip("Loop, play once, or play a number of times", "L");
  if (!showsCount) return;
  ImGui::SameLine(0, px(4));
  if (const auto count = numberField({.id = "times", .width = countWidth - px(4), .least = 1, .most = maxRepeats},
                                     commonToClips(ui.editor, &Motion::repeat))) {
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
  const auto order = commonToClips(ui.editor, [](const Motion& motion) { return static_cast<int>(motion.playOrder); });
  if (const auto chosen = choice("direction", options, order, width)) {
    ui.edit("Change play order", motionsEdit(targetClips(ui.editor), [chosen](Motion& motion) {
              motion.playOrder = static_cast<PlayOrder>(*chosen);
            }));
  }
  tooltip("The order of play. Pong-ping is a ping-pong that starts from the last frame.");
}

void frameTimeControl(Ui& ui, float width) {
  const Editor& editor = ui.editor;
  const TimeUnit unit = editor.preferences.unit;
  const auto time = commonFrameTime(editor);
  const float unitWidth = px(62);
  const NumberField field{.id = "time",
                          .width = width - unitWidth - px(4),
                          .least = 0.01,
                          .decimals = 2,
                          .step = unit == TimeUnit::Milliseconds ? 10.0 : 1.0};
  if (const auto typed = numberField(field, time ? std::optional(inUnit(*time, unit)) : std::nullopt)) {
    ui.gesture("Change timing",
               targetFramesEdit(editor, [each = fromUnit(*typed, unit)](Motion& motion, const FrameIds& frames) {
                 setFrameTime(motion, frames, each);
               }));
  }
  tooltip(editor.selection().frames().empty() ? "The time of every frame" : "The time of each selected frame");
  ImGui::SameLine(0, px(4));
  if (const auto chosen = choice("unit", timeUnitNames, static_cast<int>(unit), unitWidth)) {
    ui.post([chosen](Editor& e) { e.preferences.unit = static_cast<TimeUnit>(*chosen); });
  }
  tooltip("Frames a second, milliseconds, or ticks of a 60 Hz game");
}

void totalTimeControl(Ui& ui, float width) {
  const Editor& editor = ui.editor;
  const bool inTicks = editor.preferences.unit == TimeUnit::Ticks;
  const TimeUnit unit = inTicks ? TimeUnit::Ticks : TimeUnit::Milliseconds;
  if (editor.view().typing == Typing::TotalTime) {
    imgui::focusNext();
    ui.post([](Editor& e) { e.view().typing = Typing::Nothing; });
  }
  const NumberField field{.id = "total time",
                          .width = width,
                          .most = 1e9,
                          .decimals = 2,
                          .step = inTicks ? 1.0 : 10.0,
                          .suffix = inTicks ? "ticks" : "ms"};
  const auto total = commonTotalTime(editor);
  if (const auto typed = numberField(field, total ? std::optional(inUnit(*total, unit)) : std::nullopt)) {
    ui.gesture("Stretch", stretchEdit(editor, fromUnit(*typed, unit)));
  }
  tooltip(
      "The time of these frames together, each counted once. Type another to stretch them, keeping their proportions.");
}

void scopeLabel(const Ui& ui, float width) {
  const Selection& selection = ui.editor.selection();
  const std::size_t count = selection.hasSeveralClips() ? selection.clips().size() : selection.frames().size();
  const char* noun = selection.hasSeveralClips() ? "selected clip" : "selected frame";
  ImGui::Dummy({width, controlHeight()});
  drawText(itemRect(), count == 0 ? "for the whole clip" : "for " + counted(count, noun),
           count == 0 ? colour::dim : colour::accent, Align::Left, Host::Font::Small);
}

std::string whyLongerThanTotal(const Editor& editor) {
  if (!editor.playback().hasClip() || editor.playback().player().duration() <= totalTime(*editor.motion())) return "";
  return isPingPong(*editor.motion()) && editor.motion()->repeat <= 2 ? "there and back" : "with repeats";
}

}  // namespace fb
