// Walks and runs that are drawn from a known travel.
#pragma once

#include <numbers>
#include <numeric>

#include "image/bitmap.hpp"

namespace support {

/// A figure that goes to the right in one cycle of two steps, drawn in place in a row of square cells.
struct DrawnWalk {
  std::vector<int> moves;  ///< How far it goes as each frame is entered. There must be an even number.
  int stance = 0;          ///< The frames for which a foot stays down. More than half of all is a walk, fewer a run.
  int sole = 7, lift = 4;
  int cell = 64;
  std::vector<fb::Point> strays;  ///< How far each drawing is from its proper place in the cell.

  int count() const { return static_cast<int>(moves.size()); }
  int total() const { return std::accumulate(moves.begin(), moves.end(), 0); }
  fb::Point strayOf(int frame) const { return strays.empty() ? fb::Point{} : strays[frame]; }
  fb::PointF pivotOf(int frame) const {
    return fb::toFloat(fb::Point{(cell / 2) + strayOf(frame).x, cell - 4 + strayOf(frame).y});
  }
  /// True if one foot is down both in that frame and in the one before.
  bool isPlanted(int frame) const { return (frame + count() - 1) % (count() / 2) < stance - 1; }

  /// Returns the middle of the sole that lands in the frame `landing`, relative to the pivot.
  fb::Point foot(int landing, int frame) const {
    const auto travelAfter = [&](int frames) {
      int sum = 0;
      for (int i = 1; i <= frames; ++i) sum += moves[(landing + i) % count()];
      return sum;
    };
    const int age = (frame - landing + count()) % count();
    const int planted = travelAfter(stance - 1) / 2;
    if (age < stance) return {planted - travelAfter(age), 0};
    const double share = (age - stance + 1.0) / (count() - stance + 1);
    return {planted + static_cast<int>(share * total()) - travelAfter(age),
            -static_cast<int>(std::ceil(lift * std::sin(share * std::numbers::pi)))};
  }

  fb::Bitmap sheet() const {
    fb::Bitmap strip({cell * count(), cell});
    for (int frame = 0; frame < count(); ++frame) {
      const fb::Point pivot = fb::rounded(pivotOf(frame));
      const auto paint = [&](fb::Rect rect, fb::Rgba colour) {
        strip.fill({(frame * cell) + pivot.x + rect.x, pivot.y + rect.y, rect.w, rect.h}, colour);
      };
      for (const int landing : {0, count() / 2}) {
        const fb::Point at = foot(landing, frame);
        paint({at.x - (sole / 2), at.y - 3, sole, 3}, {90, 60, 40, 255});
        for (int y = -22; y < at.y - 3; ++y) paint({(at.x * (y + 22) / (at.y + 19)) - 2, y, 3, 1}, {60, 80, 160, 255});
      }
      paint({-5, -50, 10, 29}, {200, 70, 60, 255});
    }
    return strip;
  }
};

}  // namespace support
