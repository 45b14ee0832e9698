#include "editor/session/leader_watch.hpp"

#include "base/cancellation.hpp"

namespace fb {

void LeaderWatch::update(const Document& document) {
  if (machineFrom_ != document.project().machineFrom) {
    machineFrom_ = document.project().machineFrom;
    files_.assign(machineFrom_.empty() ? 0 : 1, machineFrom_);
    watch_ = FileWatch(files_);
    arrived_.reset();
    ++changes_;
  }
  if (changes_ == 0) return;
  const bool arrived = reading_.update(changes_, [&] {
    return [from = machineFrom_, file = document.file()](const Progress& progress) {
      return runCancellable(progress, [&] { return readLeader(from, file); }, Leader());
    };
  });
  if (!arrived || !*reading_.result() || reading_.isOutOfDate(changes_)) return;
  arrived_ = **reading_.result();
  // The watch takes a new list for a change, so a file further along a chain is read once more while it is watched.
  files_ = arrived_->files;
}

void LeaderWatch::poll() {
  if (files_.empty() || watch_.poll(files_) == FileWatch::Change::None) return;
  watch_.accept();
  ++changes_;
}

bool LeaderWatch::isOutOfDate(const Document& document) const {
  return machineFrom_ != document.project().machineFrom || (changes_ > 0 && reading_.isOutOfDate(changes_));
}

}  // namespace fb
