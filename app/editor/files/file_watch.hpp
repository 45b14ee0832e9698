// The editor's one way to notice that files have changed.
#pragma once

#include <optional>
#include <span>

#include "base/path.hpp"

namespace fb {

/// Watches a group of files by their names, sizes and times. A change is reported only once the files have stayed the
/// same from one poll to the next, since a program may still be writing them.
class FileWatch {
 public:
  enum class Change : std::uint8_t {
    None,
    First,
    LastTry,  ///< Nobody has accepted the change, and by now the files cannot be half written.
  };
  static constexpr int pollsUntilLastTry = 9;

  /// Knows nothing of the files, so whatever it first finds counts as a change.
  FileWatch() = default;
  /// Starts from the files as they are now.
  explicit FileWatch(std::span<const Path> files);

  Change poll(std::span<const Path> files);
  /// The change has been dealt with, so there is no last try.
  void accept() { pending_ = false; }
  /// Whether a poll could have anything to report, now or later.
  bool needsPolling(std::span<const Path> files) const;

 private:
  std::optional<std::size_t> stamp_;
  bool pending_ = false;
  int quietPolls_ = 0;
};

}  // namespace fb
