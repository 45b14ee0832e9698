#include "ui/graph/graph_view.hpp"

#include <fmt/format.h>

#include "editor/actions/machine_actions.hpp"
#include "editor/words/machine_words.hpp"
#include "edits/machine_edits.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

/// Text shrinks with the graph, down to where it could no longer be read.
float graphTextScale(const GraphView& view) { return std::min(1.0F, view.camera().zoom / host().scale()); }
bool isReadable(const GraphView& view) { return graphTextScale(view) >= 0.55F; }

void drawGraphText(const GraphView& view, RectF box, std::string_view text, ImU32 ink, Align align, Host::Font font) {
  if (!isReadable(view)) return;
  // Shrunk glyphs lose their thin strokes, so a smaller font stands in.
  const auto sizeOf = [](Host::Font face) { return imgui::sizeOf(host().font(face)); };
  const float wanted = sizeOf(font) * graphTextScale(view) * 1.04F;
  for (const Host::Font smaller : {Host::Font::Small, Host::Font::Smaller, Host::Font::Smallest}) {
    if (sizeOf(font) > wanted) font = smaller;
  }
  drawText(box, text, ink, align, font, std::min(1.0F, wanted / sizeOf(font)));
}

bool isInView(const GraphView& view, RectF rect) { return !isEmpty(intersection(inset(rect, -px(20)), view.area)); }

void drawArrowLine(const GraphView& view, const Arrow& arrow, ImU32 ink, float weight) {
  std::array<PointF, 4> curve{};
  std::ranges::transform(arrow.curve, curve.begin(), [&](PointF at) { return view.camera().toView(at); });
  if (!isInView(view, united(inset(between(curve[0], curve[2]), -1), inset(between(curve[1], curve[3]), -1)))) return;
  const int pieces = isReadable(view) ? 0 : 6;  // 0 lets ImGui choose. A zoomed-out graph needs few.
  ImGui::GetWindowDrawList()->AddBezierCubic(vec(curve[0]), vec(curve[1]), vec(curve[2]), vec(curve[3]), ink, weight,
                                             pieces);
  if (view.camera().zoom > 0.3F * host().scale())
    drawArrowHead(curve[3], view.camera().toView(arrow.at(0.98F)), 8 * std::min(view.camera().zoom, px(1)), ink);
}

void drawArrowLabel(const GraphView& view, const Arrow& arrow, ImU32 ink, bool selected) {
  if (!isReadable(view) || !isInView(view, around(view.camera().toView(arrow.label), px(200)))) return;
  RectF label = view.labelOf(arrow);
  addLandmark("arrow", arrow.order, label);
  fillRect(label, selected ? colour::accentWash : colour::popup, label.h / 2);
  if (ink != colour::faint) strokeRect(label, ink, 1, label.h / 2);
  const RectF number = cutLeft(label, label.h + 2);
  drawGraphText(view, number, std::to_string(arrow.order), colour::dim, Align::Centre, Host::Font::Small);
  drawGraphText(view, label, describeWhen(view.ui.editor.project(), view.machine.transitions[arrow.order - 1]),
                colour::text, Align::Left, Host::Font::Small);
}

void drawPort(const GraphView& view, StateId state) {
  const RectF port = view.portOf(state);
  const bool onIt = contains(port, mouse());
  ImGui::GetWindowDrawList()->AddCircleFilled(vec(centre(port)), px(onIt ? 7 : 5), colour::accent);
}

void drawStateBox(const GraphView& view, const State& state, RectF box, bool current) {
  const Editor& editor = view.ui.editor;
  const float zoom = view.camera().zoom;
  const float rounding = isReadable(view) ? zoom : 0;
  addLandmark("state", state.name, box);
  fillRect(box, current ? colour::accentWash : colour::control, 7 * rounding);
  if (current) strokeRect(box, colour::accent, px(2), 7 * zoom);
  if (state.id == editor.selection().state()) strokeRect(inset(box, -px(3)), colour::text, px(1), 9 * zoom);
  const RectF thumbnail = inset(cutLeft(box, box.h), 3 * zoom);
  fillRect(thumbnail, colour::canvas, 5 * rounding);
  view.ui.painter().drawThumbnail(editor.document().baked().find(state.clip), editor.playback().clock(), thumbnail);
  if (!isReadable(view)) return;
  box = inset(box, 3 * zoom);
  const bool starts = state.id == view.machine.start;
  const bool hasSecondLine = starts || hasStay(view.machine, state.id);
  drawGraphText(view, hasSecondLine ? cutTop(box, 20 * zoom) : box, state.name, colour::text, Align::Left,
                current ? Host::Font::Bold : Host::Font::Body);
  if (starts && !hasStay(view.machine, state.id))
    drawGraphText(view, box, "start", colour::dim, Align::Left, Host::Font::Small);
}

