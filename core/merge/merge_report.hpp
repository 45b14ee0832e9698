#pragma once

#include <string>
#include <vector>

namespace fb {

/// Each entry is a line for the user, which starts with the part that it is about.
struct MergeReport {
  std::vector<std::string> conflicts;  ///< What both sides changed, and what was kept.
  std::vector<std::string> notes;      ///< What the merge decided without losing anything.
};

}  // namespace fb
