#include "model/doubled_ids.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_set>

#include "model/project.hpp"

namespace fb {
namespace {

template <class Id>
struct Renumbering {
  std::size_t position;
  Id was, now;
};

/// Numbers on from the highest, not at random, so that one file always opens as the same project.
template <class Part>
auto renumberingsOf(const std::vector<Part>& parts) {
  using Id = decltype(idOf(parts.front()));
  int highest = 0;
  for (const Part& part : parts) highest = std::max(highest, std::to_underlying(idOf(part)));
  std::unordered_set<Id> taken{Id::None};
  std::vector<Renumbering<Id>> changes;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (!taken.insert(idOf(parts[i])).second) changes.push_back({i, idOf(parts[i]), static_cast<Id>(++highest)});
  }
  return changes;
}

std::vector<std::string> linksToClip(const Project& project, ClipId id) {
  std::vector<std::string> links;
  for (const State& state : project.machine->states) {
    if (state.clip == id) links.push_back(fmt::format("the state \"{}\"", state.name));
  }
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->mirrorOf == id) links.push_back(fmt::format("the mirrored copy \"{}\"", clip->name));
    if (clip->set == id && clip->id != id) links.push_back(fmt::format("the direction \"{}\"", clip->name));
  }
  for (const auto& [point, clip] : project.attachments) {
    if (clip == id) links.push_back(fmt::format("the point \"{}\"", point));
  }
  for (const ExportTarget& target : project.exports) {
    if (target.clip == id) links.push_back("the export " + utf8(target.file.filename()));
  }
  if (project.scene.dummy == id || project.scene.chaser == id) links.emplace_back("the playground");
  return links;
}

std::vector<std::string> linksToFrame(const Project& project, const Clip& clip, FrameId id) {
  std::vector<std::string> links;
  if (clip.motion.loopFirst == id || clip.motion.loopLast == id) links.emplace_back("its loop");
  for (int number = 1; const Transition& transition : project.machine->transitions) {
    const auto frame = transition.fromFrame.frames.find(clip.id);
    if (frame != transition.fromFrame.frames.end() && frame->second == id)
      links.push_back(fmt::format("transition {}", number));
    ++number;
  }
  return links;
}

/// Each record costs a search of the project, and a file with more than these is not the work of a merge.
constexpr std::size_t mostDoubledIds = 100;

}  // namespace

void renumberDoubledIds(Project& project) {
  std::vector<DoubledId> found;
  for (const auto& [position, was, now] : renumberingsOf(project.clips)) {
    project.clips[position].edit().id = now;
    if (was != ClipId::None) found.push_back({.clip = now, .sharedId = std::to_underlying(was)});
  }
  for (Shared<Clip>& clip : project.clips) {
    for (const auto& [position, was, now] : renumberingsOf(clip->motion.frames)) {
      clip.edit().motion.frames[position].id = now;
      if (was != FrameId::None) found.push_back({clip->id, now, std::to_underlying(was)});
    }
  }
  std::vector<DoubledId>& records = project.doubledIds;
  records.insert(records.end(), found.begin(), found.end());
  records.resize(std::min(records.size(), mostDoubledIds));
  std::erase_if(records, [&](const DoubledId& doubled) { return !ambiguityOf(project, doubled); });
}

std::optional<std::string> ambiguityOf(const Project& project, const DoubledId& doubled) {
  const Clip* clip = project.findClip(doubled.clip);
  if (clip == nullptr) return std::nullopt;
  std::string first, second, parts;
  std::vector<std::string> links;
  if (doubled.frame == FrameId::None) {
    const Clip* holder = project.findClip(static_cast<ClipId>(doubled.sharedId));
    if (holder == nullptr) return std::nullopt;
    first = fmt::format("\"{}\"", holder->name);
    second = fmt::format("\"{}\"", clip->name);
    parts = fmt::format("The clips {} and {}", first, second);
    links = linksToClip(project, holder->id);
  } else {
    const auto holder = frameIndex(clip->motion, static_cast<FrameId>(doubled.sharedId));
    const auto renumbered = frameIndex(clip->motion, doubled.frame);
    if (!holder || !renumbered) return std::nullopt;
    first = fmt::format("frame {}", *holder + 1);
    second = fmt::format("frame {}", *renumbered + 1);
    parts = fmt::format("Frames {} and {} of \"{}\"", *holder + 1, *renumbered + 1, clip->name);
    links = linksToFrame(project, *clip, static_cast<FrameId>(doubled.sharedId));
  }
  if (links.empty()) return std::nullopt;
  return fmt::format("{} both had the id {}, so it is ambiguous which is meant by {}. For now that is {}, not {}.",
                     parts, doubled.sharedId, fmt::join(links, " and "), first, second);
}

}  // namespace fb
