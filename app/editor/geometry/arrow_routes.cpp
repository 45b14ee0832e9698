#include "editor/geometry/arrow_routes.hpp"

namespace fb {
namespace {

// These are in units of the window's layout.
constexpr float tailRoom = 8, headRoom = 13;  ///< Between a box and a label.
constexpr float trunkPitch = 7;
constexpr float cornerRadius = 7;

enum class Route : std::uint8_t {
  Elbow,    ///< Up or down out of the box, and then sideways. Arrows from one box share that first stretch.
  Across,   ///< From side to side.
  Upright,  ///< Straight up or down.
  Round,    ///< Out on the right, and in on the right. Arrows to one box share a trunk.
};

/// One end of an arrow at the side of a box.
struct ArrowEnd {
  float port = 0;  ///< The height at which it meets the box.
  float lane = 0;  ///< The height at which it runs beside the box, a label's height from the next.
};

struct Way {
  Arrow arrow;
  StateId to = StateId::None;
  RectF source, target;
  Route route = Route::Round;
  bool rightward = false;  ///< It enters its target from the left.
  ArrowEnd tail, head;
};

float middleX(RectF box) { return box.x + (box.w / 2); }
float middleY(RectF box) { return box.y + (box.h / 2); }
float rightEdge(RectF box) { return box.x + box.w; }
float bottomEdge(RectF box) { return box.y + box.h; }

/// Adds points of a Bézier curve, without its first.
void addCurve(std::vector<PointF>& path, PointF from, PointF pull, PointF nextPull, PointF to, int pieces) {
  for (int piece = 1; piece <= pieces; ++piece) {
    const float along = static_cast<float>(piece) / pieces, rest = 1 - along;
    path.push_back(from * (rest * rest * rest) + pull * (3 * rest * rest * along) +
                   nextPull * (3 * rest * along * along) + to * (along * along * along));
  }
}

std::vector<PointF> withRoundCorners(std::vector<PointF> corners, float radius) {
  corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
  std::vector<PointF> path{corners.front()};
  for (std::size_t i = 1; i + 1 < corners.size(); ++i) {
    const auto toward = [&](PointF other) {
      const PointF span = other - corners[i];
      return corners[i] + span * std::min(0.45F, radius / std::hypot(span.x, span.y));
    };
    const PointF from = toward(corners[i - 1]), to = toward(corners[i + 1]);
    path.push_back(from);
    addCurve(path, from, (from + corners[i]) * 0.5F, (to + corners[i]) * 0.5F, to, 3);
  }
  path.push_back(corners.back());
  return path;
}

class Router {
 public:
  Router(const TakenRoom& taken, const GraphMeasures& measures) : taken_(taken), measures_(measures) {}

  void add(std::size_t transition, StateId from, StateId to, const std::map<StateId, RectF>& boxes) {
    Way way{
        .arrow = {.transition = transition, .from = from}, .to = to, .source = boxes.at(from), .target = boxes.at(to)};
    way.route = routeOf(way);
    way.rightward = way.route != Route::Round && middleX(way.target) > middleX(way.source);
    ways_.push_back(std::move(way));
  }

  std::vector<Arrow> finish() {
    spreadEnds();
    placeTrunks();
    std::vector<Arrow> arrows;
    arrows.reserve(ways_.size());
    for (Way& way : ways_) {
      if (way.route == Route::Round)
        shapeRound(way);
      else if (way.route == Route::Upright)
        shapeUpright(way);
      else
        shapeSideways(way);
      arrows.push_back(std::move(way.arrow));
    }
    return arrows;
  }

 private:
  float units(float count) const { return std::round(count * measures_.unit); }
  float labelWidth(const Way& way) const { return measures_.labelWidths[way.arrow.transition]; }
  float elbowX(const Way& way) const {
    const bool hugsTheLeft = way.arrow.from == StateId::None && way.target.x > way.source.x;
    return std::round(hugsTheLeft ? way.source.x + std::min(units(12), way.source.w / 2) : middleX(way.source));
  }

