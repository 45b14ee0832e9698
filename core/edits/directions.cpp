#include "edits/directions.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/text.hpp"
#include "edits/clip_edits.hpp"
#include "edits/frame_edits.hpp"
#include "edits/root_motion.hpp"
#include "edits/values.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

std::string directionName(std::string_view setName, Facing facing) {
  return fmt::format("{}_{}", setName, facingNames[std::to_underlying(facing)]);
}

std::vector<ClipId> directionIds(const Project& project, ClipId clip) {
  std::vector<ClipId> ids;
  if (const Clip* found = project.findClip(clip)) {
    for (const Clip* direction : directionsOf(project, *found)) ids.push_back(direction->id);
  }
  return ids;
}

std::string unusedSetName(const Project& project, std::string_view wanted) {
  const auto isTaken = [&](const std::string& name) {
    for (std::size_t direction = 0; direction < facingNames.size(); ++direction) {
      if (project.findClip(directionName(name, static_cast<Facing>(direction)))) return true;
    }
    return project.findClip(name) != nullptr;
  };
  std::string name(wanted);
  for (int number = 2; isTaken(name); ++number) name = fmt::format("{}_{}", wanted, number);
  return name;
}

void joinSet(Project& project, ClipId clip, ClipId set, Facing facing) {
  Clip& direction = *project.editClip(clip);
  direction.set = set;
  direction.facing = facing;
}

void mirrorMissingDirections(Project& project, ClipId set) {
  for (const ClipId id : directionIds(project, set)) {
    const Facing opposite = mirrored(project.findClip(id)->facing);
    const auto directions = directionsOf(project, *project.findClip(set));
    const std::string name = directionName(listedName(*project.findClip(set)), opposite);
    if (std::ranges::find(directions, opposite, &Clip::facing) != directions.end() || project.findClip(name)) continue;
    const ClipId copy = addMirroredCopy(project, id);
    project.editClip(copy)->name = name;
    joinSet(project, copy, set, opposite);
  }
}

/// Returns the facing that a name ends in. The longest match wins: `down_left` rather than `left`.
std::optional<Facing> facingInName(std::string_view name) {
  for (const int direction : {1, 3, 5, 7, 0, 2, 4, 6}) {
    const std::string suffix = directionName("", static_cast<Facing>(direction));
    if (name.size() > suffix.size() && name.ends_with(suffix)) return static_cast<Facing>(direction);
  }
  return {};
}

/// Makes the frame that `direction` gets when one is added to the edited clip. If the edited clip already had that
/// cell, it copies its own frame at that index. Otherwise it takes the cell at the same offset in the sheet.
Frame counterpart(const Project& project, const Frame& added, const Motion& was, const Motion& direction) {
  const auto twin = std::ranges::find(was.frames, added.cell, &Frame::cell);
  Frame frame = twin == was.frames.end() ? Frame{.cell = added.cell} : direction.frames[twin - was.frames.begin()];
  if (twin != was.frames.end() || was.frames.empty()) return frame;
  const CellRef from = was.frames.front().cell;
  const CellRef to = direction.frames.front().cell;
  // Only a grid has offsets: the column of any other cell is an id.
  const auto isOnGrid = [&](CellRef cell) { return cell.key.row >= 0 && cellRect(project, cell); };
  if (added.cell.sheet != from.sheet || !isOnGrid(added.cell) || !isOnGrid(from) || !isOnGrid(to)) return frame;
  const CellRef matching{
      to.sheet,
      {added.cell.key.row + to.key.row - from.key.row, added.cell.key.column + to.key.column - from.key.column}};
  if (isOnGrid(matching)) frame.cell = matching;
  return frame;
}

