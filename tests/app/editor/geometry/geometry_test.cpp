#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "editor/commands/commands.hpp"
#include "editor/geometry/camera.hpp"
#include "editor/geometry/common_pivot.hpp"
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

RC_GTEST_PROP(Camera, FitsArtAtTheLargestCrispZoomOnWholePixels, ()) {
  const RectF picture = toFloat(Rect{-7, 3, *rc::gen::inRange(1, 5000), *rc::gen::inRange(1, 900)});
  const RectF view = toFloat(Rect{100, 50, *rc::gen::inRange(40, 900), *rc::gen::inRange(40, 900)});
  const Camera camera = Camera::fitting(picture, view, 1000);
  const float ratio = std::max(camera.zoom, 1 / camera.zoom), whole = std::round(ratio);
  const auto overflowAt = [&](float zoom) { return std::max(picture.w * zoom - view.w, picture.h * zoom - view.h); };
  RC_ASSERT(std::abs(ratio - whole) < 1e-3F);
  RC_ASSERT(overflowAt(camera.zoom) < 0.1F);
  RC_ASSERT(overflowAt(camera.zoom >= 1 ? whole + 1 : 1 / (whole - 1)) > 0);
  RC_ASSERT(camera.origin == toFloat(rounded(camera.origin)));
}

TEST(CommonPivot, IsMeasuredFromWhereCellsOfDifferentSizesAgree) {
  const auto common = [](PivotInCell first, PivotInCell second) {
    const PivotPlace place = commonPivot(std::array{first, second});
    return std::tuple(place.from, place.x, place.y);
  };
  using Place = decltype(common({}, {}));
  EXPECT_EQ(common({{4, 9}, {10, 9}}, {{5, 9}, {10, 9}}), Place({}, std::nullopt, 9));
  EXPECT_EQ(common({{5, 7}, {10, 9}}, {{7.5F, 18}, {15, 20}}), Place(bottomCentre, 0, -2));
  EXPECT_EQ(common({{5, 4}, {10, 8}}, {{7.5F, 10}, {15, 20}}), Place({0.5F, 0.5F}, 0, 0));
  EXPECT_EQ(common({{3, 9}, {10, 9}}, {{9, 20}, {15, 20}}), Place(bottomCentre, std::nullopt, 0));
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
