#include "proposals/likely_marks.hpp"

#include <map>
#include <optional>

#include "base/rects.hpp"
#include "edits/art_facing.hpp"
#include "edits/clip_roles.hpp"
#include "edits/directions.hpp"
#include "model/ids.hpp"
#include "proposals/body.hpp"
#include "proposals/footsteps.hpp"
#include "proposals/hit_boxes.hpp"
#include "proposals/hurt_boxes.hpp"
#include "proposals/likely_pivot.hpp"

namespace fb {
namespace {

constexpr const char* hurtBoxName = "hurt";

bool isSeenFromSide(const Clip& clip) { return clip.set == ClipId::None || horizontalSign(clip.facing) != 0; }

bool isHeldOrScenery(const Project& project, ClipId clip) {
  return clip == project.scene.dummy ||
         std::ranges::any_of(project.attachments, [&](const auto& held) { return held.second == clip; });
}

/// Finds marks in one clip, and puts them in its frames' cells.
class ClipMarker {
 public:
  ClipMarker(const Project& project, const SheetPixels& pixels, const Clip& clip, const Clip* resting)
      : project_(project), clip_(clip) {
    const std::vector<FramePicture> own = picturesOf(project, pixels, clip.motion);
    // Nearly every clip begins from rest.
    const std::vector<FramePicture> atRest =
        resting ? picturesOf(project, pixels, resting->motion) : std::vector{own.front()};
    scale_ = SilhouetteScale(united(extentOf(own), extentOf(atRest)));
    frames_ = scale_.trace(own);
    resting_ = scale_.trace(atRest);
  }

  /// A clip whose name says nothing may be a bullet or a puff of dust.
  bool showsTheCharacter() const {
    constexpr double leastOverlap = 0.3;
    const Rect own = usualBodyOf(frames_), atRest = usualBodyOf(resting_), both = intersection(own, atRest);
    return roleInName(clip_.name) != ClipRole::Other ||
           areaOf(both) > leastOverlap * std::max(areaOf(own), areaOf(atRest));
  }

  std::vector<Rect> hurtBoxes() const {
    return showsTheCharacter() ? findHurtBoxes(frames_, resting_) : std::vector<Rect>{};
  }
  std::vector<Rect> hitBoxes() const { return findHitBoxes(frames_, resting_, facing()); }
  std::vector<int> footsteps() const { return findFootsteps(frames_, facing().x < 0); }

  RectF inCell(Rect dots, const Frame& frame) const {
    const RectF box = toFloat(scale_.toPixels(dots));
    const PointF pivot = pivotOf(project_, clip_.motion, frame);
    // The picture's place was rounded down, where the pivot is between pixels.
    return {frame.flipX ? std::floor(pivot.x - box.x - box.w) : std::ceil(pivot.x + box.x),
            frame.flipY ? std::floor(pivot.y - box.y - box.h) : std::ceil(pivot.y + box.y), box.w, box.h};
  }

 private:
  Point facing() const {
    if (!isSeenFromSide(clip_)) return {0, clip_.facing == Facing::Up ? -1 : 1};
    return {looksLeftInCell(project_, clip_, {}) ? -1 : 1, 0};
  }

  const Project& project_;
  const Clip& clip_;
  SilhouetteScale scale_{{}};
  Silhouettes frames_, resting_;
};

/// The clips that show the character at rest, or failing that on the move, by the way that they look in their cells.
class RestingClips {
 public:
  explicit RestingClips(const Project& project) : project_(project) {
    for (const ClipRole role : {ClipRole::Idle, ClipRole::Run}) {
      for (const Shared<Clip>& clip : project.clips) {
        if (clip->motion.frames.empty() || roleInName(clip->name) != role) continue;
        byView_.try_emplace(viewOf(*clip), &*clip);
        if (first_ == nullptr) first_ = &*clip;
      }
    }
  }

  const Clip* first() const { return first_; }
  const Clip* seenLike(const Clip& clip) const {
    const auto found = byView_.find(viewOf(clip));
    return found == byView_.end() ? nullptr : found->second;
  }

 private:
  using View = std::pair<Facing, bool>;
  View viewOf(const Clip& clip) const {
    return {clip.set == ClipId::None ? Facing::Right : clip.facing, looksLeftInCell(project_, clip, {})};
  }

