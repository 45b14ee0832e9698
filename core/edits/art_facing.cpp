#include "edits/art_facing.hpp"

#include <set>

#include "edits/clip_edits.hpp"
#include "edits/directions.hpp"

namespace fb {
namespace {

bool isHeldClip(const Project& project, ClipId clip) {
  return std::ranges::any_of(project.attachments, [&](const auto& held) { return held.second == clip; });
}

/// Returns 1 if the clip is meant to look right, -1 for left, and 0 for up and down.
int intendedSide(const Clip& clip) {
  if (clip.set != ClipId::None) return horizontalSign(clip.facing);
  return sideInName(clip.name) < 0 ? -1 : 1;
}

const Clip* oppositeClip(const Project& project, const Clip& clip) {
  if (clip.set == ClipId::None) return sideInName(clip.name) == 0 ? nullptr : project.findClip(mirroredName(clip.name));
  const auto directions = directionsOf(project, clip);
  const auto found = std::ranges::find(directions, mirrored(clip.facing), &Clip::facing);
  return found == directions.end() ? nullptr : *found;
}

/// If the other side has cells of its own, the artist has drawn both.
bool isDrawnFromBothSides(const Project& project, const Clip& clip) {
  const Clip* opposite = oppositeClip(project, clip);
  if (!opposite || opposite->motion.frames.empty()) return false;
  std::set<CellRef> own;
  for (const Frame& frame : clip.motion.frames) own.insert(frame.cell);
  return std::ranges::none_of(opposite->motion.frames, [&](const Frame& frame) { return own.contains(frame.cell); });
}

bool needsTurning(const Project& project, const Clip& clip) {
  return clip.mirrorOf == ClipId::None && intendedSide(clip) > 0 && !isHeldClip(project, clip.id) &&
         !isDrawnFromBothSides(project, clip);
}

/// A state that mirrors must play a clip that looks right, so one that plays `run_left` gets `run_right`.
void playRightwardClips(Project& project) {
  if (!project.machineFrom.empty()) return;
  for (std::size_t i = 0; i < project.machine->states.size(); ++i) {
    const State& state = project.machine->states[i];
    const Clip* clip = state.mirror ? project.findClip(state.clip) : nullptr;
    if (!clip || clip->set != ClipId::None || clip->mirrorOf != ClipId::None) continue;
    if (clip->motion.flipX || intendedSide(*clip) > 0) continue;
    const Clip* opposite = oppositeClip(project, *clip);
    const ClipId rightward =
        opposite && opposite->set == ClipId::None ? opposite->id : addMirroredCopy(project, clip->id);
    project.machine.edit().states[i].clip = rightward;
  }
}

/// Whether a clip that `before` lacks must be turned. A duplicate stays as its original is.
bool newClipNeedsTurning(const Project& edited, const Project& before, const Clip& clip) {
  const auto isOriginal = [&](const Shared<Clip>& old) {
    return old->motion == clip.motion && clip.name.starts_with(listedName(*old));
  };
  return !clip.motion.flipX && needsTurning(edited, clip) &&
         (clip.motion.frames.empty() || std::ranges::none_of(before.clips, isOriginal));
}

/// A clip that the artist has mirrored otherwise stays so.
bool oldClipNeedsTurning(const Project& edited, const Project& before, const Clip& now, const Clip& was) {
  return now.mirrorOf == was.mirrorOf && now.motion.flipX == needsTurning(before, was) &&
         now.motion.flipX != needsTurning(edited, now);
}

void turnClip(Shared<Clip>& clip) {
  Motion& motion = clip.edit().motion;
  motion.flipX = !motion.flipX;
}

}  // namespace

void setFacesLeft(Project& project, bool facesLeft) {
  if (std::exchange(project.facesLeft, facesLeft) == facesLeft) return;
  for (Shared<Clip>& clip : project.clips) {
    if (needsTurning(project, *clip)) turnClip(clip);
  }
  if (facesLeft) playRightwardClips(project);
}

void keepArtFacing(Project& edited, const Project& before) {
  if (!edited.facesLeft || !before.facesLeft) return;
  const IdIndex<ClipId> oldClips(before.clips);
  const auto hasNewRole = [&](const Shared<Clip>& clip) {
    const auto old = oldClips.find(clip->id);
    return !old || before.clips[*old]->name != clip->name || before.clips[*old]->set != clip->set;
  };
  if (edited.attachments != before.attachments || std::ranges::any_of(edited.clips, hasNewRole)) {
    for (Shared<Clip>& clip : edited.clips) {
      const auto old = oldClips.find(clip->id);
      if (old ? oldClipNeedsTurning(edited, before, *clip, *before.clips[*old])
              : newClipNeedsTurning(edited, before, *clip))
        turnClip(clip);
    }
  }
  playRightwardClips(edited);
}

bool looksLeftInCell(const Project& project, const Clip& original, const Frame& frame) {
  const bool showsLeft = intendedSide(original) < 0 || (project.facesLeft && isHeldClip(project, original.id));
  return showsLeft != (original.motion.flipX != frame.flipX);
}

bool isDrawnAsArtFaces(const Project& project, const Clip& clip) {
  if (clip.mirrorOf != ClipId::None) return false;
  if (isHeldClip(project, clip.id) || needsTurning(project, clip)) return true;
  return intendedSide(clip) < 0 && !isDrawnFromBothSides(project, clip) && clip.motion.flipX != project.facesLeft;
}

bool isMeantToLookLeft(const Project& project, const Clip& clip) {
  return intendedSide(clip) < 0 && !isHeldClip(project, clip.id);
}

}  // namespace fb
