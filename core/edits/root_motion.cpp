#include "edits/root_motion.hpp"

#include <numbers>
#include <set>

#include "edits/directions.hpp"
#include "model/ids.hpp"

namespace fb {
namespace {

/// Adding zero turns -0 into 0, which would otherwise reach the file.
PointF mirroredMove(PointF move, bool flipX, bool flipY) {
  return {(flipX ? -move.x : move.x) + 0.0F, (flipY ? -move.y : move.y) + 0.0F};
}

PointF withFrameFlips(const Frame& frame, PointF move) { return mirroredMove(move, frame.flipX, frame.flipY); }

float toHundredths(double distance) { return static_cast<float>(std::round(distance * 100) / 100) + 0.0F; }
PointF toHundredths(PointF move) { return {toHundredths(move.x), toHundredths(move.y)}; }

bool playsBackward(const Motion& motion) {
  return motion.playOrder == PlayOrder::Reverse || motion.playOrder == PlayOrder::PingPongReverse;
}

/// Left and right are mirror images, so that a hop stays a hop. Any other change of facing is a turn on the ground.
PointF turnedMove(PointF move, Facing from, Facing to) {
  if (to == mirrored(from)) return mirroredMove(move, true, false);
  const double angle = (std::to_underlying(to) - std::to_underlying(from)) * std::numbers::pi / 4;
  return {toHundredths((move.x * std::cos(angle)) - (move.y * std::sin(angle))),
          toHundredths((move.x * std::sin(angle)) + (move.y * std::cos(angle)))};
}

}  // namespace

PointF asShown(const Project& project, const Clip& clip, const Frame& frame, PointF vector) {
  const Motion& motion = project.motionOf(clip);
  return mirroredMove(withFrameFlips(frame, vector), motion.flipX != (clip.mirrorOf != ClipId::None), motion.flipY);
}

PointF travelOf(const Project& project, const Clip& clip, std::span<const Frame> frames) {
  double x = 0, y = 0;
  for (const Frame& frame : frames) {
    const PointF move = asShown(project, clip, frame, frame.move);
    x += move.x;
    y += move.y;
  }
  return {toHundredths(x), toHundredths(y)};
}

bool hasRootMotion(const Motion& motion) {
  return std::ranges::any_of(motion.frames, [](const Frame& frame) { return frame.move != PointF{}; });
}

void changeMoves(Project& project, ClipId clip, const FrameIds& ids, const std::function<PointF(PointF)>& change) {
  Motion* motion = project.editMotion(clip);
  if (!motion) return;
  const Clip& shown = *project.findClip(clip);
  const std::set chosen(ids.begin(), ids.end());
  for (Frame& frame : motion->frames) {
    if (!chosen.contains(frame.id)) continue;
    frame.move = asShown(project, shown, frame, toHundredths(change(asShown(project, shown, frame, frame.move))));
  }
}

void spreadTravel(Project& project, ClipId clip, const FrameIds& ids, PointF total) {
  // Rounding the distance so far, and not each share, keeps the sum exact.
  const auto reached = [&](int count) {
    const double share = count / static_cast<double>(ids.size());
    return PointF{toHundredths(total.x * share), toHundredths(total.y * share)};
  };
  int done = 0;
  changeMoves(project, clip, ids, [&](PointF) {
    ++done;
    return reached(done) - reached(done - 1);
  });
}

void copyMovesToOtherDirections(Project& project, ClipId clip) {
  const Project before = project;
  const Clip* shown = before.findClip(clip);
  if (!shown) return;
  const Motion& source = before.motionOf(*shown);
  for (const Clip* direction : directionsOf(before, *shown)) {
    const Motion& motion = direction->motion;
    if (direction->mirrorOf != ClipId::None || &motion == &source) continue;
    if (motion.frames.size() != source.frames.size()) {
      const PointF total = turnedMove(travelOf(before, *shown, source.frames), shown->facing, direction->facing);
      spreadTravel(project, direction->id, allFrameIds(motion), total);
      continue;
    }
    auto next = source.frames.begin();
    changeMoves(project, direction->id, allFrameIds(motion), [&](PointF) {
      const Frame& frame = *next++;
      return turnedMove(asShown(before, *shown, frame, frame.move), shown->facing, direction->facing);
    });
  }
}

std::vector<TravelStep> travelSteps(const Motion& motion) {
  const FrameRun loop = loopOf(motion);
  const auto frameAt = [&](int i) {
    return loop.contains(i) && playsBackward(motion) ? loop.first + loop.last - i : i;
  };
  std::vector<TravelStep> steps;
  for (int i = 0; i < std::ssize(motion.frames); ++i) {
    steps.push_back({frameAt(i), i > 0 ? frameAt(i - 1) : -1});
    if (i == loop.last && motion.repeat != 1 && !isPingPong(motion))
      steps.push_back({frameAt(loop.first), frameAt(i), true});
  }
  return steps;
}

void handOverMoves(Motion& motion, std::span<const int> places) {
  const auto goes = [&](int index) { return std::ranges::binary_search(places, index); };
  PointF owed;
  int count = 0;
  bool started = false;
  for (const TravelStep& step : travelSteps(motion)) {
    Frame& frame = motion.frames[step.frame];
    if (goes(step.frame) && !step.isAgain) {
      owed = owed + withFrameFlips(frame, frame.move);
      ++count;
      continue;
    }
    const bool takesOver = !goes(step.frame) && (count == 1 || (started && !step.isAgain));
    if (takesOver && owed != PointF{}) frame.move = toHundredths(frame.move + withFrameFlips(frame, owed));
    started = true;
    owed = {};
    count = 0;
  }
}

void retraceMoves(Motion& motion, std::span<const int> places) {
  if (places.size() < 2) return;
  std::vector<PointF> moves;
  for (const int place : places) moves.push_back(withFrameFlips(motion.frames[place], motion.frames[place].move));
  // A frame will be entered from the one that followed it, by that one's step taken backward.
  std::ranges::rotate(moves, playsBackward(motion) ? moves.end() - 1 : moves.begin() + 1);
  for (std::size_t i = 0; i < places.size(); ++i) {
    Frame& frame = motion.frames[places[i]];
    frame.move = withFrameFlips(frame, moves[i] * -1);
  }
}

void followRearrangedMoves(Motion& direction, const Motion& was, const Motion& now) {
  const IdIndex<FrameId> positions(now.frames);
  std::vector<int> removed, touched;
  bool reordered = false, movesChanged = false;
  for (std::size_t i = 0; i < was.frames.size(); ++i) {
    const auto position = positions.find(was.frames[i].id);
    const bool changed = position && now.frames[*position].move != was.frames[i].move;
    if (!position) removed.push_back(static_cast<int>(i));
    if (changed || position != i) touched.push_back(static_cast<int>(i));
    reordered = reordered || position != i;
    movesChanged = movesChanged || changed;
  }
  if (!movesChanged) return;
  if (!removed.empty())
    handOverMoves(direction, removed);
  else if (reordered && was.frames.size() == now.frames.size())
    retraceMoves(direction, touched);
}

}  // namespace fb
