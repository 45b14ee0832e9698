// The editor's one way to do slow work. Nothing else starts a thread.
#pragma once

#include <atomic>
#include <exception>
#include <future>
#include <memory>

#include "base/geometry.hpp"
#include "base/memory_reserve.hpp"
#include "base/progress.hpp"

namespace fb {

/// Turns an exception into an error for the user.
Error errorOf(const std::exception_ptr& exception);

/// Work on a thread of its own. Destroying a job cancels the work, and waits for it to stop.
template <class Value>
class Job {
 public:
  /// The work gets copies of what it needs, and shares nothing that the editor may change.
  using Work = std::function<Result<Value>(const Progress&)>;

  explicit Job(Work work) {
    const Progress progress = [this](double fraction) {
      fraction_ = fraction;
      return !cancelled_;
    };
    keepMemoryInReserve();
    try {
      result_ = std::async(std::launch::async, std::move(work), progress);
    } catch (...) {  // There was no memory for a thread.
      std::promise<Result<Value>> failure;
      failure.set_exception(std::current_exception());
      result_ = failure.get_future();
    }
  }
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// Runs from 0 to 1. It is negative until the work has reported any progress.
  double fraction() const { return fraction_; }
  /// The work stops when it next reports its progress.
  void cancel() { cancelled_ = true; }
  bool wasCancelled() const { return cancelled_; }
  /// Waits at most `wait` for the work to end.
  bool isDone(Flicks wait = {}) const {
    return result_.wait_for(std::chrono::duration_cast<std::chrono::milliseconds>(wait)) == std::future_status::ready;
  }
  /// Call it once. What the work threw, such as `std::bad_alloc`, comes back as an error.
  Result<Value> take() {
    try {
      return result_.get();
    } catch (...) {
      return std::unexpected(errorOf(std::current_exception()));
    }
  }

 private:
  std::atomic<double> fraction_ = -1;
  std::atomic<bool> cancelled_ = false;
  std::future<Result<Value>> result_;  ///< This comes last, so that the members above outlive the thread.
};

}  // namespace fb
