#pragma once

#include <future>

#include "check/check.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// Keeps the findings up to date on a thread of its own, so that no edit waits for them.
class Checker {
 public:
  /// Call it every frame.
  void follow(const Document& document);
  bool isBehind(const Document& document) const {
    return running_.valid() || (revision_ != document.revision() && !document.inGesture());
  }
  /// They may be an edit behind, so what they name may be gone.
  const std::vector<Finding>& findings() const { return findings_; }

 private:
  std::vector<Finding> findings_;
  std::future<std::vector<Finding>> running_;
  std::uint64_t revision_ = 0;
};

}  // namespace fb
