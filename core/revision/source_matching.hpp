// Which frame is which, between two versions of a source. The files themselves do not say.
#pragma once

#include <functional>

#include "model/source_outline.hpp"

namespace fb {

constexpr int goneFrame = -1;

/// From 0 for an old and a new frame that look alike to 1 for two that do not.
using FrameDistance = std::function<float(int before, int after)>;

/// For each old frame its new number, or `goneFrame`; no two get the same. A frame is known by its pixels, else by its
/// place among the others of its tag, else by its name, else by its place in the file.
std::vector<int> matchSourceFrames(const SourceOutline& before, const SourceOutline& after,
                                   const FrameDistance& distance = {});

}  // namespace fb
