// One side may have revised a sheet or sliced it anew while the other made clips from the old cells. Before frames can
// be compared, all three versions must count cells in the same way.
#pragma once

#include "merge/merge_report.hpp"
#include "merge/versions.hpp"
#include "model/project.hpp"

namespace fb {

/// Each sheet that both sides have, with the cells that the merge gives it and the fingerprints of both sides.
using CommonArt = std::map<SheetId, Sheet>;

/// Gives those sheets the same cells in every version, and makes each version's frames follow their drawings there.
CommonArt moveOntoCommonArt(Versions<Project>& versions, MergeReport& report);
/// Gives the merged sheets their fingerprints.
void restoreDrawings(Project& merged, const CommonArt& art, const Versions<Project>& versions);

}  // namespace fb
