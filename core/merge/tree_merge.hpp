// Merges projects as the JSON of their files, so that a new field, and one that this version does not know, merges too.
#pragma once

#include "base/json/json_text.hpp"
#include "merge/merge_report.hpp"
#include "merge/versions.hpp"

namespace fb {

/// Of a value that both sides changed, ours is kept. A part that one side deleted and the other changed is kept.
Json mergeTrees(const Versions<Json>& trees, MergeReport& report);

}  // namespace fb
