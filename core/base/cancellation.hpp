// How slow work reports its progress and stops.
//
// A function that takes a `Progress` runs its body through `runCancellable`. Any loop below it on that thread calls
// `checkpoint` or `reportDone`, and needs no parameter for it. When the `Progress` says to stop, these throw, and
// `runCancellable` catches that and returns. Outside `runCancellable` they do nothing.
#pragma once

#include <cstddef>
#include <type_traits>

#include "base/progress.hpp"

namespace fb {

/// Only `runCancellable` catches this. It is no `std::exception`, so that no handler takes it for a failure.
struct Cancelled {};

/// The cost of the work between two calls of the `Progress`. It takes about a millisecond.
constexpr std::size_t costBetweenReports = std::size_t{1} << 18U;

/// The cost of opening a file, or of asking whether it exists.
constexpr std::size_t costOfFileAccess = costBetweenReports / 32;

namespace detail {
inline thread_local std::size_t costSinceReport = 0;
void callProgress();
}  // namespace detail

/// Counts work, and now and then lets it be cancelled. A cost of 1 is about that of handling one pixel.
/// Never call this in a destructor, or in a callback from a C library.
inline void checkpoint(std::size_t cost) {
  detail::costSinceReport += cost;
  if (detail::costSinceReport >= costBetweenReports) detail::callProgress();
}

/// A checkpoint that also says how much of the current stage is done. Without a cost, it always calls the `Progress`.
void reportDone(std::size_t done, std::size_t all, std::size_t cost = costBetweenReports);

/// While this lives, what is reported counts as that share of the stage around it.
class ProgressStage {
 public:
  ProgressStage(double from, double to);
  /// One of `count` equal steps.
  static ProgressStage step(std::size_t index, std::size_t count);
  ProgressStage(const ProgressStage&) = delete;
  ProgressStage& operator=(const ProgressStage&) = delete;
  ~ProgressStage();

  /// Goes on to the next stage, which starts where this one ends.
  void next(double to);

 private:
  double outerStart_, outerLength_;
  double to_;
};

/// Runs `work`, and returns false if it was cancelled. The fractions that `progress` is told never fall.
/// With an empty `progress` the work is part of whatever called it, and is cancelled together with that.
bool tryToFinish(const Progress& progress, const std::function<void()>& work);

/// Returns what `work` does, or `ifCancelled`.
template <class Work, class Value = std::invoke_result_t<Work>>
Value runCancellable(const Progress& progress, Work work, std::type_identity_t<Value> ifCancelled) {
  tryToFinish(progress, [&] { ifCancelled = work(); });
  return ifCancelled;
}

/// For work that returns a `Result`. If it is cancelled, that is an error for which `isCancelled` holds.
template <class Work>
auto runCancellable(const Progress& progress, Work work) {
  return runCancellable(progress, std::move(work), fail(std::string(cancelledCause)));
}

}  // namespace fb
