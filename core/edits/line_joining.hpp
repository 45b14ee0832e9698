#pragma once

#include <span>

#include "model/project.hpp"

namespace fb {

/// `line` is a row of cells, or the loose frames of one name, and `added` are those of them that are new.
/// Adds each of `added` to the clip that shows most of `line`, beside its neighbour in `line`. If no clip shows any of
/// `line`, they make a clip called `name`. Returns the clip.
ClipId joinClipOfLine(Project& project, std::span<const CellRef> line, std::span<const CellRef> added,
                      std::string_view name);

}  // namespace fb
