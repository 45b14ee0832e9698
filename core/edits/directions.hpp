// Direction sets: clips of one animation, each facing another way. The artist edits a set as one clip.
#pragma once

#include <array>
#include <span>

#include "model/project.hpp"

namespace fb {

Facing mirrored(Facing facing);
/// Returns 1 for a facing toward the right, -1 toward the left, and 0 for up and down.
int horizontalSign(Facing facing);
/// Returns the name that the clip list shows: `walk` for `walk_down` in a set.
std::string listedName(const Clip& clip);
/// Returns the clips of the clip's set, or the clip alone if it is in none.
std::vector<const Clip*> directionsOf(const Project& project, const Clip& clip);
/// True if the clip list shows this clip. A set is listed by its first clip.
bool isListed(const Clip& clip);
/// Returns the clips that the list shows.
std::vector<ClipId> listEntries(const Project& project);
/// Returns the clip that stands for this one in the list: itself, or the first of its set.
ClipId listEntryOf(const Clip& clip);
/// Returns the clip that owns this one's frames: itself, or the one that it mirrors.
const Clip& originalOf(const Project& project, const Clip& clip);
/// Returns the clips that own the frames of these entries of the list, in every direction. Each comes once, so an edit
/// of them all is not applied twice where a mirrored copy and its original are both among the entries.
std::vector<ClipId> originalsOf(const Project& project, std::span<const ClipId> entries);

struct DirectionCells {
  Facing facing = Facing::Down;
  std::vector<CellRef> cells;
};

/// Adds a set under an unused name, and returns its first clip. A missing direction mirrors its opposite.
/// If that leaves one direction, it is a plain clip.
ClipId addDirectionSet(Project& project, std::string_view name, std::span<const DirectionCells> directions);
/// Makes sets of clips with names such as `walk_down` and `walk_left`. Returns how many sets it made.
int groupDirectionsByName(Project& project);
/// Dissolves the set, and keeps its clips.
void ungroupDirections(Project& project, ClipId clip);

/// Makes a plain clip of each set that has one direction: `die_up` becomes `die`, unless that name is taken.
void dissolveLoneDirections(Project& project);

/// These act on the clip's whole set, or on the clip if it is in none, and update the machine to match.
Result<> renameClipOrSet(Project& project, ClipId clip, std::string_view name);
ClipId duplicateClipOrSet(Project& project, ClipId clip);
void removeClipOrSet(Project& project, ClipId clip);

/// If an edit changed one clip of a set, this copies its timing, events, values, and order and number of frames
/// to the others.
void syncDirections(Project& edited, const Project& before);

}  // namespace fb
