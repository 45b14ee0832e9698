#pragma once

#include <atomic>
#include <future>
#include <memory>

#include "base/geometry.hpp"
#include "base/progress.hpp"

namespace fb {

/// Work on a thread of its own. Dropping it cancels the work, and waits until that has noticed.
template <class Outcome>
class Background {
 public:
  explicit Background(std::function<Outcome(const Progress&)> work)
      : outcome_(std::async(std::launch::async, std::move(work), Progress([this](double fraction) {
                              fraction_ = fraction;
                              return !cancelled_;
                            }))) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { cancel(); }

  /// From 0 to 1; negative while the work has not said.
  double fraction() const { return fraction_; }
  void cancel() { cancelled_ = true; }
  bool isDone(Flicks patience = {}) const {
    return outcome_.wait_for(std::chrono::duration_cast<std::chrono::milliseconds>(patience)) ==
           std::future_status::ready;
  }
  /// Once only.
  Outcome take() { return outcome_.get(); }

 private:
  std::atomic<double> fraction_ = -1;
  std::atomic<bool> cancelled_ = false;
  std::future<Outcome> outcome_;  ///< Last, so that the others outlive the thread.
};

}  // namespace fb
