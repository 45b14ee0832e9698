#include "editor/session/export_preview.hpp"

namespace fb {

void ExportPreview::follow(const Document& document, const ExportTarget& target) {
  if (running_) {
    if (started_ != target) running_->cancel();
    if (!running_->isDone()) return;
    auto prepared = std::exchange(running_, nullptr)->take();
    if (prepared || !isCancelled(prepared.error()))
      result_ = std::move(prepared);
    else
      started_.reset();
  }
  if (std::exchange(started_, target) == target) return;
  running_ = std::make_unique<Background<Result<PreparedExport>>>(
      [project = document.project(), pixels = document.pixels(), target](const Progress& progress) {
        return prepareExport(project, target, pixels, progress);
      });
}

}  // namespace fb
