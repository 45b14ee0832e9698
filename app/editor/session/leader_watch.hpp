#pragma once

#include "editor/files/file_watch.hpp"
#include "editor/jobs/latest_result.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// Reads the project whose machine the open one follows, in the background, at first and whenever it changes.
class LeaderWatch {
 public:
  /// Call it every frame.
  void update(const Document& document);
  /// Call it when the project's other files are polled.
  void poll();
  /// Returns each leader that has been read once.
  std::optional<Leader> take() { return std::exchange(arrived_, std::nullopt); }

  bool isOutOfDate(const Document& document) const;
  bool needsPolling() const { return !files_.empty() && watch_.needsPolling(files_); }

 private:
  Path machineFrom_;
  std::vector<Path> files_;
  FileWatch watch_;
  int changes_ = 0;
  LatestResult<int, Leader> reading_;  ///< The input is `changes_`.
  std::optional<Leader> arrived_;
};

}  // namespace fb
