#include "edits/mark_renaming.hpp"

#include <functional>

#include "edits/values.hpp"

namespace fb {
namespace {

/// A clip that is gone has no frames.
const Motion& motionOrNone(const Project& project, ClipId id) {
  static const Motion none;
  const Clip* clip = project.findClip(id);
  return clip ? clip->motion : none;
}

bool valuesFollow(const Project& project, std::span<const ClipId> originals, const Mark& mark) {
  return mark.kind == MarkKind::Event || std::ranges::none_of(originals, [&](ClipId id) {
           return hasMark(motionOrNone(project, id), {MarkKind::Event, mark.name});
         });
}

/// Renames in place, as the order of a frame's marks shows in the saved file.
template <class Items, class Name>
void renameItem(Items& items, Name nameOf, const std::string& was, const std::string& now) {
  if (const auto found = std::ranges::find(items, was, nameOf); found != items.end()) std::invoke(nameOf, *found) = now;
}

void renameOnFrame(Frame& frame, const Mark& mark, const std::string& name, bool withValue) {
  if (hasMark(frame, mark)) {
    const std::vector<flipbook::Value> values = frame.values;
    removeMark(frame, {mark.kind, name});
    frame.values = values;
    if (mark.kind == MarkKind::Box) renameItem(frame.boxes, &flipbook::Box::name, mark.name, name);
    if (mark.kind == MarkKind::Point) renameItem(frame.points, &FramePoint::name, mark.name, name);
    if (mark.kind == MarkKind::Event) renameItem(frame.events, std::identity(), mark.name, name);
    if (mark.kind == MarkKind::Event) renameItem(frame.spans, std::identity(), mark.name, name);
  }
  if (!withValue || !findValue(frame, mark.name)) return;
  removeValue(frame, name);
  renameItem(frame.values, &flipbook::Value::name, mark.name, name);
}

void renameHolder(Project& project, const Mark& point, const std::string& name) {
  const auto held = project.attachments.find(point.name);
  if (held == project.attachments.end()) return;
  project.attachments.try_emplace(name, held->second);
  if (std::ranges::none_of(project.clips, [&](const Shared<Clip>& clip) { return hasMark(clip->motion, point); }))
    project.attachments.erase(point.name);
}

}  // namespace

NameClash clashOfRenaming(const Project& project, std::span<const ClipId> originals, const Mark& mark,
                          const std::string& name) {
  NameClash clash;
  if (name == mark.name) return clash;
  const Mark renamed{mark.kind, name};
  const bool withValues = valuesFollow(project, originals, mark);
  for (const ClipId id : originals) {
    const Motion& motion = motionOrNone(project, id);
    if (hasMark(motion, renamed)) ++clash.clips;
    clash.frames += std::ranges::count_if(motion.frames, [&](const Frame& frame) {
      return (hasMark(frame, mark) && hasMark(frame, renamed)) ||
             (withValues && findValue(frame, mark.name) && findValue(frame, name));
    });
  }
  return clash;
}

void renameMark(Project& project, std::span<const ClipId> originals, const Mark& mark, const std::string& name) {
  if (name == mark.name) return;
  const bool withValues = valuesFollow(project, originals, mark);
  const auto changes = [&](const Frame& frame) {
    return hasMark(frame, mark) || (withValues && findValue(frame, mark.name));
  };
  for (const ClipId id : originals) {
    if (std::ranges::none_of(motionOrNone(project, id).frames, changes)) continue;
    for (Frame& frame : project.editMotion(id)->frames) renameOnFrame(frame, mark, name, withValues);
  }
  if (mark.kind == MarkKind::Point) renameHolder(project, mark, name);
}

}  // namespace fb
