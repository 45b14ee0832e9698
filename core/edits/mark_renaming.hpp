// Renaming a box, point or event in some clips or in all. `originals` are clips that own their frames.
#pragma once

#include "edits/marks.hpp"

namespace fb {

/// How a new name meets what the clips have already.
struct NameClash {
  std::size_t clips = 0;   ///< The clips that have a mark of that kind and name.
  std::size_t frames = 0;  ///< The frames on which the renamed mark, or its value, would replace another.
};

NameClash clashOfRenaming(const Project& project, std::span<const ClipId> originals, const Mark& mark,
                          const std::string& name);

/// Values of the same name follow, unless an event that keeps the name carries them. So does the clip that a point
/// holds, unless the new name holds one. On a frame that has both names, the renamed one stays.
void renameMark(Project& project, std::span<const ClipId> originals, const Mark& mark, const std::string& name);

}  // namespace fb
