#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "image/bitmap.hpp"
#include "platform/files.hpp"

namespace fb {

/// Small pictures of files, decoded on a thread of their own so that a folder of large sheets never stalls the window.
class FileThumbnails {
 public:
  static constexpr int longestSide = 128;

  /// Null until it is ready, or if the file cannot be read. The newest request is served first: it is the one in view.
  BitmapRef get(const Path& file);
  bool loading() const;
  void forget();

 private:
  void work(const std::stop_token& stop);

  mutable std::mutex mutex_;
  std::condition_variable_any asked_;
  std::map<Path, BitmapRef> known_;
  std::vector<Path> waiting_;
  bool decoding_ = false;
  std::chrono::steady_clock::time_point lastFinished_;
  std::jthread worker_{[this](const std::stop_token& stop) { work(stop); }};  // Last, so it stops first.
};

}  // namespace fb
