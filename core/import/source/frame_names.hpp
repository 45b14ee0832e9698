// Which loose frames make up a clip, by the names of their files.
#pragma once

#include <span>
#include <vector>

#include "base/path.hpp"

namespace fb {

struct FrameGroup {
  std::string name;
  std::vector<std::size_t> members;  ///< Positions in the list of files, in play order.
};

/// Files of one folder group by name without its number (`walk_1`, `Walk left (2)`, `run0003`, `hero` and `hero2`),
/// and take the folder's name if they have only numbers. Groups that share a name get their folders' in front.
/// All in natural order.
std::vector<FrameGroup> groupFrames(std::span<const Path> files);

}  // namespace fb