Motion syncedMotion(const Project& project, Motion direction, const Motion& was, const Motion& now) {
  if (now.repeat != was.repeat) direction.repeat = now.repeat;
  if (now.playOrder != was.playOrder) direction.playOrder = now.playOrder;
  if (direction.frames.size() != was.frames.size()) {
    const auto differs = std::ranges::adjacent_find(now.frames, std::not_equal_to(), &Frame::duration);
    const bool retimed = !std::ranges::equal(now.frames, was.frames, {}, &Frame::duration, &Frame::duration);
    if (retimed && now.frames.size() == was.frames.size() && differs == now.frames.end()) {
      setFrameTime(direction, allFrameIds(direction), now.frames.front().duration);
    }
    return direction;
  }
  followRearrangedMoves(direction, was, now);
  const IdIndex<FrameId> oldPositions(was.frames);
  const auto isNew = [&](const Frame& frame) { return !oldPositions.find(frame.id); };
  const FrameIds addedIds = newIds(direction.frames, std::ranges::count_if(now.frames, isNew));
  auto addedId = addedIds.begin();
  std::vector<Frame> frames;
  for (const Frame& frame : now.frames) {
    const auto index = oldPositions.find(frame.id);
    frames.push_back(index ? direction.frames[*index] : counterpart(project, frame, was, direction));
    if (!index) frames.back().id = *addedId++;
    frames.back().duration = frame.duration;
    const Frame* old = index ? &was.frames[*index] : nullptr;
    if (!old || old->events != frame.events) frames.back().events = frame.events;
    if (!old || old->spans != frame.spans) frames.back().spans = frame.spans;
    repeatValueChanges(old ? *old : Frame{}, frame, frames.back());
    if (!old && frame.move == PointF{}) frames.back().move = {};
  }
  direction.frames = std::move(frames);
  setLoop(direction, loopOf(now));
  return direction;
}

}  // namespace

Facing mirrored(Facing facing) { return static_cast<Facing>((12 - std::to_underlying(facing)) % 8); }

int horizontalSign(Facing facing) {
  constexpr std::array signs{1, 1, 0, -1, -1, -1, 0, 1};
  return signs[std::to_underlying(facing)];
}

std::string listedName(const Clip& clip) {
  const std::string suffix = directionName("", clip.facing);
  const bool hasSuffix = clip.set != ClipId::None && clip.name.size() > suffix.size() && clip.name.ends_with(suffix);
  return hasSuffix ? clip.name.substr(0, clip.name.size() - suffix.size()) : clip.name;
}

std::vector<const Clip*> directionsOf(const Project& project, const Clip& clip) {
  if (clip.set == ClipId::None) return {&clip};
  std::vector<const Clip*> directions;
  for (const Shared<Clip>& each : project.clips) {
    if (each->set == clip.set) directions.push_back(&*each);
  }
  return directions;
}

bool isListed(const Clip& clip) { return clip.set == ClipId::None || clip.set == clip.id; }

std::vector<ClipId> listEntries(const Project& project) {
  std::vector<ClipId> entries;
  for (const Shared<Clip>& clip : project.clips) {
    if (isListed(*clip)) entries.push_back(clip->id);
  }
  return entries;
}

ClipId listEntryOf(const Clip& clip) { return clip.set == ClipId::None ? clip.id : clip.set; }

const Clip& originalOf(const Project& project, const Clip& clip) {
  const Clip* original = project.findClip(clip.mirrorOf);
  return original ? *original : clip;  // NOLINT(bugprone-return-const-ref-from-parameter): clips live in a project.
}

std::vector<ClipId> originalsOf(const Project& project, std::span<const ClipId> entries) {
  const std::set wanted(entries.begin(), entries.end());
  std::set<ClipId> originals;
  for (const Shared<Clip>& clip : project.clips) {
    if (wanted.contains(listEntryOf(*clip))) originals.insert(originalOf(project, *clip).id);
  }
  return {originals.begin(), originals.end()};
}

