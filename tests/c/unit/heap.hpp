// Watches `operator new`, which this program replaces for the shared library too.
#pragma once

#include <cstdint>

namespace support {

/// This thread's use of it.
struct Heap {
  std::int64_t allocations = 0, bytes = 0, mostBytes = 0;
  std::int64_t failsFrom = INT64_MAX;  ///< Once there have been this many allocations, all others fail.
};
Heap& heap();

/// Runs `work` with memory for only so many allocations, and returns whether it asked for more.
template <class Work>
bool runsOutAfter(std::int64_t allocations, Work work) {
  const std::int64_t limit = heap().failsFrom = heap().allocations + allocations;
  work();
  heap().failsFrom = INT64_MAX;
  return heap().allocations > limit;
}

}  // namespace support
