#include "editor/session/recovery.hpp"

#include "base/cancellation.hpp"
#include "edits/drawings.hpp"

namespace fb {

Result<> Recovery::update(const Document& document, Flicks elapsed) {
  if (!isOutOfDate(document)) return {};
  waited_ += elapsed;
  if (writing_) return writing_->isDone() ? firstFailureOnly(std::exchange(writing_, nullptr)->take()) : Result<>();
  if (document.unsaved() && waited_ < delay) return {};
  waited_ = {};
  savedChangeCount_ = document.changeCount();
  if (!document.unsaved()) {
    discard();
    return {};
  }
  const Result<> started = startWriting(document);
  return started ? started : firstFailureOnly(started);
}

bool Recovery::writeNow(const Document& document) {
  if (!document.unsaved()) {
    discard();
    return true;
  }
  writing_.reset();
  return !folder_.empty() && startWriting(document) && std::exchange(writing_, nullptr)->take();
}

Result<> Recovery::startWriting(const Document& document) {
  if (!slot_) {
    const auto made = RecoverySlot::create(folder_);
    if (!made) return std::unexpected(made.error());
    slot_ = *made;
  }
  writing_ = std::make_unique<Job<void>>([slot = slot_, project = document.project(), pixels = document.pixels(),
                                          origin = document.stored()](const Progress& progress) {
    return runCancellable(progress, [&] { return slot->write(withDrawings(project, pixels), origin); });
  });
  return {};
}

bool Recovery::isOutOfDate(const Document& document) const {
  return !folder_.empty() && (writing_ || savedChangeCount_ != document.changeCount());
}

void Recovery::adopt(std::shared_ptr<RecoverySlot> slot) {
  discard();
  slot_ = std::move(slot);
}

void Recovery::discard() {
  writing_.reset();
  if (slot_) std::exchange(slot_, nullptr)->discard();
}

Result<> Recovery::firstFailureOnly(const Result<>& outcome) {
  return std::exchange(failing_, !outcome) ? Result<>() : outcome;
}

}  // namespace fb
