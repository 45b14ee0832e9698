#include "model/window_frames.hpp"

namespace fb {
namespace {

/// The clip that holds the frames which the state plays. Null if its clip is missing.
const Clip* clipWithFramesOf(const Project& project, const State& state) {
  const Clip* clip = project.findClip(state.clip);
  return clip != nullptr && clip->mirrorOf != ClipId::None ? project.findClip(clip->mirrorOf) : clip;
}

std::optional<int> indexOfWindowFrame(const FrameWindow& window, const Clip* clip) {
  const auto named = clip != nullptr ? window.frames.find(clip->id) : window.frames.end();
  return named == window.frames.end() ? std::nullopt : frameIndex(clip->motion, named->second);
}

/// The index in `now` of the first frame of `was`, from `start` on, that is still there; else that of its last frame.
int indexOfNextFrameLeft(const Motion& now, const Motion& was, int start) {
  const IdIndex<FrameId> left(now.frames);
  for (int i = start; i < std::ssize(was.frames); ++i) {
    if (const auto index = left.find(was.frames[i].id)) return static_cast<int>(*index);
  }
  const bool allReplaced =
      std::ranges::none_of(was.frames, [&](const Frame& old) { return left.find(old.id).has_value(); });
  return allReplaced ? start : static_cast<int>(now.frames.size()) - 1;
}

/// Where the window should now be in `clip`, which `state` plays. It may lie past the clip's end.
int wantedPosition(const Transition& transition, const State& state, const Clip& clip, const Project& before) {
  const FrameWindow& window = transition.fromFrame;
  if (const auto index = indexOfWindowFrame(window, &clip)) return *index;
  const Clip* oldClip = before.findClip(clip.id);
  if (const auto index = indexOfWindowFrame(window, oldClip))
    return indexOfNextFrameLeft(clip.motion, oldClip->motion, *index);
  const Transition* old = before.machine->findTransition(transition.id);
  if (old == nullptr || old->fromFrame != window) return window.position;
  const State* oldState = before.machine->findState(state.id);
  const bool wasSource = oldState != nullptr && old->leaves(state.id);
  return wasSource ? windowPosition(before, *old, *oldState) : earliestWindowPosition(before, *old);
}

std::map<ClipId, FrameId> framesOfWindow(const Transition& transition, const Project& edited, const Project& before) {
  std::map<ClipId, FrameId> frames;
  if (!transition.fromFrame.isSet()) return frames;
  for (const State& state : edited.machine->states) {
    const Clip* clip = transition.leaves(state.id) ? clipWithFramesOf(edited, state) : nullptr;
    if (clip == nullptr || clip->motion.frames.empty()) continue;
    const int last = static_cast<int>(clip->motion.frames.size()) - 1;
    const int wanted = wantedPosition(transition, state, *clip, before);
    // A clip that is too short names no frame: the runtime then waits for its last one.
    if (wanted > last && transition.fromFrame.position > last) continue;
    frames.try_emplace(clip->id, clip->motion.frames[std::min(wanted, last)].id);
  }
  return frames;
}

}  // namespace

int windowPosition(const Project& project, const Transition& transition, const State& state) {
  const FrameWindow& window = transition.fromFrame;
  return window.isSet() ? indexOfWindowFrame(window, clipWithFramesOf(project, state)).value_or(window.position) : 0;
}

std::map<int, std::vector<StateId>> windowPositions(const Project& project, const Transition& transition) {
  std::map<int, std::vector<StateId>> positions;
  for (const State& state : project.machine->states) {
    if (transition.leaves(state.id)) positions[windowPosition(project, transition, state)].push_back(state.id);
  }
  return positions;
}

int earliestWindowPosition(const Project& project, const Transition& transition) {
  const auto positions = windowPositions(project, transition);
  return positions.empty() ? transition.fromFrame.position : positions.begin()->first;
}

void keepWindowsOnFrames(Project& edited, const Project& before) {
  for (std::size_t i = 0; i < edited.machine->transitions.size(); ++i) {
    const Transition& transition = edited.machine->transitions[i];
    auto frames = framesOfWindow(transition, edited, before);
    if (frames != transition.fromFrame.frames)
      edited.machine.edit().transitions[i].fromFrame.frames = std::move(frames);
  }
}

}  // namespace fb
