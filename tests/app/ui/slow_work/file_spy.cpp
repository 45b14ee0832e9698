#include "app/ui/slow_work/file_spy.hpp"

#include <dlfcn.h>

#include <cstdio>
#include <shared_mutex>
#include <utility>

namespace fb {
namespace {

std::shared_mutex spyInUse;
FileSpy* activeSpy = nullptr;

std::FILE* noteAndOpen(const char* function, const char* file, const char* mode) {
  {
    const std::shared_lock lock(spyInUse);
    if (activeSpy != nullptr) activeSpy->noteOpening(file);
  }
  return reinterpret_cast<decltype(&std::fopen)>(dlsym(RTLD_NEXT, function))(file, mode);
}

}  // namespace

FileSpy::FileSpy() {
  const std::scoped_lock lock(spyInUse);
  activeSpy = this;
}

FileSpy::~FileSpy() {
  release();
  const std::scoped_lock lock(spyInUse);
  activeSpy = nullptr;
}

int FileSpy::opensOnThisThread() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(here_, 0);
}

int FileSpy::opensOnOtherThreads() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(elsewhere_, 0);
}

void FileSpy::hold(const Path& file, int freeOpens) {
  const std::scoped_lock lock(mutex_);
  held_ = file;
  freeOpens_ = freeOpens;
}

bool FileSpy::waitUntilHeld() {
  std::unique_lock lock(mutex_);
  return changed_.wait_for(lock, std::chrono::minutes(1), [&] { return waiting_ > 0; });
}

void FileSpy::release() {
  hold({});
  changed_.notify_all();
}

void FileSpy::noteOpening(const Path& file) {
  std::unique_lock lock(mutex_);
  const bool isHere = std::this_thread::get_id() == thread_;
  if (lowerExtension(file) == ".png") ++(isHere ? here_ : elsewhere_);
  if (isHere || held_.empty() || file != held_ || freeOpens_-- > 0) return;
  ++waiting_;
  changed_.notify_all();
  changed_.wait(lock, [&] { return held_.empty(); });
  --waiting_;
}

}  // namespace fb

// The standard library's file streams open files with one of these, by its version. Defined here, they take the place
// of the C library's. NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are
// reserved.
extern "C" std::FILE* fopen(const char* file, const char* mode) { return fb::noteAndOpen("fopen", file, mode); }
extern "C" std::FILE* fopen64(const char* file, const char* mode) { return fb::noteAndOpen("fopen64", file, mode); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
