#include "merge/remade_clips.hpp"

#include <set>

#include "edits/drawings.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

bool hasCountedId(const Clip& clip) { return std::to_underlying(clip.id) < lowestRandomId; }

bool countsCellsAlike(const Project& base, const Project& side) {
  const auto imageHash = [](const Sheet& sheet) {
    return sheet.drawings->contains(wholeSheet) ? sheet.drawings->at(wholeSheet).hash : 0;
  };
  return std::ranges::all_of(base.sheets, [&](const Shared<Sheet>& was) {
    const Sheet* now = side.findSheet(was->id);
    return now == nullptr ||
           (now->grid == was->grid && now->freeCells == was->freeCells && imageHash(*now) == imageHash(*was));
  });
}

/// No edit gives a frame another cell, so a frame that has kept its id and changed its cell is another frame.
bool hasOtherFrames(const Clip& was, const Clip& now) {
  const IdIndex<FrameId> frames(now.motion.frames);
  return std::ranges::any_of(was.motion.frames, [&](const Frame& frame) {
    const auto position = frames.find(frame.id);
    return position && now.motion.frames[*position].cell != frame.cell;
  });
}

}  // namespace

std::map<ClipId, ClipId> idsOfRemadeClips(const Project& base, const Project& side) {
  std::map<std::string_view, ClipId> baseIds;
  std::set<std::string_view> sideNames;
  for (const Shared<Clip>& clip : base.clips) baseIds[clip->name] = clip->id;
  for (const Shared<Clip>& clip : side.clips) {
    if (hasCountedId(*clip)) sideNames.insert(clip->name);
  }

  // These are the clips that are not the base's clip of their id, renamed or not.
  std::vector<const Clip*> strangers;
  std::set<ClipId> stillHeld;
  const bool cellsTell = countsCellsAlike(base, side);
  for (const Shared<Clip>& clip : side.clips) {
    const Clip* was = base.findClip(clip->id);
    const bool isOther =
        was == nullptr || (was->name != clip->name && hasOtherFrames(*was, *clip) &&
                           (cellsTell || sideNames.contains(was->name) || baseIds.contains(clip->name)));
    if (isOther && hasCountedId(*clip)) {
      strangers.push_back(&*clip);
    } else {
      stillHeld.insert(clip->id);
    }
  }

  std::map<ClipId, ClipId> changes;
  const std::vector<ClipId> fresh = newIds(side.clips, strangers.size());
  for (auto id = fresh.begin(); const Clip* clip : strangers) {
    const auto namesake = baseIds.find(clip->name);
    if (namesake != baseIds.end() && !stillHeld.contains(namesake->second)) {
      changes[clip->id] = namesake->second;
    } else if (base.findClip(clip->id) != nullptr) {
      changes[clip->id] = *id++;
    }
  }
  return changes;
}

}  // namespace fb
