// How Aseprite plays its tags, in the terms of a clip.
#pragma once

#include "import/source/source_parts.hpp"

namespace fb {

constexpr int maxTagDepth = 64;

/// Makes a tag of each range, in the same order. No range may be empty. What a clip has no setting for is written out
/// frame by frame: an odd number of ping-pong passes, and inner tags that repeat or turn. The latter adds a note.
Result<std::vector<SourceTag>> tagsOfRanges(std::span<const FrameRange> ranges, std::vector<std::string>& notes);

}  // namespace fb
