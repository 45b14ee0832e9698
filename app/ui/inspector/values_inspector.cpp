#include "base/text.hpp"
#include "editor/actions/value_actions.hpp"
#include "ui/inspector/gameplay_inspectors.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {
namespace {

/// The values of one name on several frames.
struct ValueAcrossFrames {
  ValueAcrossFrames(std::span<const Frame> frames, std::string valueName) : name(std::move(valueName)) {
    for (const Frame& frame : frames) {
      ids.push_back(frame.id);
      if (const Value* value = findValue(frame, name)) found.push_back(value);
    }
    mixed = !found.empty() && (found.size() < ids.size() || std::ranges::any_of(found, [&](const Value* value) {
                                 return *value != *found.front();
                               }));
  }
  std::string text() const { return mixed || found.empty() ? "" : valueText(*found.front()); }

  std::string name;
  FrameIds ids;
  std::vector<const Value*> found;
  bool mixed = false;
};

float valueKindWidth() { return px(32); }

using FramesByClip = std::map<ClipId, FrameIds>;

Edit editInEachClip(const FramesByClip& frames, const std::function<Edit(ClipId, FrameIds)>& editOf) {
  std::vector<Edit> edits;
  edits.reserve(frames.size());
  for (const auto& [clip, ids] : frames) edits.push_back(editOf(clip, ids));
  return [edits = std::move(edits)](Project& project) {
    for (const Edit& edit : edits) edit(project);
  };
}

/// Shows whether the value is a number or text, and switches between them.
void valueKindButton(Ui& ui, const ValueAcrossFrames& values, const FramesByClip& frames) {
  const bool isText = std::ranges::any_of(values.found, &Value::isText);
  const bool canChange =
      std::ranges::any_of(values.found, [&](const Value* value) { return !isText || isNumberKeptAsText(*value); });
  ImGui::SameLine(0, px(2));
  ImGui::BeginDisabled(!canChange);
  if (button(isText ? "abc" : "123", ButtonStyle::Quiet, valueKindWidth())) {
    ui.edit("Change value", editInEachClip(frames, [&](ClipId clip, const FrameIds& ids) {
              return valueKindEdit(clip, ids, values.name, !isText);
            }));
  }
  addItemLandmark("kind", values.name);
  ImGui::EndDisabled();
  if (isText)
    tooltip(canChange ? "The game gets text. Click to make it a number." : "The game gets text.");
  else
    tooltip("The game gets a number. Click to keep it as text.");
}

void valueRow(Ui& ui, const ValueAcrossFrames& values) {
  const View::ValueFocus& focus = ui.editor.view().valueFocus;
  const ClipId clip = ui.editor.selection().clip;
  const bool focused = focus.name == values.name;
  const float width = std::floor((freeWidth() - valueKindWidth() - controlHeight() - px(6)) / 2);
  const TextOutcome name =
      textField({.id = "value name", .width = width, .takeFocus = focused && focus.onName}, values.name);
  addItemLandmark("valueName", values.name);
  tooltip(values.name);
  if (name.ended) {
    ui.post([ids = values.ids, was = values.name, name](Editor& e) {
      setValueName(e, ids, was, name.text);
      if (name.entered) e.view().valueFocus = {std::string(trimmed(name.text)), false};
    });
  }
  ImGui::SameLine(0, px(4));
  const TextOutcome typed = textField(
      {.id = "value", .hint = values.mixed ? "mixed" : "", .width = width, .takeFocus = focused && !focus.onName},
      values.text());
  addItemLandmark(values.mixed ? "mixedValue" : "value", values.name);
  if (values.found.size() < values.ids.size())
    tooltip("Only some of these frames have it. What you type goes to all of them.");
  else
    tooltip(values.mixed ? "These frames differ. What you type goes to all of them." : "A number or text");
  if (typed.changed && !typed.ended) ui.gesture("Change value", valueEdit(clip, values.ids, values.name, typed.text));
  valueKindButton(ui, values, {{clip, values.ids}});
  ImGui::SameLine(0, 0);
  if (iconButton(icon::close, "Remove the value")) ui.edit("Remove value", valueRemoval(clip, values.ids, values.name));
  addItemLandmark("removeValue", values.name);
}

/// With names in use elsewhere it is a menu of those, as the game looks values up by their exact names.
void addValueControl(Ui& ui, const std::vector<std::string>& present) {
  std::vector<Value> offered = valuesInUse(ui.editor.project());
  std::erase_if(offered, [&](const Value& value) { return std::ranges::count(present, value.name) > 0; });
  if (offered.empty()) {
    ui.commandButton("values.add", std::string(icon::plus) + "  Add a value", ButtonStyle::Plain, freeWidth());
    return;
  }
  if (!beginDropdown("add value", std::string(icon::plus) + "  Add a value", freeWidth())) return;
  if (menuItem("With a new name")) ui.run("values.add");
  ImGui::Separator();
  for (const Value& value : offered) {
    if (menuItem(value.name)) ui.post([value](Editor& e) { addValue(e, value); });
  }
  ImGui::EndPopup();
}

}  // namespace

void inspectValues(Ui& ui) {
  const std::vector<Frame> frames = copyFrames(*ui.editor.motion(), ui.editor.selection().frames());
  const std::vector<std::string> names = valueNames(frames);
  if (!ui.editor.view().valueFocus.name.empty()) ui.post([](Editor& e) { e.view().valueFocus = {}; });
  if (names.empty() && valuesInUse(ui.editor.project()).empty()) return;  // The first is added from a menu.
  section("Values");
  tooltip("Numbers and text that the game reads while the frame shows, such as damage or a sound’s name");
  for (std::size_t i = 0; i < names.size(); ++i) {
    const IdScope scope(i);  // Not by name, or renaming would take the focus from the row's other field.
    valueRow(ui, {frames, names[i]});
  }
  addValueControl(ui, names);
}

void eventValueProperty(Ui& ui, const Mark& event) {
  const Project& project = ui.editor.project();
  const FramesByClip places = framesOfEvent(ui.editor, event);
  std::vector<Frame> frames;
  for (const auto& [clip, ids] : places)
    std::ranges::move(copyFrames(project.motionOf(*project.findClip(clip)), ids), std::back_inserter(frames));
  if (frames.empty()) return;
  const ValueAcrossFrames values(frames, event.name);
  property("Value");
  const TextOutcome typed = textField(
      {.id = "event value", .hint = values.mixed ? "mixed" : "none", .width = freeWidth() - valueKindWidth() - px(2)},
      values.text());
  tooltip("A number or text that the event carries to the game, such as damage or a sound’s name");
  if (typed.changed && !typed.ended) {
    ui.gesture("Change value", editInEachClip(places, [&](ClipId clip, const FrameIds& ids) {
                 return typed.text.empty() ? valueRemoval(clip, ids, event.name)
                                           : valueEdit(clip, ids, event.name, typed.text);
               }));
  }
  if (!values.found.empty()) valueKindButton(ui, values, places);
}

}  // namespace fb
