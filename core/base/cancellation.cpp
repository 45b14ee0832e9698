#include "base/cancellation.hpp"

#include <algorithm>
#include <utility>

namespace fb {
namespace {

struct RunningWork {
  const Progress* progress = nullptr;
  double stageStart = 0, stageLength = 1;  ///< As shares of the whole work.
  double done = 0;
};

constinit thread_local RunningWork running;

/// Puts other work in the place of this thread's, until the end of the scope.
class WorkScope {
 public:
  explicit WorkScope(RunningWork work) : outer_(std::exchange(running, work)) {}
  WorkScope(const WorkScope&) = delete;
  WorkScope& operator=(const WorkScope&) = delete;
  ~WorkScope() { running = outer_; }

 private:
  RunningWork outer_;
};

void advanceTo(double shareOfStage) {
  running.done = std::clamp(running.stageStart + (shareOfStage * running.stageLength), running.done, 1.0);
}

}  // namespace

void detail::callProgress() {
  const RunningWork work = running;
  if (work.progress != nullptr) {
    const WorkScope paused({});  // What the callback itself does is no part of the work.
    if (!(*work.progress)(work.done)) throw Cancelled();
  }
  costSinceReport = 0;
}

void reportDone(std::size_t done, std::size_t all, std::size_t cost) {
  if (running.progress == nullptr) return;
  advanceTo(done < all ? static_cast<double>(done) / static_cast<double>(all) : 1);
  checkpoint(cost);
}

ProgressStage::ProgressStage(double from, double to)
    : outerStart_(running.stageStart), outerLength_(running.stageLength), to_(from) {
  next(to);
}

ProgressStage ProgressStage::step(std::size_t index, std::size_t count) {
  const double length = 1 / static_cast<double>(count);
  return {static_cast<double>(index) * length, static_cast<double>(index + 1) * length};
}

ProgressStage::~ProgressStage() {
  running.stageStart = outerStart_;
  running.stageLength = outerLength_;
}

void ProgressStage::next(double to) {
  const double from = std::exchange(to_, to);
  running.stageStart = outerStart_ + (from * outerLength_);
  running.stageLength = (to - from) * outerLength_;
  advanceTo(0);
}

bool tryToFinish(const Progress& progress, const std::function<void()>& work) {
  if (!progress) {
    work();
    return true;
  }
  const WorkScope scope({&progress});
  try {
    detail::callProgress();
    work();
    return true;
  } catch (const Cancelled&) {
    return false;
  }
}

}  // namespace fb
