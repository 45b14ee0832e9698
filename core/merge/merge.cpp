// The steps before `mergeTrees` make the three versions comparable value by value. Those after it mend what two valid
// sets of changes can break together.
#include "merge/merge.hpp"

#include "edits/art_facing.hpp"
#include "merge/common_art.hpp"
#include "merge/machine_deletions.hpp"
#include "merge/matching_ids.hpp"
#include "merge/repairs.hpp"
#include "merge/tree_merge.hpp"
#include "model/window_frames.hpp"
#include "storage/project_tree.hpp"

namespace fb {
namespace {

/// Fingerprints follow from the rest, so they would only make up conflicts.
Json comparableTree(Project project) {
  for (Shared<Sheet>& sheet : project.sheets) {
    sheet.edit().drawings = {};
    sheet.edit().recheck = false;
  }
  return projectToWholeTree(project);
}

/// The first state becomes the start by itself, so two first states are no disagreement.
void agreeOnFirstStart(Versions<Project>& versions, MergeReport& report) {
  const Machine& ours = *versions.ours.machine;
  const Machine& theirs = *versions.theirs.machine;
  if (!versions.base.machine->states.empty() || ours.states.empty() || theirs.states.empty()) return;
  if (ours.start == theirs.start) return;
  report.notes.push_back("machine: both sides began it, and it starts at \"" + ours.findState(ours.start)->name + '"');
  versions.theirs.machine.edit().start = ours.start;
}

/// A followed machine is only a copy, which each side may have taken at another time. The next load takes it afresh.
void agreeOnFollowedMachine(Versions<Project>& versions) {
  auto& [base, ours, theirs] = versions;
  if (ours.machineFrom.empty() || ours.machineFrom != theirs.machineFrom) return;
  if (ours.machine != base.machine) theirs.machine = base.machine;
}

}  // namespace

Result<Merged> mergeProjects(Project base, Project ours, Project theirs) {
  Versions<Project> versions{std::move(base), std::move(ours), std::move(theirs)};
  MergeReport report;
  agreeOnFollowedMachine(versions);
  matchIds(versions);
  const CommonArt art = moveOntoCommonArt(versions, report);
  shareMachineDeletions(versions);
  agreeOnFirstStart(versions, report);

  const Json tree = mergeTrees(
      {comparableTree(versions.base), comparableTree(versions.ours), comparableTree(versions.theirs)}, report);
  auto merged = projectFromWholeTree(tree);
  if (!merged) return std::unexpected(merged.error());

  repairMerged(*merged, versions, report);
  // If only one side knew that the art faces left, the other's new clips have not been turned yet.
  if (versions.ours.facesLeft != versions.theirs.facesLeft)
    keepArtFacing(*merged, versions.ours.facesLeft ? versions.ours : versions.theirs);
  keepWindowsOnFrames(*merged, versions.ours);
  restoreDrawings(*merged, art, versions);
  if (const auto valid = validate(*merged); !valid) return std::unexpected(valid.error());
  return Merged{std::move(*merged), std::move(report)};
}

}  // namespace fb
