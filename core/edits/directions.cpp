#include "edits/directions.hpp"

#include <fmt/core.h>

#include <map>

#include "base/text.hpp"
#include "edits/clip_edits.hpp"
#include "edits/frame_edits.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

std::string sideName(std::string_view action, Facing facing) {
  return fmt::format("{}_{}", action, facingNames[std::to_underlying(facing)]);
}

std::vector<ClipId> sideIds(const Project& project, ClipId clip) {
  std::vector<ClipId> ids;
  if (const Clip* found = project.findClip(clip)) {
    for (const Clip* side : sidesOf(project, *found)) ids.push_back(side->id);
  }
  return ids;
}

std::string unusedActionName(const Project& project, std::string_view wanted) {
  const auto isTaken = [&](const std::string& name) {
    for (std::size_t side = 0; side < facingNames.size(); ++side) {
      if (project.findClip(sideName(name, static_cast<Facing>(side)))) return true;
    }
    return project.findClip(name) != nullptr;
  };
  std::string name(wanted);
  for (int number = 2; isTaken(name); ++number) name = fmt::format("{}_{}", wanted, number);
  return name;
}

void joinSet(Project& project, ClipId clip, ClipId set, Facing facing) {
  Clip& side = *project.editClip(clip);
  side.set = set;
  side.facing = facing;
}

void mirrorMissingSides(Project& project, ClipId set) {
  for (const ClipId id : sideIds(project, set)) {
    const Facing opposite = mirrored(project.findClip(id)->facing);
    const auto sides = sidesOf(project, *project.findClip(set));
    const std::string name = sideName(actionName(*project.findClip(set)), opposite);
    if (std::ranges::find(sides, opposite, &Clip::facing) != sides.end() || project.findClip(name)) continue;
    const ClipId copy = addMirroredCopy(project, id);
    project.editClip(copy)->name = name;
    joinSet(project, copy, set, opposite);
  }
}

/// The side that a name ends in, the longest that fits: `down_left` rather than `left`.
std::optional<Facing> sideInName(std::string_view name) {
  for (const int side : {1, 3, 5, 7, 0, 2, 4, 6}) {
    const std::string suffix = sideName("", static_cast<Facing>(side));
    if (name.size() > suffix.size() && name.ends_with(suffix)) return static_cast<Facing>(side);
  }
  return {};
}

/// The frame that `side` gets for one that is new in the edited clip: its twin's, or the cell in the matching place.
Frame counterpart(const Project& project, const Frame& added, const Motion& was, const Motion& side) {
  const auto twin = std::ranges::find(was.frames, added.cell, &Frame::cell);
  Frame frame = twin == was.frames.end() ? Frame{.cell = added.cell} : side.frames[twin - was.frames.begin()];
  if (twin != was.frames.end() || was.frames.empty()) return frame;
  const CellRef from = was.frames.front().cell;
  const CellRef to = side.frames.front().cell;
  const CellRef matching{
      to.sheet,
      {added.cell.key.row + to.key.row - from.key.row, added.cell.key.column + to.key.column - from.key.column}};
  if (added.cell.sheet == from.sheet && std::min(added.cell.key.row, matching.key.row) >= 0 &&
      cellRect(project, matching))
    frame.cell = matching;
  return frame;
}

Motion inStepWith(const Project& project, Motion side, const Motion& was, const Motion& now) {
  if (now.repeat != was.repeat) side.repeat = now.repeat;
  if (now.direction != was.direction) side.direction = now.direction;
  if (side.frames.size() != was.frames.size()) {
    const auto differs = std::ranges::adjacent_find(now.frames, std::not_equal_to(), &Frame::duration);
    const bool retimed = !std::ranges::equal(now.frames, was.frames, {}, &Frame::duration, &Frame::duration);
    if (retimed && now.frames.size() == was.frames.size() && differs == now.frames.end()) {
      setFrameTime(side, allFrameIds(side), now.frames.front().duration);
    }
    return side;
  }
  const IdIndex<FrameId> oldPositions(was.frames);
  const auto isNew = [&](const Frame& frame) { return !oldPositions.find(frame.id); };
  const FrameIds addedIds = newIds(side.frames, std::ranges::count_if(now.frames, isNew));
  auto addedId = addedIds.begin();
  std::vector<Frame> frames;
  for (const Frame& frame : now.frames) {
    const auto index = oldPositions.find(frame.id);
    frames.push_back(index ? side.frames[*index] : counterpart(project, frame, was, side));
    if (!index) frames.back().id = *addedId++;
    frames.back().duration = frame.duration;
    const Frame* old = index ? &was.frames[*index] : nullptr;
    if (!old || old->events != frame.events) frames.back().events = frame.events;
    if (!old || old->spans != frame.spans) frames.back().spans = frame.spans;
  }
  side.frames = std::move(frames);
  setLoop(side, loopOf(now));
  return side;
}

}  // namespace

