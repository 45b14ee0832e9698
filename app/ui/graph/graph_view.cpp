#include "ui/graph/graph_view.hpp"

#include <map>

#include "editor/words/machine_words.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace fb {
namespace {

bool isInView(const GraphView& view, RectF rect) { return !isEmpty(intersection(inset(rect, -px(8)), view.area)); }
bool holdsWords(RectF box) { return box.h >= px(14) && box.w >= px(40); }

void drawArrowLine(const GraphView& view, const Arrow& arrow, ImU32 ink, float weight) {
  const PointF toPixelCentre{0.5F, 0.5F};
  RectF bounds;
  for (const PointF at : arrow.path) bounds = united(bounds, around(at, 1));
  if (!isInView(view, view.camera.toView(bounds))) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const PointF at : arrow.path) list.PathLineTo(vec(view.camera.toView(at) + toPixelCentre));
  imgui::strokePath(ink, weight);
  const PointF tip = view.camera.toView(arrow.path.back()) + toPixelCentre;
  const float size = std::min(px(8), view.boxOf(arrow.from).w / 8);
  drawArrowHead(tip, tip - (arrow.path.back() - arrow.path[arrow.path.size() - 2]), size, ink);
}

void drawArrowLabel(const GraphView& view, const Arrow& arrow, ImU32 ink, bool selected) {
  const RectF label = view.camera.toView(arrow.label);
  if (isEmpty(label) || !isInView(view, label)) return;
  addLandmark("arrow", static_cast<int>(arrow.transition) + 1, label);
  fillRect(label, selected ? colour::accentWash : colour::popup, label.h / 2);
  if (ink != colour::faint) strokeRect(label, ink, 1, label.h / 2);
  drawText({label.x + px(5), label.y, label.w - px(10), label.h}, view.graph.label(arrow), colour::text, Align::Centre,
           view.graph.labelFont());
}

/// Ties a label that had to make way to its arrow.
void drawLabelTie(const GraphView& view, const Arrow& arrow, ImU32 ink) {
  if (isEmpty(arrow.label) || contains(arrow.label, arrow.anchor)) return;
  const PointF anchor = view.camera.toView(arrow.anchor);
  const RectF label = inset(view.camera.toView(arrow.label), px(6));
  if (!isInView(view, label)) return;
  const PointF nearest{std::clamp(anchor.x, label.x, label.x + label.w), centre(label).y};
  ImGui::GetWindowDrawList()->AddLine(vec(anchor), vec(nearest), ink);
  ImGui::GetWindowDrawList()->AddCircleFilled(vec(anchor), px(2.5F), ink);
}

void drawArrows(const GraphView& view, GraphHover hover) {
  const TransitionId selected = view.ui.editor.selection().transition();
  const LiveMachine live = view.ui.editor.liveMachine();
  const TransitionId last = live.lastTransition();
  const auto inkOf = [&](const Arrow& arrow) {
    const Transition& transition = view.machine.transitions[arrow.transition];
    if (transition.id == selected || transition.id == hover.transition) return colour::text;
    if (transition.id == last) return colour::accent;
    return hover.state == arrow.from || hover.state == transition.to ? colour::dim : colour::faint;
  };
  const std::vector<Arrow>& arrows = view.graph.shapes().arrows;
  // Arrows share stretches, so the lit ones go on top.
  for (const ImU32 ink : {colour::faint, colour::dim, colour::accent, colour::text}) {
    for (const Arrow& arrow : arrows) {
      if (inkOf(arrow) != ink) continue;
      drawArrowLine(view, arrow, ink, ink == colour::faint ? px(1) : px(2));
      drawLabelTie(view, arrow, ink);
    }
  }
  for (const Arrow& arrow : arrows)
    drawArrowLabel(view, arrow, inkOf(arrow), view.machine.transitions[arrow.transition].id == selected);
}

void drawStateWords(const GraphView& view, const State& state, RectF room, const Transition* stay, bool current) {
  std::string note = state.id == view.machine.start ? "start" : "";
  for (const Wording wording : {Wording::Short, Wording::Shortest}) {
    if (stay != nullptr && (note.empty() || textWidth(note, Host::Font::Small) > room.w))
      note = describeWhen(view.ui.editor.project(), *stay, wording);
  }
  const bool hasNote = !note.empty() && room.h >= px(30);
  if (hasNote && textWidth(note, Host::Font::Small) <= room.w) {
    const float spare = std::max(0.0F, room.h - px(34)) / 2;
    cutTop(room, spare);
    cutBottom(room, spare);
    drawText(cutBottom(room, px(15)), note, colour::dim, Align::Left, Host::Font::Small);
  }
  if (stay != nullptr) cutRight(room, px(12));
  const Host::Font usual = current ? Host::Font::Bold : Host::Font::Body;
  const bool isTight = textWidth(state.name, Host::Font::Bold) > room.w;
  drawText(room, state.name, colour::text, Align::Left, isTight ? Host::Font::Small : usual);
}

