#pragma once

#include "base/geometry.hpp"
#include "platform/files.hpp"

namespace fb {

/// Changes with the files' names, sizes and times.
std::size_t stampOf(std::span<const Path> files);

/// Notices that some files have changed, once they have come to rest.
class FileWatch {
 public:
  static constexpr Flicks interval = std::chrono::milliseconds(200);

  /// True once for each change. It looks at the disk only once in an `interval`.
  bool advance(std::span<const Path> files, Flicks elapsed);
  bool hasNews(std::span<const Path> files) const { return waiting_ || stamp_ != stampOf(files); }

 private:
  std::size_t stamp_ = 0;
  Flicks sincePoll_{};
  bool waiting_ = false;
};

}  // namespace fb
