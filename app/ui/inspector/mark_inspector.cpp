#include <fmt/format.h>

#include "editor/actions/frame_actions.hpp"
#include "editor/actions/mark_actions.hpp"
#include "editor/actions/mark_naming.hpp"
#include "editor/actions/preview_actions.hpp"
#include "ui/inspector/gameplay_inspectors.hpp"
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

void angleProperty(Ui& ui, std::span<const FramePoint> points) {
  const bool mixed = std::ranges::adjacent_find(points, std::not_equal_to(), &FramePoint::angle) != points.end();
  property("Angle");
  const auto typed = numberField({.id = "angle", .least = -360, .most = 360, .decimals = 1, .suffix = "degrees"},
                                 mixed ? std::nullopt : std::optional<double>(points.front().angle));
  tooltip("Clockwise, in the unmirrored cell. The knob in the preview turns it too.");
  if (!typed) return;
  ui.gesture("Turn point", activePointEdit(ui.editor, points.front().name, [typed](FramePoint& turned) {
               turned.angle = static_cast<float>(*typed) + 0.0F;
             }));
}

void behindProperty(Ui& ui, std::span<const FramePoint> points) {
  static constexpr std::array sides{"In front", "Behind"};
  const bool mixed = std::ranges::adjacent_find(points, std::not_equal_to(), &FramePoint::behind) != points.end();
  property("Drawn");
  const auto chosen = segments(sides, mixed ? -1 : static_cast<int>(points.front().behind), freeWidth());
  if (!chosen) return;
  ui.edit("Change held clip", activePointEdit(ui.editor, points.front().name,
                                              [chosen](FramePoint& holding) { holding.behind = chosen == 1; }));
}

void pointProperties(Ui& ui, const std::string& name) {
  const std::vector<FramePoint> points = activePoints(ui.editor, name);
  if (!points.empty()) angleProperty(ui, points);
  const auto& attachments = ui.editor.project().attachments;
  const ClipId held = attachments.contains(name) ? attachments.at(name) : ClipId::None;
  property("Holds");
  if (const auto chosen = clipChoice(ui, "attach", held, "Nothing", freeWidth()))
    ui.post([name, chosen](Editor& e) { setHeldClip(e, name, *chosen); });
  tooltip("A clip, such as a sword, that is drawn wherever a frame has this point: here and in the game");
  if (held != ClipId::None && !points.empty()) behindProperty(ui, points);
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
  if (shown.kind == MarkKind::Point) pointProperties(ui, shown.name);
  if (shown.kind == MarkKind::Event) {
    eventValueProperty(ui, shown);
    paragraph("The game hears it as its frame begins. Drag it over several frames, and the game also hears its end.");
    return;
  }
  if (shown.kind == MarkKind::Box) ui.commandButton("marks.fit", "Fit to the ink", ButtonStyle::Plain, freeWidth());
  ui.commandButton("marks.allFrames", "Copy to every frame", ButtonStyle::Plain, freeWidth());
  if (editor.clip()->set != ClipId::None)
    ui.commandButton("marks.allDirections", "Copy to every direction", ButtonStyle::Plain, freeWidth());
}

}  // namespace fb
