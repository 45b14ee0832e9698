#include "edits/machine_binding.hpp"

#include <set>
#include <unordered_map>

#include "edits/directions.hpp"
#include "edits/machine_edits.hpp"
#include "model/window_frames.hpp"

namespace fb {
namespace {

/// Finds the follower's clip for each of the leader's.
class ClipFinder {
 public:
  ClipFinder(Project& follower, const Project& leader) : follower_(follower), leader_(leader) {
    for (const Shared<Clip>& clip : follower.clips) byName_[clip->name] = clip->id;
    // All sets are made first, so that a state finds the same clip now as on the next call.
    for (const State& state : leader.machine->states) {
      if (const Clip& played = *leader.findClip(state.clip); played.set != ClipId::None) groupLike(played);
    }
    for (const Shared<Clip>& clip : follower.clips) {
      if (clip->set == clip->id) setsByName_.try_emplace(listedName(*clip), clip->id);
    }
  }

  /// Returns null if there is none.
  const Clip* counterpartOf(const Clip& wanted) const {
    const std::string name = listedName(wanted);
    if (const Clip* same = named(byName_, wanted.name)) return same;
    for (const Clip* direction : directionsOf(leader_, wanted)) {
      const Clip* own = named(byName_, direction->name);
      if (own != nullptr && own->set != ClipId::None) return follower_.findClip(own->set);
    }
    if (const Clip* set = named(setsByName_, name)) return set;
    if (const Clip* plain = named(byName_, name)) return plain;
    for (const Clip* direction : directionsOf(leader_, wanted)) {
      if (const Clip* only = named(byName_, direction->name)) return only;
    }
    return nullptr;
  }

  std::vector<std::string> missingDirections(const Clip& wanted, const Clip& found) const {
    std::vector<std::string> names;
    if (wanted.set == ClipId::None || found.set == ClipId::None) return names;
    const std::vector<const Clip*> present = directionsOf(follower_, found);
    for (const Clip* direction : directionsOf(leader_, wanted)) {
      if (std::ranges::find(present, direction->facing, &Clip::facing) == present.end())
        names.push_back(direction->name);
    }
    return names;
  }

 private:
  using ClipsByName = std::unordered_map<std::string, ClipId>;

  const Clip* named(const ClipsByName& clips, const std::string& name) const {
    const auto found = clips.find(name);
    return found == clips.end() ? nullptr : follower_.findClip(found->second);
  }

  void groupLike(const Clip& wanted) {
    const std::vector<const Clip*> directions = directionsOf(leader_, wanted);
    const auto isHere = [&](const Clip* direction) { return named(byName_, direction->name) != nullptr; };
    if (std::ranges::count_if(directions, isHere) < 2) return;  // One direction makes no set.
    ClipId set = ClipId::None;
    for (const Clip* direction : directions) {
      const Clip* own = named(byName_, direction->name);
      if (own != nullptr && set == ClipId::None) set = own->set;
    }
    for (const Clip* direction : directions) {
      const Clip* own = named(byName_, direction->name);
      if (own == nullptr || own->set != ClipId::None) continue;
      const auto hasThatFacing = [&](const Shared<Clip>& clip) {
        return clip->set == set && clip->facing == direction->facing;
      };
      if (set != ClipId::None && std::ranges::any_of(follower_.clips, hasThatFacing)) continue;
      if (set == ClipId::None) set = own->id;
      Clip& joined = *follower_.editClip(own->id);
      joined.set = set;
      joined.facing = direction->facing;
    }
  }

  Project& follower_;
  const Project& leader_;
  ClipsByName byName_, setsByName_;
};

/// The window opens at the index that it has in the leader, or on the last frame of a clip that is too short for that.
std::map<ClipId, FrameId> boundWindowFrames(const Transition& transition, const Machine& machine,
                                            const Project& follower, const Project& leader) {
  std::map<ClipId, FrameId> frames;
  const Transition& original = *leader.machine->findTransition(transition.id);
  for (const State& state : machine.states) {
    if (!transition.leaves(state.id)) continue;
    const Clip& played = *follower.findClip(state.clip);
    const std::vector<Frame>& own = follower.motionOf(played).frames;
    const int last = static_cast<int>(own.size()) - 1;
    const int wanted = windowPosition(leader, original, *leader.machine->findState(state.id));
    if (own.empty() || (wanted > last && transition.fromFrame.position > last)) continue;
    frames.try_emplace(played.mirrorOf != ClipId::None ? played.mirrorOf : played.id, own[std::min(wanted, last)].id);
  }
  return frames;
}

Machine withoutWindowFrames(Machine machine) {
  for (Transition& transition : machine.transitions) transition.fromFrame.frames.clear();
  return machine;
}

}  // namespace

std::vector<UnboundState> bindMachine(Project& follower, const Project& leader) {
  ClipFinder finder(follower, leader);
  Machine machine = *leader.machine;
  std::vector<UnboundState> unbound;
  std::set<StateId> leftOut;
  for (State& state : machine.states) {
    const Clip& wanted = *leader.findClip(state.clip);
    const Clip* found = finder.counterpartOf(wanted);
    if (found == nullptr) {
      unbound.push_back({state.id, state.name, {listedName(wanted)}});
      leftOut.insert(state.id);
      continue;
    }
    state.clip = found->id;
    // One clip that stands in for a set can only turn by being mirrored.
    if (wanted.set != ClipId::None && found->set == ClipId::None) state.mirror = true;
    if (auto missing = finder.missingDirections(wanted, *found); !missing.empty())
      unbound.push_back({state.id, state.name, std::move(missing), false});
  }
  removeStates(machine, leftOut);
  for (Transition& transition : machine.transitions) {
    if (transition.fromFrame.isSet())
      transition.fromFrame.frames = boundWindowFrames(transition, machine, follower, leader);
  }
  if (machine != *follower.machine) follower.machine = std::move(machine);
  return unbound;
}

bool changesMachine(const Project& edited, const Project& before) {
  if (edited.machine.sharesWith(before.machine)) return false;
  Machine expected = *before.machine;
  std::set<StateId> withoutClip;
  for (const State& state : expected.states) {
    if (edited.findClip(state.clip) == nullptr) withoutClip.insert(state.id);
  }
  removeStates(expected, withoutClip);
  return withoutWindowFrames(std::move(expected)) != withoutWindowFrames(*edited.machine);
}

}  // namespace fb
