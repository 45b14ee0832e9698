#pragma once

#include "editor/files/recovery_slot.hpp"
#include "editor/jobs/job.hpp"
#include "editor/session/document.hpp"

namespace fb {

/// Copies a document's unsaved work to a recovery slot, in the background.
class Recovery {
 public:
  static constexpr Flicks delay = std::chrono::milliseconds(400);

  /// With no `folder` it keeps nothing.
  explicit Recovery(Path folder) : folder_(std::move(folder)) {}

  /// Call it every frame. If several writes fail in a row, it reports only the first.
  Result<> update(const Document& document, Flicks elapsed);
  /// Returns once the copy is up to date, or false if unsaved work could not be copied.
  bool writeNow(const Document& document);
  bool isOutOfDate(const Document& document) const;
  /// Keeps writing to `slot`, so that recovered work is never without a copy.
  void adopt(std::shared_ptr<RecoverySlot> slot);
  void discard();

 private:
  Result<> startWriting(const Document& document);
  Result<> firstFailureOnly(const Result<>& outcome);

  Path folder_;
  std::shared_ptr<RecoverySlot> slot_;
  std::unique_ptr<Job<void>> writing_;
  std::uint64_t savedChangeCount_ = 0;
  Flicks waited_{};
  bool failing_ = false;
};

}  // namespace fb
