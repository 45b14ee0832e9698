// Matches the frames of two versions of a source. The files themselves give frames no identity.
#pragma once

#include <functional>

#include "model/source_outline.hpp"

namespace fb {

constexpr int goneFrame = -1;

/// Gives 0 for an old and a new frame that look alike, and 1 for two that do not.
using FrameDistance = std::function<float(int before, int after)>;

/// Returns each old frame's new number, or `goneFrame`. No two get the same. A frame is matched by its pixels, else by
/// its place in its tag, else by its name, else by its place in the file.
std::vector<int> matchSourceFrames(const SourceOutline& before, const SourceOutline& after,
                                   const FrameDistance& distance = {});

}  // namespace fb
