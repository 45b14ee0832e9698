#pragma once

#include "check/check.hpp"
#include "editor/jobs/latest_result.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// Keeps the warnings of `check` up to date in the background, so that no edit waits for them.
class Checker {
 public:
  /// Call it every frame. It fails once for each check that could not be finished.
  Result<> update(const Document& document);
  bool isOutOfDate(const Document& document) const {
    return !document.inGesture() && warnings_.isOutOfDate(document.changeCount());
  }
  /// The warnings may be one edit behind, so the ids in them may no longer exist.
  const std::vector<Warning>& warnings() const;

 private:
  LatestResult<std::uint64_t, std::vector<Warning>> warnings_;  ///< The input is `changeCount`.
};

}  // namespace fb
