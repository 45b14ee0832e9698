// Finds where the drawings of a sheet are in another version of it, from the fingerprints of the two alone.
#pragma once

#include <map>
#include <set>

#include "revision/revision.hpp"

namespace fb {

/// The new key of each old one. A drawing that is not found gets a lost key.
using CellTrace = std::map<CellKey, CellKey>;

/// For one image that is sliced in two ways. Cells in `known` are taken as they are there.
CellTrace traceByPlace(const Sheet& from, const Sheet& to, const std::set<CellKey>& cells, CellTrace known);
/// For a revised image. A drawing that has changed is taken to have gone where its neighbours went.
CellTrace traceByDrawing(const Sheet& from, const Sheet& to, const std::set<CellKey>& cells, CellTrace known);

/// Adds how far each drawing has moved within its cell. The result has no pixels.
Revision revisionOfTrace(const Sheet& from, const Sheet& to, const CellTrace& trace);

}  // namespace fb
