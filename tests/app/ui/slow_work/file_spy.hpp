#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/path.hpp"

namespace fb {

/// For as long as it lives, sees which threads of this program open a PNG, and can hold up those that are not its own.
class FileSpy {
 public:
  FileSpy();
  ~FileSpy();
  FileSpy(const FileSpy&) = delete;
  FileSpy& operator=(const FileSpy&) = delete;

  /// These two count from the last time that they were asked.
  int opensOnThisThread();
  int opensOnOtherThreads();

  /// Other threads wait as they open `file`, until `release`. The first `freeOpens` pass.
  void hold(const Path& file, int freeOpens = 0);
  /// False if none arrives within a minute.
  bool waitUntilHeld();
  void release();

  void noteOpening(const Path& file);

 private:
  std::thread::id thread_ = std::this_thread::get_id();
  std::mutex mutex_;
  std::condition_variable changed_;
  Path held_;
  int here_ = 0, elsewhere_ = 0, waiting_ = 0, freeOpens_ = 0;
};

}  // namespace fb
