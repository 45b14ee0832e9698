#pragma once

#include <cstddef>

namespace clips {

/// How often this thread has called `operator new`.
extern thread_local std::size_t allocations;

}  // namespace clips
