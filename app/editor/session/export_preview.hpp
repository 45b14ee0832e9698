#pragma once

#include "editor/jobs/background.hpp"
#include "editor/session/document.hpp"
#include "export/export.hpp"

namespace fb {

/// What an export would write, worked out in the background while its options are being chosen.
class ExportPreview {
 public:
  /// Call it every frame.
  void follow(const Document& document, const ExportTarget& target);

  bool isBehind() const { return running_ != nullptr; }
  /// None until the first is ready. While it is behind, of earlier options.
  const std::optional<Result<PreparedExport>>& result() const { return result_; }

 private:
  std::optional<ExportTarget> started_;
  std::unique_ptr<Background<Result<PreparedExport>>> running_;
  std::optional<Result<PreparedExport>> result_;
};

}  // namespace fb
