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
    LastTry,  ///< The change was never accepted, and the files have been still for too long to be half written.
  };
  static constexpr int pollsUntilLastTry = 9;

  /// The first poll of a default watch finds a change.
  FileWatch() = default;
  /// Starts from the files as they are now.
  explicit FileWatch(std::span<const Path> files);

  Change poll(std::span<const Path> files);
  /// Marks the change as handled, so that no `LastTry` follows.
  void accept() { pending_ = false; }
  /// True if a poll could report something, now or later.
  bool needsPolling(std::span<const Path> files) const;

 private:
  std::optional<std::size_t> stamp_;
  bool pending_ = false;
  int quietPolls_ = 0;
};

}  // namespace fb
