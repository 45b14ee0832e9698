// Judging how much a cell looks like a remembered drawing.
#pragma once

#include <array>

#include "image/fingerprinting.hpp"

namespace fb {

constexpr float closeLikeness = 0.15F;  ///< A touch-up stays under this distance; another pose seldom does.

struct Likeness {
  float distance = 1;   ///< About the share of the ink that differs: 0 is the same, 1 nothing alike.
  Point corner;         ///< Where in the cell the old ink's corner fits best.
  bool scaled = false;  ///< It fits only when stretched to the new ink.
};

/// `found` is the fingerprint of `cell`.
Likeness likenessOf(const Fingerprint& old, const Bitmap& sheet, Rect cell, const Fingerprint& found);

/// Finds the few most similar drawings, in a time that does not grow with their number.
class LookalikeIndex {
 public:
  void add(int cell, const Fingerprint& print);
  void finish();
  std::vector<int> nearest(const Fingerprint& print, std::size_t count) const;

 private:
  struct Entry {
    int cell = 0;
    int weight = 0;                        ///< The sum of `blur`, by which entries are sorted.
    std::array<std::uint8_t, 144> blur{};  ///< 6x6 pixels.
  };
  static Entry entryOf(int cell, const Fingerprint& print);

  std::vector<Entry> entries_;
};

}  // namespace fb