void drawStateBox(const GraphView& view, const State& state, const Transition* stay, bool current) {
  const Editor& editor = view.ui.editor;
  RectF box = view.boxOf(state.id);
  const float rounding = holdsWords(box) ? px(6) : 0;
  addLandmark("state", state.name, box);
  fillRect(box, current ? colour::accentWash : colour::control, rounding);
  if (current) strokeRect(box, colour::accent, px(2), rounding);
  if (state.id == editor.selection().state()) strokeRect(inset(box, -px(2)), colour::text, px(1), rounding * 1.3F);
  // The picture gives way to a long name.
  const float besideName = box.w - textWidth(state.name, Host::Font::Small) - px(stay != nullptr ? 20 : 8);
  const float side = std::min(box.h, std::max(besideName, px(22)));
  const RectF thumbnail = inset(cutLeft(box, side), holdsWords(box) ? px(2) : 0);
  fillRect(thumbnail, colour::canvas, rounding * 0.7F);
  view.ui.painter().drawThumbnail(editor.document().baked().find(state.clip), editor.playback().clock(), thumbnail);
  if (holdsWords(box)) drawStateWords(view, state, inset(box, px(2)), stay, current);
}

void drawLock(const GraphView& view, const Transition& stay, GraphHover hover) {
  if (!holdsWords(view.boxOf(stay.to))) return;
  const bool lit = stay.id == hover.transition || stay.id == view.ui.editor.selection().transition();
  addLandmark("arrow", static_cast<int>(&stay - view.machine.transitions.data()) + 1, view.lockOf(stay.to));
  drawText(view.lockOf(stay.to), icon::lock, lit ? colour::accent : colour::dim, Align::Centre, Host::Font::Small);
}

void drawAnyState(const GraphView& view) {
  const RectF box = view.boxOf(StateId::None);
  addLandmark("graph", "any state", box);
  fillRect(box, colour::panel, box.h / 2);
  strokeRect(box, colour::faint, 1, box.h / 2);
  if (holdsWords(box)) drawText(box, "any state", colour::dim, Align::Centre, view.graph.labelFont());
}

}  // namespace

RectF GraphView::portOf(StateId state) const {
  const RectF box = boxOf(state);
  return {box.x + box.w - px(4), centre(box).y - px(9), px(13), px(18)};
}

RectF GraphView::lockOf(StateId state) const {
  const RectF box = boxOf(state);
  return {box.x + box.w - px(17), box.y + px(2), px(13), std::min(box.h - px(4), px(18))};
}

void drawArrowHead(PointF tip, PointF from, float size, ImU32 ink) {
  const PointF span = tip - from;
  const PointF along = span * (size / std::max(1e-3F, std::hypot(span.x, span.y)));
  const PointF across{-along.y / 2, along.x / 2};
  ImGui::GetWindowDrawList()->AddTriangleFilled(vec(tip), vec(tip - along + across), vec(tip - along - across), ink);
}

void drawGraph(const GraphView& view, GraphHover hover) {
  drawArrows(view, hover);
  drawAnyState(view);
  std::map<StateId, const Transition*> stays;
  for (const Transition& transition : view.machine.transitions) {
    if (transition.isStay()) stays.try_emplace(transition.to, &transition);
  }
  const StateId current = view.ui.editor.liveMachine().state();
  for (const State& state : view.machine.states) {
    if (!isInView(view, view.boxOf(state.id))) continue;
    const Transition* stay = stays[state.id];
    drawStateBox(view, state, stay, state.id == current);
    if (stay != nullptr) drawLock(view, *stay, hover);
  }
  if (!hover.state) return;
  const RectF box = view.boxOf(*hover.state);
  const bool onPort = contains(view.portOf(*hover.state), mouse());
  ImGui::GetWindowDrawList()->AddCircleFilled({box.x + box.w, centre(box).y}, px(onPort ? 7 : 5), colour::accent);
}

}  // namespace fb
