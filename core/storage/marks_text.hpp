// Copied marks as text, in which they pass through the system's clipboard.
#pragma once

#include "edits/mark_copying.hpp"

namespace fb {

constexpr std::size_t maxCopiedMarks = 256;  ///< The number of different boxes, points and events.

std::string marksToText(const CopiedMarks& copied);
/// Whether the text claims to be copied marks. It may still be damaged.
bool isMarksText(std::string_view text);
Result<CopiedMarks> marksFromText(std::string_view text);

}  // namespace fb
