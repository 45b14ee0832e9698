// Capitals of three by five pixels, for sheets with captions.
#pragma once

#include <string_view>

#include "image/bitmap.hpp"

namespace support {

/// Writes letters as capitals, and leaves a space for any other character. Returns the box round the text.
inline fb::Rect writeInPixels(fb::Bitmap& sheet, std::string_view text, fb::Point at, fb::Rgba ink, int scale = 1) {
  // One octal digit for each row of a letter, from the top.
  constexpr std::array letters{025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                               011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655,
                               034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
  fb::Rect box;
  for (const char typed : text) {
    const int letter = std::toupper(typed) - 'A';
    for (int dot = 0; dot < 15 && letter >= 0 && letter < std::ssize(letters); ++dot) {
      if ((letters[letter] >> (14 - dot)) % 2 == 0) continue;
      const fb::Rect pixel{at.x + (dot % 3 * scale), at.y + (dot / 3 * scale), scale, scale};
      sheet.fill(pixel, ink);
      box = fb::united(box, pixel);
    }
    at.x += 4 * scale;
  }
  return box;
}

inline void drawOutline(fb::Bitmap& sheet, fb::Rect box, fb::Rgba ink) {
  for (const int y : {box.y, box.y + box.h - 1}) sheet.fill({box.x, y, box.w, 1}, ink);
  for (const int x : {box.x, box.x + box.w - 1}) sheet.fill({x, box.y, 1, box.h}, ink);
}

}  // namespace support
