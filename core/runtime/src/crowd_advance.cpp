// A crowd's step, a block at a time: count every sprite down, hop those that are due, and leave the rest to a `Player`.
#include <flipbook/crowd.hpp>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define FLIPBOOK_SSE2
#endif

namespace flipbook {
namespace {

/// Small enough for the first cache and the stack.
constexpr std::size_t blockSize = 2048;
/// Offsets in a block. The vector path writes eight at a time, so there is room past the end.
using Offsets = std::array<std::uint16_t, blockSize + 8>;

/// Takes `step` from the countdowns in [begin, end), and lists those that run out. Gives the end of the list.
/// There is no branch, as none could be predicted.
std::uint16_t* countDown(std::int32_t* countdowns, std::size_t begin, std::size_t end, std::int32_t step,
                         std::uint16_t* due) {
  for (std::size_t i = begin; i < end; ++i) {
    *due = static_cast<std::uint16_t>(i);
    due += (countdowns[i] -= step) <= 0 ? 1 : 0;
  }
  return due;
}

#ifdef FLIPBOOK_SSE2
/// For each byte, where its zero bits are and how many.
struct ZeroBits {
  alignas(16) std::array<std::array<std::uint16_t, 8>, 256> places{};
  std::array<std::uint8_t, 256> counts{};

  constexpr ZeroBits() {
    for (std::size_t byte = 0; byte < 256; ++byte) {
      for (std::uint16_t bit = 0; bit < 8; ++bit) {
        if ((byte >> bit & 1U) == 0) places[byte][counts[byte]++] = bit;
      }
    }
  }
};
constexpr ZeroBits zeroBits;

/// `countDown` from 0, for a multiple of 16. It also fetches the `words`, whose later reads are too sparse to predict.
std::uint16_t* countDownSse2(std::int32_t* countdowns, const std::uint32_t* words, std::size_t end, std::int32_t step,
                             std::uint16_t* due) {
  const __m128i steps = _mm_set1_epi32(step);
  __m128i offset = _mm_setzero_si128();
  const auto take = [&](std::size_t i) {
    auto* four = reinterpret_cast<__m128i*>(countdowns + i);
    const __m128i left = _mm_sub_epi32(_mm_loadu_si128(four), steps);
    _mm_storeu_si128(four, left);
    return left;
  };
  const auto list = [&](unsigned running) {
    const __m128i places = _mm_load_si128(reinterpret_cast<const __m128i*>(zeroBits.places[running].data()));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(due), _mm_add_epi16(places, offset));
    due += zeroBits.counts[running];
    offset = _mm_add_epi16(offset, _mm_set1_epi16(8));
  };
  for (std::size_t i = 0; i < end; i += 16) {
    _mm_prefetch(reinterpret_cast<const char*>(words + i), _MM_HINT_T0);
    // Packing saturates, so it keeps which side of 0 each one is on.
    const __m128i low = _mm_packs_epi32(take(i), take(i + 4));
    const __m128i high = _mm_packs_epi32(take(i + 8), take(i + 12));
    const __m128i above = _mm_cmpgt_epi8(_mm_packs_epi16(low, high), _mm_setzero_si128());
    const auto running = static_cast<unsigned>(_mm_movemask_epi8(above));
    list(running & 0xFFU);
    list(running >> 8);
  }
  return due;
}
#endif

std::uint16_t* countDownBlock([[maybe_unused]] Crowd::Path path, std::int32_t* countdowns,
                              [[maybe_unused]] const std::uint32_t* words, std::size_t count, std::int32_t step,
                              std::uint16_t* due) {
  std::size_t done = 0;
#ifdef FLIPBOOK_SSE2
  if (path == Crowd::Path::Fastest) done = count - count % 16;
  due = countDownSse2(countdowns, words, done, step, due);
#endif
  return countDown(countdowns, done, count, step, due);
}

}  // namespace

void Crowd::advance(Range range, Flicks step, Changes onChange, Events onEvent) {
  const std::size_t end = std::min(range.end, size_);
  for (std::size_t first = range.begin; first < end; first += blockSize) {
    advanceBlock(first, std::min(blockSize, end - first), std::max(step, Flicks(0)), onChange, onEvent);
  }
}

void Crowd::advanceBlock(std::size_t first, std::size_t count, Flicks step, Changes onChange, Events onEvent) {
  std::int32_t* const countdowns = countdowns_.data() + first;
  std::uint32_t* const words = words_.data() + first;
  const Hop* const hops = onEvent ? heardHops_.data() : silentHops_.data();
  // A step of more than a lap makes every sprite due, and is left to a `Player`.
  const auto counted = static_cast<std::int32_t>(std::min<std::int64_t>(step.count(), lap));
  const std::uint32_t hopsBelow = step <= Flicks(lap) ? placeMask + 1 : 0;

  Offsets due, alone, changed;
  const std::uint16_t* const dueEnd = countDownBlock(path_, countdowns, words, count, counted, due.data());
  std::size_t changedCount = 0, aloneCount = 0;
  for (const std::uint16_t* next = due.data(); next != dueEnd; ++next) {
    const std::uint16_t i = *next;
    const std::uint32_t word = words[i];
    const Hop hop = word < hopsBelow ? hops[word] : Hop{};
    if (const std::int32_t left = countdowns[i] + hop.lasts; left > 0) {
      countdowns[i] = left;
      words[i] = hop.place;
      if (hop.place != word) changed[changedCount++] = i;
    } else {
      countdowns[i] += counted;
      alone[aloneCount++] = i;
    }
  }
  // Handlers run only now, when no sprite is half-way through its step.
  for (std::size_t i = 0; i < aloneCount; ++i) {
    if (hopAloud(first + alone[i], step, onEvent)) changed[changedCount++] = alone[i];
  }
  if (onChange.call_ != nullptr) onChange.call_(onChange.callable_, first, changed.data(), changedCount);
}

/// `advanceAlone`, but quick for a single hop with a loop or events to report.
bool Crowd::hopAloud(std::size_t sprite, Flicks step, Events onEvent) {
  std::uint32_t& word = words_[sprite];
  const Hop hop = word <= placeMask ? silentHops_[word] : Hop{};
  const Flicks rest = step - Flicks(countdowns_[sprite]);
  if (word > placeMask || rest < Flicks(0) || rest >= Flicks(hop.lasts)) return advanceAlone(sprite, step, onEvent);
  const Place place = places_[hop.place];
  const Clip& clip = descriptor_->clips[static_cast<std::size_t>(place.clip)];
  const Frame& frame = clip.frames[static_cast<std::size_t>(place.frame)];
  if (!frame.spans.empty()) return advanceAlone(sprite, step, onEvent);

  // As a handler sees it, the sprite is at the start of the frame. Any control changes its word.
  const bool changed = hop.place != word;
  countdowns_[sprite] = hop.lasts;
  if (hop.place <= word) {
    word = hop.place | Entering;
    onEvent(sprite, {Event::Kind::Looped, clip.name, place.clip, place.frame});
    if (word != (hop.place | Entering)) return (advanceAlone(sprite, rest, onEvent) || changed) && contains(sprite);
  }
  word = hop.place;
  for (const std::string& name : frame.events) onEvent(sprite, {Event::Kind::Frame, name, place.clip, place.frame});
  if (word != hop.place) return (advanceAlone(sprite, rest, onEvent) || changed) && contains(sprite);
  countdowns_[sprite] -= static_cast<std::int32_t>(rest.count());
  return changed;
}

}  // namespace flipbook
