#include "ui/graph/fitted_graph.hpp"

#include "editor/words/machine_words.hpp"
#include "edits/graph_layout.hpp"

namespace fb {
namespace {

struct LabelStyle {
  Host::Font font;
  Wording wording;
  float leastScale;  ///< Across. It keeps the boxes in proportion to the words.
};

/// The first that fits is used.
constexpr std::array labelStyles{LabelStyle{Host::Font::Body, Wording::Full, 1.25F},
                                 LabelStyle{Host::Font::Small, Wording::Short, 0.8F},
                                 LabelStyle{Host::Font::Small, Wording::Shortest, 0.75F}};
constexpr float largestGraphScale = 1.6F;
constexpr float leastScaleDown = 0.5F;  ///< A box is then as high as a line of the small font.

/// The size of the boxes' own bounds, in the graph's units.
PointF extentOf(const Machine& machine) {
  Rect extent{machine.anyStateAt.x, machine.anyStateAt.y, 1, 1};
  for (const State& state : machine.states)
    extent = united(extent, Rect{state.at.x, state.at.y, stateBoxSize.w, stateBoxSize.h});
  return toFloat(Size{extent.w, extent.h});
}

}  // namespace

void FittedGraph::fit(const Editor& editor, std::optional<PointF> room) {
  const Project& project = editor.project();
  const Machine& machine = *project.machine;
  const bool isSame = machine_.sharesWith(project.machine) && changeCount_ == editor.document().changeCount() &&
                      measures_.unit == host().scale();
  if (isSame && (!room || room == room_)) return;
  machine_ = project.machine;
  changeCount_ = editor.document().changeCount();
  room_ = room;
  zoom_ = 1;
  if (std::exchange(measures_.unit, host().scale()) != host().scale() || machine.states.empty())
    measures_.scale = {host().scale(), host().scale()};
  if (!room || machine.states.empty()) {
    writeLabels(project);
    fitted_ = shapeGraph(machine, measures_);
    return;
  }
  const float widthOfBoxes = extentOf(machine).x * measures_.unit;
  for (const LabelStyle& style : labelStyles) {
    if (&style != &labelStyles.back() && widthOfBoxes * style.leastScale > room->x) continue;
    font_ = style.font;
    wording_ = style.wording;
    writeLabels(project);
    stretchInto(machine, *room, style.leastScale);
    const bool isLarge = style.font != Host::Font::Small;
    const bool isTooLow = isLarge && (fitted_.bounds.h > room->y || measures_.scale.y < measures_.unit);
    const bool crowdsItself =
        std::ranges::any_of(fitted_.arrows, [](const Arrow& arrow) { return !contains(arrow.label, arrow.anchor); });
    if (fitted_.bounds.w <= room->x && !isTooLow && !crowdsItself) return;
  }
  spreadUntilLabelsShow(machine);
}

void FittedGraph::writeLabels(const Project& project) {
  const bool isSmall = font_ == Host::Font::Small;
  measures_.labelHeight = px(isSmall ? 18 : 24);
  labels_.clear();
  measures_.labelWidths.clear();
  for (const Transition& transition : project.machine->transitions) {
    labels_.push_back(describeWhen(project, transition, wording_));
    const float width = std::min(textWidth(labels_.back(), font_), px(isSmall ? 230 : 340));
    measures_.labelWidths.push_back(std::ceil(width) + px(isSmall ? 12 : 20));
  }
}

/// What sticks out beyond the boxes, such as labels, does not scale. So it is measured at the least scale first.
void FittedGraph::stretchInto(const Machine& machine, PointF room, float leastWidth) {
  const PointF extent = extentOf(machine);
  const PointF least = PointF{leastWidth, leastScaleDown} * measures_.unit;
  measures_.scale = {least.x, std::clamp(room.y / extent.y, least.y, least.x)};
  fitted_ = shapeGraph(machine, measures_);
  const PointF spare = room - PointF{fitted_.bounds.w, fitted_.bounds.h} - PointF{2, 2};
  const float largest = (machine.states.size() < 3 ? leastWidth + 0.25F : largestGraphScale) * measures_.unit;
  const float across = std::clamp(least.x + (spare.x / extent.x), least.x, largest);
  const float down = std::clamp(measures_.scale.y + (spare.y / extent.y), least.y, across);
  // Boxes that are much wider than usual for their height look odd, and gain nothing.
  measures_.scale = {std::min(across, std::max(down, measures_.unit) * 1.15F), down};
  measures_.scale.x = std::max(measures_.scale.x, least.x);
  fitted_ = shapeGraph(machine, measures_);
}

void FittedGraph::spreadUntilLabelsShow(const Machine& machine) {
  constexpr int mostTries = 4;
  constexpr std::size_t mostArrows = 200;  // Beyond that it would be slow, and some would stay hidden anyway.
  for (int tries = 0; tries < mostTries && fitted_.hiddenLabels() > 0 && fitted_.arrows.size() <= mostArrows; ++tries) {
    measures_.scale.y *= 1.3F;
    measures_.scale.x = std::max(measures_.scale.x, measures_.scale.y);
    fitted_ = shapeGraph(machine, measures_);
  }
}

void FittedGraph::zoomTo(const Machine& machine, float zoom) {
  if (std::exchange(zoom_, zoom) == zoom || zoom == 1) return;
  GraphMeasures measures = measures_;
  measures.scale = measures.scale * zoom;
  measures.unit *= std::clamp(zoom, 0.25F, 1.0F);
  // Seen from afar, the graph is only boxes and lines.
  const bool showsLabels = measures.scale.x >= px(1) * 0.5F;
  if (!showsLabels) {
    measures.labelHeight = 0;
    std::ranges::fill(measures.labelWidths, 0.0F);
  }
  zoomed_ = shapeGraph(machine, measures);
}

}  // namespace fb
