// A three-way merge of projects, by id. It reads no image, because git may not have checked the right one out.
#pragma once

#include "merge/merge_report.hpp"
#include "model/project.hpp"

namespace fb {

struct Merged {
  Project project;  ///< Valid, also where there are conflicts.
  MergeReport report;
};

/// Applies to `ours` what `theirs` changed since `base`. It fails only if no valid project can hold both.
Result<Merged> mergeProjects(Project base, Project ours, Project theirs);

}  // namespace fb
