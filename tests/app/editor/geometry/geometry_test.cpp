#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "editor/commands/commands.hpp"
#include "editor/geometry/camera.hpp"
#include "editor/geometry/grid_drag.hpp"
#include "editor/geometry/timeline_layout.hpp"

namespace fb {
namespace {

using namespace std::chrono_literals;

Motion motionOfTimes(const std::vector<int>& milliseconds) {
  Motion motion;
  for (const int time : milliseconds) motion.frames.push_back({.duration = std::chrono::milliseconds(time)});
  return motion;
}

TEST(Camera, DoesNotRoundCellsAtAnUnevenZoom) {
  const Camera camera{.zoom = 1.2F};
  const Grid grid{.cell = {16, 16}};
  EXPECT_NEAR(camera.toView(toFloat(grid.rect(19, 0))).x, 364.8, 1e-3);
  EXPECT_EQ(grid.cellAt({320, 16}, floored(camera.toPicture({363, 5}))), (Point{18, 0}));
}

RC_GTEST_PROP(Camera, ZoomKeepsWhatIsUnderThePointer, ()) {
  Camera camera = Camera::fitting({0, 0, *rc::gen::inRange(1, 5000) * 1.0F, 300}, {100, 50, 600, 400});
  const PointF pointer = toFloat(Point{*rc::gen::inRange(100, 700), *rc::gen::inRange(50, 450)});
  const PointF under = camera.toPicture(pointer);
  camera.zoomAt(pointer, *rc::gen::inRange(-30, 30));
  const PointF slip = camera.toView(under) - pointer;
  RC_ASSERT(std::hypot(slip.x, slip.y) < 0.1F);
}

TEST(TimelineLayout, FramesAreAsWideAsTheirTime) {
  const TimelineLayout layout(motionOfTimes({100, 50, 200}), 10, 2);
  EXPECT_EQ(layout.edge(3), 710);
  EXPECT_EQ(layout.frameAt(209), 0);
  EXPECT_EQ(layout.frameAt(210), 1);
  EXPECT_EQ(layout.frameAt(710), std::nullopt);
  EXPECT_EQ(layout.edgeAt(313, 5), 1);
  EXPECT_EQ(layout.edgeAt(12, 5), std::nullopt);
  EXPECT_EQ(layout.gapAt(261), 2);
  EXPECT_EQ(layout.placeAt(330).into, 10ms);
}

TEST(TimelineLayout, TheMiddleOfANarrowFrameIsNotAnEdge) {
  EXPECT_EQ(TimelineLayout(motionOfTimes({100, 9, 100}), 0, 1).edgeAt(104.5F, 6), std::nullopt);
}

RC_GTEST_PROP(GridDrag, AlwaysLeavesACellInTheImage, ()) {
  const Size image{96, 64};
  const auto anywhere = [] { return toFloat(Point{*rc::gen::inRange(-200, 200), *rc::gen::inRange(-200, 200)}); };
  const Grid grid = GridDrag::grab({.cell = {16, 16}, .offset = {2, 2}}, image, anywhere(), 3).moved(anywhere());
  RC_ASSERT(grid.columns(image) * grid.rows(image) >= 1);
}

TEST(TimeUnit, TicksAndFpsAreExact) {
  EXPECT_EQ(fromUnit(5, TimeUnit::Ticks), fromUnit(12, TimeUnit::Fps));
  EXPECT_EQ(fromUnit(60, TimeUnit::Ticks), 1s);
  EXPECT_EQ(timeText(fromUnit(12, TimeUnit::Fps), TimeUnit::Fps), "83.3 ms");
  EXPECT_EQ(snapped(-40ms, TimeUnit::Ticks), fromUnit(1, TimeUnit::Ticks));
}

TEST(Commands, EachHasItsOwnIdAndSomethingToRun) {
  for (const Command& entry : commands()) {
    EXPECT_EQ(&command(entry.id), &entry) << entry.id;
    EXPECT_NE(entry.run, nullptr) << entry.id;
  }
}

}  // namespace
}  // namespace fb
