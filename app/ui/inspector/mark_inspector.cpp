#include <fmt/format.h>

#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/mark_naming.hpp"
#include "ui/inspector/inspectors.hpp"
#include "ui/panel/clip_controls.hpp"
#include "ui/panel/mark_drawing.hpp"
#include "ui/widgets/fields.hpp"
#include "ui/widgets/icons.hpp"

namespace fb {
namespace {

void placeProperties(Ui& ui, const Mark& shown, RectF place) {
  const auto become = [&](RectF typed) {
    ui.gesture("Change " + shown.name, activeMarkEdit(ui.editor, shown, [typed](RectF) { return typed; }));
  };
  if (const auto at = pairProperty("Place", "X", "Y", topLeft(place), -65536, 2))
    become({at->x, at->y, place.w, place.h});
  if (shown.kind != MarkKind::Box) return;
  if (const auto size = pairProperty("Size", "W", "H", {place.w, place.h}, 1, 2))
    become({place.x, place.y, size->x, size->y});
}

void attachmentProperty(Ui& ui, const std::string& point) {
  const auto& attachments = ui.editor.project().attachments;
  property("Attach");
  const auto chosen = clipChoice(ui, "attach", attachments.contains(point) ? attachments.at(point) : ClipId::None,
                                 "Nothing", freeWidth());
  tooltip("A clip that follows this point in the preview and the playground, such as a sword");
  if (!chosen) return;
  ui.edit("Attach clip", [point, chosen](Project& project) {
    if (chosen == ClipId::None)
      project.attachments.erase(point);
    else
      project.attachments[point] = *chosen;
  });
}

}  // namespace

void inspectMark(Ui& ui, const Mark& shown) {
  const Editor& editor = ui.editor;
  const IdScope scope(std::hash<std::string>()(shown.name));
  constexpr std::array nouns{"Box", "Point", "Event"};
  label(markIcon(shown.kind), markColour(shown));
  ImGui::SameLine();
  const bool here = hasMark(shownFrame(editor), shown);
  label(fmt::format("{}, {} frame {}", nouns[std::to_underlying(shown.kind)], here ? "on" : "not on",
                    editor.playback().frame() + 1),
        colour::text, Host::Font::Bold);
  alignRight(controlHeight());
  ui.commandIcon("marks.delete", icon::trash);

  property("Name");
  const TextOutcome name = textField({.id = "mark name", .takeFocus = editor.view().namingMark}, shown.name);
  if (editor.view().namingMark) ui.post([](Editor& e) { e.view().namingMark = false; });
  if (name.ended) ui.post(markNaming(editor, shown, name.text));

  if (const auto place = markPlace(shownFrame(editor), shown)) placeProperties(ui, shown, *place);
  if (shown.kind == MarkKind::Point) attachmentProperty(ui, shown.name);
  if (shown.kind == MarkKind::Event) {
    paragraph("The game hears it as its frame begins. Drag it over several frames, and the game also hears its end.");
    return;
  }
  if (shown.kind == MarkKind::Box) ui.commandButton("marks.fit", "Fit to the ink", ButtonStyle::Plain, freeWidth());
  ui.commandButton("marks.allFrames", "Copy to every frame", ButtonStyle::Plain, freeWidth());
  if (editor.clip()->set != ClipId::None)
    ui.commandButton("marks.allDirections", "Copy to every direction", ButtonStyle::Plain, freeWidth());
}

}  // namespace fb