void drawStayLabels(const GraphView& view, TransitionId hovered) {
  for (int order = 0; order < std::ssize(view.machine.transitions); ++order) {
    const Transition& stay = view.machine.transitions[order];
    if (!stay.isStay()) continue;
    const bool lit = stay.id == hovered || stay.id == view.ui.editor.selection().transition();
    addLandmark("arrow", order + 1, view.stayLabelOf(stay.to));
    drawGraphText(view, view.stayLabelOf(stay.to), fmt::format("#{} stays {}", order + 1, icon::lock),
                  lit ? colour::accent : colour::dim, Align::Left, Host::Font::Small);
  }
}

}  // namespace

RectF GraphView::portOf(StateId state) const {
  const RectF box = boxOf(state);
  return around({box.x + box.w, centre(box).y}, px(9));
}

RectF GraphView::labelOf(const Arrow& arrow) const {
  const float scale = graphTextScale(*this);
  const std::string words = describeWhen(ui.editor.project(), machine.transitions[arrow.order - 1]);
  const PointF size = PointF{std::min(textWidth(words, Host::Font::Small), px(220)) + px(28), px(18)} * scale;
  const PointF at = camera().toView(arrow.label);
  return {arrow.labelGoesRight ? at.x : at.x - size.x, at.y - (size.y / 2), size.x, size.y};
}

RectF GraphView::stayLabelOf(StateId state) const {
  const RectF box = stateBox(machine, state);
  return camera().toView(RectF{box.x + box.h + 3, box.y + 23, 66, 16});
}

void drawArrowHead(PointF tip, PointF from, float size, ImU32 ink) {
  const PointF span = tip - from;
  const PointF along = span * (size / std::max(1e-3F, std::hypot(span.x, span.y)));
  const PointF across{-along.y / 2, along.x / 2};
  ImGui::GetWindowDrawList()->AddTriangleFilled(vec(tip), vec(tip - along + across), vec(tip - along - across), ink);
}

void drawGraph(const GraphView& view, std::optional<StateId> hoveredState, TransitionId hoveredTransition) {
  const LiveMachine live = view.ui.editor.liveMachine();
  const TransitionId selected = view.ui.editor.selection().transition();
  const TransitionId last = live.lastTransition();
  const StateId current = live.state();
  const auto inkOf = [&](const Arrow& arrow) {
    if (arrow.transition == selected || arrow.transition == hoveredTransition) return colour::text;
    return arrow.transition == last ? colour::accent : colour::faint;
  };
  for (const Arrow& arrow : view.arrows)
    drawArrowLine(view, arrow, inkOf(arrow), inkOf(arrow) == colour::faint ? px(1) * 1.25F : px(2));
  for (const Arrow& arrow : view.arrows) drawArrowLabel(view, arrow, inkOf(arrow), arrow.transition == selected);

  const RectF any = view.boxOf(StateId::None);
  addLandmark("graph", "any state", any);
  fillRect(any, colour::panel, any.h / 2);
  strokeRect(any, colour::faint, 1, any.h / 2);
  drawGraphText(view, any, "any state", colour::dim, Align::Centre, Host::Font::Small);
  for (const State& state : view.machine.states) {
    const RectF box = view.camera().toView(stateBox(state));
    if (isInView(view, box)) drawStateBox(view, state, box, state.id == current);
  }
  drawStayLabels(view, hoveredTransition);
  if (hoveredState) drawPort(view, *hoveredState);
}

}  // namespace fb