  Route routeOf(const Way& way) const {
    const RectF from = way.source, to = way.target;
    const float gapAcross = std::max(to.x - rightEdge(from), from.x - rightEdge(to));
    const float x = elbowX(way), y = middleY(to);
    const float run = std::max(to.x - x, x - rightEdge(to)), drop = std::max(y - bottomEdge(from), from.y - y);
    if (run > units(30) && drop > units(6)) {
      const bool isFree = taken_.isFree({x, y > from.y ? bottomEdge(from) : y, 1, drop}) &&
                          taken_.isFree({x < to.x ? x : rightEdge(to), y, run, 1});
      if (isFree) return Route::Elbow;
    }
    if (gapAcross > units(30)) return Route::Across;
    const float gapDown = std::max(to.y - bottomEdge(from), from.y - bottomEdge(to));
    const float left = std::max(from.x, to.x), top = std::min(bottomEdge(from), bottomEdge(to));
    // Boxes that line up exactly are a laid-out column, whose rows have room for their arrows on the right.
    const bool facesIt = from.x != to.x && -gapAcross > units(40) && gapDown > measures_.labelHeight + units(16);
    return facesIt && taken_.isFree({left, top, -gapAcross, gapDown}) ? Route::Upright : Route::Round;
  }

  /// Gives the ends at each side of a box a lane each, in the order of their other ends, so that few cross.
  void spreadEnds() {
    struct Slot {
      float otherY = 0;
      std::vector<ArrowEnd*> ends;
    };
    struct BoxSide {
      RectF box;
      std::vector<Slot> slots;
      std::optional<std::size_t> trunkSlot;
    };
    std::map<std::pair<StateId, bool>, BoxSide> sides;
    const auto sideOf = [&](StateId state, RectF box, bool right) -> BoxSide& {
      return sides.try_emplace({state, right}, BoxSide{box}).first->second;
    };
    for (Way& way : ways_) {
      if (way.route == Route::Upright) continue;
      if (way.route != Route::Elbow) {
        sideOf(way.arrow.from, way.source, way.rightward || way.route == Route::Round)
            .slots.push_back({middleY(way.target), {&way.tail}});
      }
      BoxSide& side = sideOf(way.to, way.target, !way.rightward);
      if (way.route == Route::Round && side.trunkSlot) {
        side.slots[*side.trunkSlot].ends.push_back(&way.head);
        continue;
      }
      if (way.route == Route::Round) side.trunkSlot = side.slots.size();
      side.slots.push_back({middleY(way.source), {&way.head}});
    }
    for (auto& [key, side] : sides) {
      std::ranges::stable_sort(side.slots, {}, &Slot::otherY);
      const auto gaps = static_cast<float>(side.slots.size() - 1);
      const float lanePitch = measures_.labelHeight + units(2);
      const float portPitch = std::min(lanePitch, side.box.h * 0.6F / std::max(gaps, 1.0F));
      for (std::size_t i = 0; i < side.slots.size(); ++i) {
        const float shift = i - (gaps / 2), middle = middleY(side.box);
        for (ArrowEnd* end : side.slots[i].ends)
          *end = {std::round(middle + (shift * portPitch)), std::round(middle + (shift * lanePitch))};
      }
    }
  }

  /// A trunk runs clear of the labels beside it, and short ones lie inside long ones.
  void placeTrunks() {
    float widestLabel = 0;
    for (const Way& way : ways_) {
      if (way.route == Route::Round) widestLabel = std::max(widestLabel, labelWidth(way));
    }
    for (const Way& way : ways_) {
      if (way.route != Route::Round) continue;
      const float x = std::max(rightEdge(way.source), rightEdge(way.target)) + units(tailRoom + 8) + widestLabel;
      Trunk& trunk = trunks_.try_emplace(way.to, Trunk{x, way.head.lane, way.head.lane}).first->second;
      trunk = {std::max(trunk.x, x), std::min(trunk.top, way.tail.lane), std::max(trunk.bottom, way.tail.lane)};
    }
    std::vector<Trunk*> byLength;
    byLength.reserve(trunks_.size());
    for (auto& [state, trunk] : trunks_) byLength.push_back(&trunk);
    std::ranges::stable_sort(byLength, {}, [](const Trunk* trunk) { return trunk->bottom - trunk->top; });
    TakenRoom used;
    for (Trunk* trunk : byLength) {
      const auto strip = [&] { return RectF{trunk->x, trunk->top, units(trunkPitch), trunk->bottom - trunk->top + 1}; };
      constexpr int mostSideBySide = 24;
      for (int tries = 0; tries < mostSideBySide && !used.isFree(strip()); ++tries) trunk->x += units(trunkPitch);
      used.take(strip());
    }
  }

  void putLabel(Way& way, float left, PointF anchor) const {
    way.arrow.anchor = anchor;
    way.arrow.label = {std::round(left), std::round(anchor.y - (measures_.labelHeight / 2)), labelWidth(way),
                       measures_.labelHeight};
  }

