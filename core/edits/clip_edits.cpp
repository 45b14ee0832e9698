#include "edits/clip_edits.hpp"

#include <fmt/format.h>

#include <array>
#include <unordered_set>

#include "base/characters.hpp"
#include "base/text.hpp"
#include "base/unused_name.hpp"
#include "edits/directions.hpp"
#include "edits/frame_edits.hpp"
#include "edits/layer_edits.hpp"
#include "edits/machine_edits.hpp"
#include "model/new_ids.hpp"

namespace fb {
namespace {

/// True if the text at `at` is a whole word, like `left` in `run_left` and `Left` in `runLeft`, but not `right` in
/// `bright`.
bool isWordAt(std::string_view name, std::size_t at, std::size_t length) {
  const auto joins = [](char a, char b) {
    return isLowerCase(b) ? isLowerCase(a) || isUpperCase(a) : isUpperCase(a) && isUpperCase(b);
  };
  const std::size_t end = at + length;
  return (at == 0 || !joins(name[at - 1], name[at])) && (end == name.size() || !joins(name[end - 1], name[end]));
}

/// A word for a side in a clip's name.
struct SideWord {
  std::size_t at = 0;
  std::string_view word, opposite;
  int sign = 0;
};

std::optional<SideWord> findSideWord(std::string_view name) {
  using WordPair = std::pair<std::string_view, std::string_view>;
  constexpr std::array<WordPair, 8> opposites{{{"right", "left"},
                                               {"Right", "Left"},
                                               {"RIGHT", "LEFT"},
                                               {"east", "west"},
                                               {"East", "West"},
                                               {"EAST", "WEST"},
                                               {"_r", "_l"},
                                               {"_R", "_L"}}};
  for (const auto& [right, left] : opposites) {
    for (const SideWord& side : {SideWord{name.rfind(right), right, left, 1}, {name.rfind(left), left, right, -1}}) {
      if (side.at != std::string::npos && isWordAt(name, side.at, side.word.size())) return side;
    }
  }
  return {};
}

/// Gives `clip` an id and a name of its own, and puts it after `after`, or last.
ClipId insertClip(Project& project, Clip clip, ClipId after) {
  const ClipId id = newId(project.clips);
  clip.id = id;
  clip.set = ClipId::None;
  clip.facing = Facing::Right;
  clip.tag.clear();
  clip.name = unusedClipName(project, clip.name);
  const auto found = after == ClipId::None ? project.clips.end() : findById(project.clips, after);
  project.clips.emplace(found == project.clips.end() ? found : found + 1, std::move(clip));
  return id;
}

}  // namespace

SheetId addSheet(Project& project, Sheet sheet) {
  sheet.id = newId(project.sheets);
  return project.sheets.emplace_back(std::move(sheet))->id;
}

void removeSheet(Project& project, SheetId sheet) {
  std::erase_if(project.sheets, [&](const Shared<Sheet>& each) { return each->id == sheet; });
  for (Skin& skin : project.skins) skin.images.erase(sheet);
  forgetPartArt(project, sheet);
  for (Shared<Clip>& clip : project.clips) {
    FrameIds showingIt;
    for (const Frame& frame : clip->motion.frames) {
      if (frame.cell.sheet == sheet) showingIt.push_back(frame.id);
    }
    if (!showingIt.empty()) removeFrames(clip.edit().motion, showingIt);
  }
}

std::string unusedClipName(const Project& project, std::string_view wanted) {
  const std::string base = wanted.empty() ? "clip" : validUtf8(wanted);
  std::unordered_set<std::string_view> taken;
  for (const Shared<Clip>& clip : project.clips) {
    if (clip->name.starts_with(base)) taken.insert(clip->name);
  }
  return firstUnusedName(base, [&](const std::string& name) { return taken.contains(name); });
}

ClipId addClip(Project& project, std::string_view name, std::span<const CellRef> cells, Flicks frameTime) {
  Clip clip{.name = std::string(name)};
  for (const CellRef cell : cells) clip.motion.frames.push_back({.cell = cell});
  numberFrames(clip.motion);
  setFrameTime(clip.motion, allFrameIds(clip.motion), frameTime);
  return insertClip(project, std::move(clip), ClipId::None);
}

Result<> renameClip(Project& project, ClipId clip, std::string_view name) {
  if (project.findClip(clip) == nullptr) return {};
  if (trimmed(name).empty()) return fail("a clip needs a name");
  const std::string text = validUtf8(name);
  const Clip* holder = project.findClip(text);
  if (holder != nullptr && holder->id != clip) return fail(fmt::format("another clip is named \"{}\"", text));
  if (holder != nullptr) return {};
  const std::string oldName = listedName(*project.findClip(clip));
  project.editClip(clip)->name = text;
  renameStatesOf(project, clip, oldName);
  return {};
}

ClipId duplicateClip(Project& project, ClipId clip) {
  const Clip* original = project.findClip(clip);
  return original != nullptr ? insertClip(project, *original, clip) : ClipId::None;
}

void removeClip(Project& project, ClipId clip) {
  if (project.findClip(clip) == nullptr) return;
  for (const Shared<Clip>& each : project.clips) {
    if (each->mirrorOf == clip) unlinkMirroredCopy(project, each->id);
  }
  if (project.findClip(clip)->set == clip) ungroupDirections(project, clip);
  for (const State& state : std::vector(project.machine->states)) {
    if (state.clip == clip) removeState(project, state.id);
  }
  project.clips.erase(findById(project.clips, clip));
  std::erase_if(project.attachments, [&](const auto& attachment) { return attachment.second == clip; });
  for (ExportTarget& target : project.exports) {
    if (target.clip == clip) target.clip = ClipId::None;
  }
  if (project.scene.dummy == clip) project.scene.dummy = ClipId::None;
  if (project.scene.chaser == clip) project.scene.chaser = ClipId::None;
}

void moveClip(Project& project, ClipId clip, ClipId before) { moveBefore(project.clips, clip, before); }

int sideInName(std::string_view name) { return findSideWord(name).value_or(SideWord{}).sign; }

std::string mirroredName(std::string name) {
  const auto side = findSideWord(name);
  return side ? name.replace(side->at, side->word.size(), side->opposite) : name + "_left";
}

ClipId addMirroredCopy(Project& project, ClipId originalId) {
  const Clip* original = project.findClip(originalId);
  if (original == nullptr) return ClipId::None;
  Clip copy{.name = mirroredName(original->name)};
  if (original->mirrorOf == ClipId::None) {
    copy.mirrorOf = originalId;
  } else {
    copy.motion = project.motionOf(*original);  // Mirroring twice cancels out, which a link cannot express.
  }
  return insertClip(project, std::move(copy), originalId);
}

void unlinkMirroredCopy(Project& project, ClipId clip) {
  const Clip* linked = project.findClip(clip);
  if (linked == nullptr || linked->mirrorOf == ClipId::None) return;
  Clip& copy = *project.editClip(clip);
  copy.motion = project.motionOf(copy);
  copy.motion.flipX = !copy.motion.flipX;
  copy.mirrorOf = ClipId::None;
}

}  // namespace fb