  const Project& project_;
  std::map<View, const Clip*> byView_;
  const Clip* first_ = nullptr;
};

/// The directions of a set share their events, and a side shows best when they come. It may have none.
const Clip* sideThatTimes(const Project& project, const Clip& clip) {
  for (const Clip* direction : directionsOf(project, clip)) {
    if (isSeenFromSide(*direction) && direction->motion.frames.size() == clip.motion.frames.size()) return direction;
  }
  return nullptr;
}

/// Moves hit boxes to the frames in which the side has them. A frame that had none gets the nearest.
std::vector<Rect> timedLike(const std::vector<Rect>& side, const std::vector<Rect>& own) {
  if (side.size() != own.size() || std::ranges::all_of(side, [](Rect box) { return isEmpty(box); })) return own;
  std::vector<Rect> timed(own.size());
  for (std::size_t i = 0; i < own.size(); ++i) {
    for (std::size_t away = 0; away < own.size() && !isEmpty(side[i]) && isEmpty(timed[i]); ++away) {
      if (away <= i) timed[i] = own[i - away];
      if (isEmpty(timed[i]) && i + away < own.size()) timed[i] = own[i + away];
    }
  }
  return timed;
}

/// A strike is the first frame of each run of hit boxes.
std::vector<int> strikesOf(const std::vector<Rect>& hitBoxes) {
  std::vector<int> strikes;
  for (int i = 0; i < std::ssize(hitBoxes); ++i) {
    if (!isEmpty(hitBoxes[i]) && (i == 0 || isEmpty(hitBoxes[i - 1]))) strikes.push_back(i);
  }
  return strikes;
}

/// `side` looks at the direction that says when things happen, if that is another clip.
void addBoxesAndEvents(std::vector<LikelyMark>& marks, const Clip& clip, MarkPurpose purpose, const ClipMarker& marker,
                       const std::optional<ClipMarker>& side) {
  const MarkNeed need{clip.id, purpose};
  const std::vector<Frame>& frames = clip.motion.frames;
  const auto addBoxes = [&](const char* name, const std::vector<Rect>& boxes) {
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      if (!isEmpty(boxes[i]))
        marks.push_back({need, frames[i].id, {MarkKind::Box, name}, marker.inCell(boxes[i], frames[i])});
    }
  };
  const auto addEvents = [&](const char* name, const std::vector<int>& indices) {
    for (const int i : indices) marks.push_back({need, frames[i].id, {MarkKind::Event, name}});
  };
  if (purpose == MarkPurpose::Hurt) return addBoxes(hurtBoxName, marker.hurtBoxes());
  if (purpose == MarkPurpose::Footsteps) return addEvents("step", (side ? *side : marker).footsteps());
  const std::vector<Rect> own = marker.hitBoxes(), timing = side ? side->hitBoxes() : own;
  addBoxes("hit", timedLike(timing, own));
  addEvents("strike", strikesOf(timing));
}

void addPivotMarks(std::vector<LikelyMark>& marks, const Project& project, const Clip& clip, const PivotPlace& pivot) {
  for (const Frame& frame : clip.motion.frames) {
    const PointF at = pivot.in(cellSize(project, frame.cell));
    marks.push_back({{clip.id, MarkPurpose::Pivot}, frame.id, {MarkKind::Point, "pivot"}, {at.x, at.y, 0, 0}});
  }
}

}  // namespace

bool hasMarksFor(const Project& project, const Clip& clip, MarkPurpose purpose) {
  if (purpose == MarkPurpose::Pivot) return hasChosenPivot(project, clip);
  return std::ranges::any_of(clip.motion.frames, [&](const Frame& frame) {
    if (purpose == MarkPurpose::Footsteps) return !frame.events.empty();
    return std::ranges::any_of(frame.boxes, [&](const flipbook::Box& box) {
      return (box.name.starts_with(hurtBoxName) || box.name == "body") == (purpose == MarkPurpose::Hurt);
    });
  });
}

std::set<MarkNeed> unmetMarkNeeds(const Project& project) {
  std::set<MarkNeed> needs;
  bool isCharacter = false;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->motion.frames.empty() || isHeldOrScenery(project, clip->id)) continue;
    const ClipRole role = roleInName(clip->name);
    isCharacter = isCharacter || role == ClipRole::Run || role == ClipRole::Attack;
    const auto need = [&](MarkPurpose purpose) {
      if (!hasMarksFor(project, *clip, purpose)) needs.insert({clip->id, purpose});
    };
    need(MarkPurpose::Pivot);
    if (role != ClipRole::Die) need(MarkPurpose::Hurt);
    if (role == ClipRole::Attack) need(MarkPurpose::Hit);
    if (role == ClipRole::Run) need(MarkPurpose::Footsteps);
  }
  return isCharacter ? needs : std::set<MarkNeed>{};
}

std::vector<LikelyMark> findLikelyMarks(const Project& project, const SheetPixels& pixels,
                                        const std::set<MarkNeed>& needs) {
  const RestingClips resting(project);
  const auto markerOf = [&](const Clip& clip) { return ClipMarker(project, pixels, clip, resting.seenLike(clip)); };
  // One pivot serves all the clips, so that they stay in line with each other.
  const auto pivot = resting.first() ? findLikelyPivot(project, pixels, *resting.first()) : std::nullopt;
  std::vector<LikelyMark> marks;
  for (const Shared<Clip>& clip : project.clips) {
    const auto isNeeded = [&](MarkPurpose purpose) { return needs.contains({clip->id, purpose}); };
    if (clip->motion.frames.empty() || std::ranges::none_of(markPurposes, isNeeded)) continue;
    const ClipMarker marker = markerOf(*clip);
    const bool hasEvents = isNeeded(MarkPurpose::Hit) || isNeeded(MarkPurpose::Footsteps);
    const Clip* timer = hasEvents ? sideThatTimes(project, *clip) : nullptr;
    const auto side = timer != nullptr && timer != &*clip ? std::optional(markerOf(*timer)) : std::nullopt;
    for (const MarkPurpose purpose : {MarkPurpose::Hurt, MarkPurpose::Hit, MarkPurpose::Footsteps}) {
      if (isNeeded(purpose)) addBoxesAndEvents(marks, *clip, purpose, marker, side);
    }
    if (isNeeded(MarkPurpose::Pivot) && pivot && marker.showsTheCharacter())
      addPivotMarks(marks, project, *clip, *pivot);
  }
  return marks;
}

void addLikelyMarks(Project& project, std::span<const LikelyMark> marks) {
  Motion* motion = nullptr;
  ClipId clip = ClipId::None;
  for (const LikelyMark& likely : marks) {
    if (std::exchange(clip, likely.need.first) != likely.need.first) motion = project.editMotion(clip);
    if (!motion) continue;
    const auto frame = findById(motion->frames, likely.frame);
    if (frame == motion->frames.end()) continue;
    if (likely.need.second == MarkPurpose::Pivot)
      setSheetPivot(project, frame->cell.sheet,
                    fromBottomCentre({likely.place.x, likely.place.y}, cellSize(project, frame->cell)));
    else
      putMark(*frame, likely.mark, likely.place);
  }
}

}  // namespace fb