ClipId addDirectionSet(Project& project, std::string_view name, std::span<const DirectionCells> directions) {
  const std::string setName = unusedSetName(project, validUtf8(name));
  ClipId set = ClipId::None;
  for (const DirectionCells& direction : directions) {
    if (project.findClip(directionName(setName, direction.facing))) continue;
    const ClipId clip = addClip(project, directionName(setName, direction.facing), direction.cells);
    if (set == ClipId::None) set = clip;
    joinSet(project, clip, set, direction.facing);
  }
  mirrorMissingDirections(project, set);
  dissolveLoneDirections(project);
  return set;
}

int groupDirectionsByName(Project& project) {
  std::map<std::string, std::vector<std::pair<ClipId, Facing>>> sets;
  for (const Shared<Clip>& clip : project.clips) {
    const auto direction = clip->set == ClipId::None ? facingInName(clip->name) : std::nullopt;
    if (direction)
      sets[clip->name.substr(0, clip->name.size() - directionName("", *direction).size())].emplace_back(clip->id,
                                                                                                        *direction);
  }
  std::erase_if(sets, [](const auto& entry) { return entry.second.size() < 2; });
  for (const auto& [name, directions] : sets) {
    for (const auto& [clip, facing] : directions) joinSet(project, clip, directions.front().first, facing);
    mirrorMissingDirections(project, directions.front().first);
  }
  return static_cast<int>(sets.size());
}

void ungroupDirections(Project& project, ClipId clip) {
  for (const ClipId direction : directionIds(project, clip)) joinSet(project, direction, ClipId::None, Facing::Right);
}

void dissolveLoneDirections(Project& project) {
  std::map<ClipId, int> sizes;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->set != ClipId::None) ++sizes[clip->set];
  }
  for (const auto& [set, size] : sizes) {
    if (size > 1 || project.findClip(set) == nullptr) continue;
    const std::string name = listedName(*project.findClip(set));
    if (project.findClip(name) == nullptr) project.editClip(set)->name = name;
    joinSet(project, set, ClipId::None, Facing::Right);
  }
}

Result<> renameClipOrSet(Project& project, ClipId clip, std::string_view name) {
  if (trimmed(name).empty()) return fail("a clip needs a name");
  Project renamed = project;
  for (const ClipId id : directionIds(project, clip)) {
    const Clip& direction = *project.findClip(id);
    if (auto done = renameClip(
            renamed, id, direction.set == ClipId::None ? std::string(name) : directionName(name, direction.facing));
        !done)
      return done;
  }
  project = std::move(renamed);
  return {};
}

ClipId duplicateClipOrSet(Project& project, ClipId clip) {
  const Clip* original = project.findClip(clip);
  if (!original || original->set == ClipId::None) return duplicateClip(project, clip);
  const std::string setName = unusedSetName(project, listedName(*original));
  const ClipId set = original->set;
  std::map<ClipId, ClipId> copies;
  for (const ClipId direction : directionIds(project, clip)) copies[direction] = duplicateClip(project, direction);
  for (const auto& [direction, id] : copies) {
    joinSet(project, id, copies.at(set), project.findClip(direction)->facing);
    Clip& copy = *project.editClip(id);
    copy.name = directionName(setName, copy.facing);
    if (copies.contains(copy.mirrorOf)) copy.mirrorOf = copies.at(copy.mirrorOf);
  }
  return copies.at(set);
}

void removeClipOrSet(Project& project, ClipId clip) {
  const std::vector<ClipId> directions = directionIds(project, clip);
  ungroupDirections(project, clip);
  for (const ClipId direction : directions) removeClip(project, direction);
}

void syncDirections(Project& edited, const Project& before) {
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
    if (places.size() > 1) continue;  // The edit has handled the directions itself.
    const Shared<Clip> now = edited.clips[places.front()];
    for (const ClipId id : directionIds(edited, set)) {
      const Clip& direction = *edited.findClip(id);
      if (id == now->id || direction.mirrorOf != ClipId::None) continue;
      Motion motion = syncedMotion(edited, direction.motion, before.clips[places.front()]->motion, now->motion);
      if (motion != direction.motion) edited.editClip(id)->motion = std::move(motion);
    }
  }
}

}  // namespace fb
