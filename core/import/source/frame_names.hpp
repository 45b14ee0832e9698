// Which loose frames make up a clip, by the names of their files.
#pragma once

#include <span>
#include <vector>

#include "base/path.hpp"

namespace fb {

struct FrameGroup {
  std::string name;
  std::vector<std::size_t> members;  ///< Positions in the list of files, in play order.
  bool doubtful = false;             ///< The names could also be grouped in another way.
};

/// Files of one folder group by name without its number (`walk_1`, `Walk left (2)`, `run0003`, `hero` and `hero2`),
/// and take the folder's name if they have only numbers. Groups that share a name get their folders' in front.
/// All in natural order.
std::vector<FrameGroup> groupFrames(std::span<const Path> files);
/// Adds one note, with an example, if any group of `files` is doubtful.
void noteDoubtfulGroups(std::span<const FrameGroup> groups, std::span<const Path> files,
                        std::vector<std::string>& notes);

}  // namespace fb