Facing mirrored(Facing facing) { return static_cast<Facing>((12 - std::to_underlying(facing)) % 8); }

std::string actionName(const Clip& clip) {
  const std::string suffix = sideName("", clip.facing);
  const bool hasSuffix = clip.set != ClipId::None && clip.name.size() > suffix.size() && clip.name.ends_with(suffix);
  return hasSuffix ? clip.name.substr(0, clip.name.size() - suffix.size()) : clip.name;
}

std::vector<const Clip*> sidesOf(const Project& project, const Clip& clip) {
  if (clip.set == ClipId::None) return {&clip};
  std::vector<const Clip*> sides;
  for (const Shared<Clip>& each : project.clips) {
    if (each->set == clip.set) sides.push_back(&*each);
  }
  return sides;
}

bool isListed(const Clip& clip) { return clip.set == ClipId::None || clip.set == clip.id; }

ClipId addDirectionSet(Project& project, std::string_view name, std::span<const SideCells> sides) {
  const std::string action = unusedActionName(project, validUtf8(name));
  ClipId set = ClipId::None;
  for (const SideCells& side : sides) {
    if (project.findClip(sideName(action, side.facing))) continue;
    const ClipId clip = addClip(project, sideName(action, side.facing), side.cells);
    if (set == ClipId::None) set = clip;
    joinSet(project, clip, set, side.facing);
  }
  mirrorMissingSides(project, set);
  return set;
}

int groupDirectionsByName(Project& project) {
  std::map<std::string, std::vector<std::pair<ClipId, Facing>>> actions;
  for (const Shared<Clip>& clip : project.clips) {
    const auto side = clip->set == ClipId::None ? sideInName(clip->name) : std::nullopt;
    if (side)
      actions[clip->name.substr(0, clip->name.size() - sideName("", *side).size())].emplace_back(clip->id, *side);
  }
  std::erase_if(actions, [](const auto& action) { return action.second.size() < 2; });
  for (const auto& [name, sides] : actions) {
    for (const auto& [clip, facing] : sides) joinSet(project, clip, sides.front().first, facing);
    mirrorMissingSides(project, sides.front().first);
  }
  return static_cast<int>(actions.size());
}

void ungroupDirections(Project& project, ClipId clip) {
  for (const ClipId side : sideIds(project, clip)) joinSet(project, side, ClipId::None, Facing::Right);
}

Result<> renameAction(Project& project, ClipId clip, std::string_view name) {
  if (trimmed(name).empty()) return fail("a clip needs a name");
  Project renamed = project;
  for (const ClipId id : sideIds(project, clip)) {
    const Clip& side = *project.findClip(id);
    if (auto done = renameClip(renamed, id, side.set == ClipId::None ? std::string(name) : sideName(name, side.facing));
        !done)
      return done;
  }
  project = std::move(renamed);
  return {};
}

ClipId duplicateAction(Project& project, ClipId clip) {
  const Clip* original = project.findClip(clip);
  if (!original || original->set == ClipId::None) return duplicateClip(project, clip);
  const std::string action = unusedActionName(project, actionName(*original));
  const ClipId set = original->set;
  std::map<ClipId, ClipId> copies;
  for (const ClipId side : sideIds(project, clip)) copies[side] = duplicateClip(project, side);
  for (const auto& [side, id] : copies) {
    joinSet(project, id, copies.at(set), project.findClip(side)->facing);
    Clip& copy = *project.editClip(id);
    copy.name = sideName(action, copy.facing);
    if (copies.contains(copy.mirrorOf)) copy.mirrorOf = copies.at(copy.mirrorOf);
  }
  return copies.at(set);
}

void removeAction(Project& project, ClipId clip) {
  const std::vector<ClipId> sides = sideIds(project, clip);
  ungroupDirections(project, clip);
  for (const ClipId side : sides) removeClip(project, side);
}

void keepSidesInStep(Project& edited, const Project& before) {
  if (edited.clips.size() != before.clips.size()) return;
  std::map<ClipId, std::vector<std::size_t>> changed;
  for (std::size_t i = 0; i < edited.clips.size(); ++i) {
    const Shared<Clip>& now = edited.clips[i];
    const Shared<Clip>& was = before.clips[i];
    if (now.sharesWith(was) || now->set == ClipId::None) continue;
    if (now->id == was->id && now->mirrorOf == was->mirrorOf && now->motion != was->motion)
      changed[now->set].push_back(i);
  }
  for (const auto& [set, places] : changed) {
    if (places.size() > 1) continue;  // That edit knew of the sides itself.
    const Shared<Clip> now = edited.clips[places.front()];
    for (const ClipId id : sideIds(edited, set)) {
      const Clip& side = *edited.findClip(id);
      if (id == now->id || side.mirrorOf != ClipId::None) continue;
      Motion motion = inStepWith(edited, side.motion, before.clips[places.front()]->motion, now->motion);
      if (motion != side.motion) edited.editClip(id)->motion = std::move(motion);
    }
  }
}

}  // namespace fb
