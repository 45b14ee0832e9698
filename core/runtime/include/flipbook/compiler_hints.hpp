// Hints that make a tick quicker and change no result. Only the runtime's headers use them.
#pragma once

#include <cstddef>
#include <cstdint>

/// At -O2 a compiler would find the functions that make a pose too long to inline, and work out the whole pose every
/// time.
#ifdef __GNUC__
#define FLIPBOOK_ALWAYS_INLINE __attribute__((always_inline)) inline
#elif defined(_MSC_VER)  // NOLINT(readability-use-concise-preprocessor-directives): games may be on C++17.
#define FLIPBOOK_ALWAYS_INLINE __forceinline
#else
#define FLIPBOOK_ALWAYS_INLINE inline
#endif

namespace flipbook {

/// Has the processor fetch the memory that lies `distance` bytes on. Games step many players or machines in a row, and
/// would otherwise spend most of that time waiting for each. The address is never read, so nothing need be there.
FLIPBOOK_ALWAYS_INLINE void fetchAhead([[maybe_unused]] const void* from, [[maybe_unused]] std::size_t distance) {
#ifdef __GNUC__
  // NOLINTNEXTLINE(performance-no-int-to-ptr): pointer arithmetic may not leave the object.
  __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(from) + distance));
#endif
}

}  // namespace flipbook
