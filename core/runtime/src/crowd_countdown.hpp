// Counts a block of a crowd's sprites down and lists those that are due, with SSE2 or without.
#pragma once

#include <flipbook/crowd.hpp>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define FLIPBOOK_SSE2
#endif

namespace flipbook::countdown {

/// Subtracts `step` from the countdowns in [begin, end), and appends those that run out to `due`. Returns the new end
/// of `due`. It avoids a branch, as the processor could not predict which sprites are due.
inline std::uint16_t* countDown(std::int32_t* countdowns, std::size_t begin, std::size_t end, std::int32_t step,
                                std::uint16_t* due) {
  for (std::size_t i = begin; i < end; ++i) {
    *due = static_cast<std::uint16_t>(i);
    due += (countdowns[i] -= step) <= 0 ? 1 : 0;
  }
  return due;
}

#ifdef FLIPBOOK_SSE2
/// A table of the positions and the number of the zero bits in each byte. It turns a comparison's mask into offsets.
struct ZeroBits {
  alignas(16) std::array<std::array<std::uint16_t, 8>, 256> positions{};
  std::array<std::uint8_t, 256> counts{};

  constexpr ZeroBits() {
    for (std::size_t byte = 0; byte < 256; ++byte) {
      for (std::uint16_t bit = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1U) == 0) positions[byte][counts[byte]++] = bit;
      }
    }
  }
};
inline constexpr ZeroBits zeroBits;

/// Does what `countDown` does, from 0 to an `end` that is a multiple of 16. It also prefetches `slotAndFlags`, because
/// the next pass reads that too sparsely for the processor to fetch it ahead.
inline std::uint16_t* countDownSse2(std::int32_t* countdowns, const std::uint32_t* slotAndFlags, std::size_t end,
                                    std::int32_t step, std::uint16_t* due) {
  const __m128i steps = _mm_set1_epi32(step);
  __m128i offset = _mm_setzero_si128();
  const auto subtractFour = [&](std::size_t i) {
    auto* four = reinterpret_cast<__m128i*>(countdowns + i);
    const __m128i left = _mm_sub_epi32(_mm_loadu_si128(four), steps);
    _mm_storeu_si128(four, left);
    return left;
  };
  const auto listDue = [&](unsigned running) {
    const __m128i positions = _mm_load_si128(reinterpret_cast<const __m128i*>(zeroBits.positions[running].data()));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(due), _mm_add_epi16(positions, offset));
    due += zeroBits.counts[running];
    offset = _mm_add_epi16(offset, _mm_set1_epi16(8));
  };
  for (std::size_t i = 0; i < end; i += 16) {
    _mm_prefetch(reinterpret_cast<const char*>(slotAndFlags + i), _MM_HINT_T0);
    // Packing into narrower integers saturates, so each value stays on its side of 0.
    const __m128i low = _mm_packs_epi32(subtractFour(i), subtractFour(i + 4));
    const __m128i high = _mm_packs_epi32(subtractFour(i + 8), subtractFour(i + 12));
    const __m128i above = _mm_cmpgt_epi8(_mm_packs_epi16(low, high), _mm_setzero_si128());
    const auto running = static_cast<unsigned>(_mm_movemask_epi8(above));
    listDue(running & 0xFFU);
    listDue(running >> 8);
  }
  return due;
}
#endif

inline std::uint16_t* countDownBlock([[maybe_unused]] Crowd::Path path, std::int32_t* countdowns,
                                     [[maybe_unused]] const std::uint32_t* slotAndFlags, std::size_t count,
                                     std::int32_t step, std::uint16_t* due) {
  std::size_t done = 0;
#ifdef FLIPBOOK_SSE2
  if (path == Crowd::Path::Fastest) done = count - count % 16;
  due = countDownSse2(countdowns, slotAndFlags, done, step, due);
#endif
  return countDown(countdowns, done, count, step, due);
}

}  // namespace flipbook::countdown