  /// The last points of a path, from its lane to the head. `out` is 1 on the right of the box, and -1 on its left.
  void addHead(std::vector<PointF>& corners, const Way& way, float out) const {
    const float edge = out > 0 ? rightEdge(way.target) : way.target.x;
    if (way.head.lane != way.head.port) {
      corners.push_back({edge + (out * units(headRoom + 7)), way.head.lane});
      corners.push_back({edge + (out * units(headRoom - 3)), way.head.port});
    }
    corners.push_back({edge, way.head.port});
  }

  void shapeRound(Way& way) const {
    const float edge = rightEdge(way.source), x = trunks_.at(way.to).x;
    const PointF lane{edge + units(tailRoom), way.tail.lane};
    std::vector<PointF> corners{{edge, way.tail.port}, lane, {x, lane.y}, {x, way.head.lane}};
    addHead(corners, way, 1);
    way.arrow.path = withRoundCorners(std::move(corners), units(cornerRadius));
    putLabel(way, lane.x, lane + PointF{units(tailRoom), 0});
  }

  /// Those that go down keep to the right, and so pass those that come up.
  void shapeUpright(Way& way) const {
    const RectF from = way.source, to = way.target;
    const bool down = to.y > from.y;
    const float middle = (std::max(from.x, to.x) + std::min(rightEdge(from), rightEdge(to))) / 2;
    const float x = std::round(middle + units(down ? 14 : -14));
    way.arrow.path = {{x, down ? bottomEdge(from) : from.y}, {x, down ? to.y : bottomEdge(to)}};
    const PointF halfway = (way.arrow.path[0] + way.arrow.path[1]) * 0.5F;
    putLabel(way, down ? x - units(10) : x + units(10) - labelWidth(way), halfway);
  }

  void shapeSideways(Way& way) const {
    const float out = way.rightward ? -1 : 1;
    const float edge = way.rightward ? way.target.x : rightEdge(way.target);
    const float labelEnd = edge + (out * units(headRoom));
    std::vector<PointF> corners;
    if (way.route == Route::Elbow) {
      const float x = elbowX(way);
      corners = {{x, way.head.lane > way.source.y ? bottomEdge(way.source) : way.source.y}, {x, way.head.lane}};
    } else {
      // It is level by the time it reaches its label, if there is room for that.
      const PointF tail{way.rightward ? rightEdge(way.source) : way.source.x, way.tail.port};
      const float room = std::abs(edge - tail.x) - units(headRoom + 8);
      const float bend = std::clamp(room - labelWidth(way), room * 0.3F, std::max(room * 0.3F, units(60)));
      const PointF level{tail.x - (out * bend), way.head.lane};
      const float halfway = (tail.x + level.x) / 2;
      corners = {tail};
      addCurve(corners, tail, {halfway, tail.y}, {halfway, level.y}, level, tail.y == level.y ? 1 : 6);
    }
    addHead(corners, way, out);
    way.arrow.path = withRoundCorners(std::move(corners), units(cornerRadius));
    putLabel(way, way.rightward ? labelEnd - labelWidth(way) : labelEnd, {labelEnd + (out * units(8)), way.head.lane});
  }

  struct Trunk {
    float x = 0, top = 0, bottom = 0;
  };

  const TakenRoom& taken_;
  const GraphMeasures& measures_;
  std::vector<Way> ways_;
  std::map<StateId, Trunk> trunks_;  ///< By the state that they lead to.
};

}  // namespace

void TakenRoom::take(RectF rect) {
  byTop_.emplace(rect.y, rect);
  tallest_ = std::max(tallest_, rect.h);
}

bool TakenRoom::isFree(RectF rect) const {
  return std::none_of(byTop_.lower_bound(rect.y - tallest_), byTop_.upper_bound(rect.y + rect.h),
                      [&](const auto& entry) { return !isEmpty(intersection(entry.second, rect)); });
}

std::vector<Arrow> routeArrows(const Machine& machine, const std::map<StateId, RectF>& boxes, const TakenRoom& taken,
                               const GraphMeasures& measures) {
  Router router(taken, measures);
  for (std::size_t i = 0; i < machine.transitions.size(); ++i) {
    const Transition& transition = machine.transitions[i];
    if (transition.isStay()) continue;
    if (transition.from.empty()) router.add(i, StateId::None, transition.to, boxes);
    for (const StateId from : transition.from) router.add(i, from, transition.to, boxes);
  }
  return router.finish();
}

}  // namespace fb
