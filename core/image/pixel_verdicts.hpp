// What has been decided about each pixel, while a background is cleared.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "image/bitmap.hpp"

namespace fb {

enum class PixelVerdict : std::uint8_t {
  Ink,
  Faint,     ///< Ink that is weak enough to be a halo or a speck.
  Matching,  ///< It has the background's colour, and is yet to be judged.
  Cleared,
  Edge,    ///< Faint ink beside a cleared pixel.
  Traced,  ///< Faint ink that was tried as part of a speck.
};

struct PixelSpan {
  int y, start, end;
};

/// Returns where the verdicts stop being the same as the one at `at`.
inline const PixelVerdict* endOfRun(const PixelVerdict* at, const PixelVerdict* end) {
  const PixelVerdict verdict = *at;
  std::array<PixelVerdict, 8> same{};
  same.fill(verdict);
  while (end - at >= std::ssize(same) && std::memcmp(at, same.data(), same.size()) == 0) at += same.size();
  return std::find_if(at, end, [verdict](PixelVerdict other) { return other != verdict; });
}

class PixelVerdicts {
 public:
  explicit PixelVerdicts(Size size) : size_(size), verdicts_(indexOf({0, size.h})), contrasts_(verdicts_.size()) {}

  Size size() const { return size_; }
  bool isInside(Point p) const { return contains(Rect{0, 0, size_.w, size_.h}, p); }
  bool has(Point p, PixelVerdict verdict) const { return isInside(p) && verdicts_[indexOf(p)] == verdict; }
  PixelVerdict& at(Point p) { return verdicts_[indexOf(p)]; }
  /// How far the pixel stands out from the background.
  std::uint8_t& contrastAt(Point p) { return contrasts_[indexOf(p)]; }
  void fill(PixelSpan span, PixelVerdict verdict) {
    std::fill_n(&at({span.start, span.y}), span.end - span.start, verdict);
  }

  /// Calls `visit` with the start and end of each run of `wanted` within `span`.
  template <class Visit>
  void forEachRun(PixelSpan span, PixelVerdict wanted, Visit visit) const {
    if (span.y < 0 || span.y >= size_.h) return;
    const PixelVerdict* row = &verdicts_[indexOf({0, span.y})];
    const PixelVerdict* end = row + span.end;
    for (const PixelVerdict* start = row + span.start; start != end;) {
      start = static_cast<const PixelVerdict*>(std::memchr(start, std::to_underlying(wanted), end - start));
      if (start == nullptr) return;
      const PixelVerdict* stop = endOfRun(start, end);
      visit(static_cast<int>(start - row), static_cast<int>(stop - row));
      start = stop;
    }
  }

 private:
  std::size_t indexOf(Point p) const { return (static_cast<std::size_t>(p.y) * size_.w) + p.x; }

  Size size_;
  std::vector<PixelVerdict> verdicts_;
  std::vector<std::uint8_t> contrasts_;
};

}  // namespace fb
