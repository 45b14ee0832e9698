#pragma once

#include "merge/merge_report.hpp"
#include "merge/versions.hpp"
#include "model/project.hpp"

namespace fb {

/// Mends what two valid sets of changes break together: a link to a deleted part, a name that is used twice, a
/// direction set that no longer holds, and a condition that no longer suits its parameter.
void repairMerged(Project& merged, const Versions<Project>& versions, MergeReport& report);

}  // namespace fb
