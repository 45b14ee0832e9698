#pragma once

#include "check/check.hpp"
#include "editor/jobs/latest_result.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// Keeps the findings of `check` up to date in the background, so that no edit waits for them.
class Checker {
 public:
  /// Call it every frame. It fails once for each check that could not be finished.
  Result<> update(const Document& document);
  bool isOutOfDate(const Document& document) const {
    return !document.inGesture() && warnings_.isOutOfDate(document.changeCount());
  }
  /// They may be an edit behind, so what they name may be gone.
  const std::vector<Finding>& warnings() const;

 private:
  LatestResult<std::uint64_t, std::vector<Finding>> warnings_;  ///< By the document's revision.
};

}  // namespace fb
