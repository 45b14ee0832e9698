// Sets of clips that show one action from several sides. To the artist a set is one thing, with one name and timing.
#pragma once

#include <array>
#include <span>

#include "model/project.hpp"

namespace fb {

Facing mirrored(Facing facing);
/// The clip's name or, in a set, that without its side.
std::string actionName(const Clip& clip);
/// The clips of its set, or only the clip itself.
std::vector<const Clip*> sidesOf(const Project& project, const Clip& clip);
/// A set is listed by its first clip.
bool isListed(const Clip& clip);

struct SideCells {
  Facing facing = Facing::Down;
  std::vector<CellRef> cells;
};

/// Adds a set, under a name that is free. A side that is missing mirrors its opposite. Returns the set's first clip.
ClipId addDirectionSet(Project& project, std::string_view name, std::span<const SideCells> sides);
/// Makes sets of the clips that are named as their sides, such as `walk_down` and `walk_left`. Returns how many.
int groupDirectionsByName(Project& project);
/// Its clips stay, each on its own.
void ungroupDirections(Project& project, ClipId clip);

/// These act on the clip's whole set, or on the clip if it has none, and take the machine along.
Result<> renameAction(Project& project, ClipId clip, std::string_view name);
ClipId duplicateAction(Project& project, ClipId clip);
void removeAction(Project& project, ClipId clip);

/// Repeats what an edit did to one clip of a set, its timing, events, order and number of frames, on the others.
void keepSidesInStep(Project& edited, const Project& before);

}  // namespace fb
