#include "editor/geometry/graph_geometry.hpp"

#include <gtest/gtest.h>

#include <random>

#include "edits/graph_layout.hpp"

namespace fb {
namespace {

/// Up to 15 states anywhere, with arrows between any of them.
Machine tangledMachine(std::mt19937& random) {
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  Machine machine{.start = StateId{1}};
  const int states = 2 + below(14);
  for (int i = 1; i <= states; ++i) machine.states.push_back({.id = StateId{i}, .at = {below(900), below(700)}});
  for (int i = 1; i <= 2 * states; ++i) {
    machine.transitions.push_back({.id = TransitionId{i}, .to = StateId{1 + below(states)}, .atEnd = true});
    if (below(3) > 0) machine.transitions.back().from = {StateId{1 + below(states)}};
  }
  return machine;
}

GraphShapes shapedAt(const Machine& machine, PointF scale) {
  return shapeGraph(machine, {.scale = scale, .labelWidths = std::vector<float>(machine.transitions.size(), 110)});
}

TEST(GraphGeometry, NoLabelCoversAnythingAndEachArrowJoinsItsBoxes) {
  std::mt19937 random(1);
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    const Machine machine = tangledMachine(random);
    const GraphShapes shapes = shapedAt(machine, {0.8F, 0.6F});
    std::vector<RectF> taken;
    taken.reserve(shapes.boxes.size());
    for (const auto& [state, box] : shapes.boxes) taken.push_back(box);
    const auto touches = [&](StateId state, PointF at) {
      const RectF box = shapes.boxes.at(state);
      return contains(RectF{box.x, box.y, box.w + 1, box.h + 1}, at);
    };
    for (const Arrow& arrow : shapes.arrows) {
      EXPECT_TRUE(touches(arrow.from, arrow.path.front()));
      EXPECT_TRUE(touches(machine.transitions[arrow.transition].to, arrow.path.back()));
      for (const RectF other : taken) EXPECT_TRUE(isEmpty(intersection(other, arrow.label)));
      taken.push_back(arrow.label);
    }
  }
}

TEST(GraphGeometry, OnceLaidOutEachLabelIsOnItsArrowEvenWhenSqueezed) {
  std::mt19937 random(2);
  for (int round = 0; round < 60 && !HasFailure(); ++round) {
    Machine machine = tangledMachine(random);
    layOutGraph(machine);
    for (const PointF scale : {PointF{0.75F, 0.5F}, PointF{1, 1}}) {
      for (const Arrow& arrow : shapedAt(machine, scale).arrows)
        EXPECT_TRUE(contains(arrow.label, arrow.anchor)) << "round " << round << ", arrow " << arrow.transition;
    }
  }
}

}  // namespace
}  // namespace fb
