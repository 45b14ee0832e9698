#include "base/memory_reserve.hpp"

#include <atomic>
#include <cstdlib>
#include <new>

namespace fb {
namespace {

/// This is enough to free a JSON list with the most frames that an atlas may have. It is never written to.
constexpr std::size_t reserveBytes = std::size_t{16} << 20U;

std::atomic<void*> memoryReserve = nullptr;

void releaseReserveAndThrow() {
  std::free(memoryReserve.exchange(nullptr));
  throw std::bad_alloc();
}

}  // namespace

void keepMemoryInReserve() {
  std::set_new_handler(releaseReserveAndThrow);
  // Where memory is short already, a smaller reserve does, since only a smaller tree can be built.
  for (std::size_t bytes = reserveBytes; bytes > 0 && memoryReserve == nullptr; bytes /= 2) {
    std::free(memoryReserve.exchange(std::malloc(bytes)));
  }
}

}  // namespace fb
