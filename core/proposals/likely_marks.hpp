// The boxes, events and pivot that most characters need, from their clips' names and ink.
#pragma once

#include <array>
#include <set>

#include "edits/marks.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// A `hurt` box round the body; a `hit` box with a `strike` event in an attack; a `step` event where a foot lands; the
/// pivot at the feet.
enum class MarkPurpose : std::uint8_t { Hurt, Hit, Footsteps, Pivot };
inline constexpr std::array markPurposes{MarkPurpose::Hurt, MarkPurpose::Hit, MarkPurpose::Footsteps,
                                         MarkPurpose::Pivot};

/// Marks of one purpose in one clip, which owns its frames.
using MarkNeed = std::pair<ClipId, MarkPurpose>;

struct LikelyMark {
  MarkNeed need;
  FrameId frame = FrameId::None;
  Mark mark;
  RectF place;  ///< Of a box or the pivot, in the frame's cell.
};

/// Whether the clip has marks that may serve the purpose, whatever they are called.
bool hasMarksFor(const Project& project, const Clip& clip, MarkPurpose purpose);
/// Lists what the clips lack, by their names alone. It is empty unless they are a character's.
std::set<MarkNeed> unmetMarkNeeds(const Project& project);
/// A need gets no marks where the ink does not show them.
std::vector<LikelyMark> findLikelyMarks(const Project& project, const SheetPixels& pixels,
                                        const std::set<MarkNeed>& needs);
void addLikelyMarks(Project& project, std::span<const LikelyMark> marks);

}  // namespace fb
