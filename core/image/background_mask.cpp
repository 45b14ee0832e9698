#include "image/background_mask.hpp"

#include "base/cancellation.hpp"
#include "image/background_comparison.hpp"
#include "image/halos.hpp"

namespace fb {
namespace {

constexpr int smallestPanelSide = 12;

/// Decides which of the pixels that have the background's colour are background, and which belong to a drawing.
class BackgroundMask {
 public:
  BackgroundMask(const Bitmap& image, const Background& background)
      : image_(image),
        background_(background),
        chequers_(background.chequered ? Chequers::find(image, background.colours[0], background.colours[1])
                                       : std::nullopt),
        verdicts_(compareWithBackground(image, background, chequers_)) {
    if (chequers_) keepWhatBreaksThePattern();
    judgeRegions();
    if (background.cleanEdges) clearHalosAndSpecks(verdicts_, background.tolerance);
  }

  void applyTo(Bitmap& bitmap) const {
    for (int y = 0; y < bitmap.height(); ++y) {
      checkpoint(bitmap.width());
      verdicts_.forEachRun({y, 0, bitmap.width()}, PixelVerdict::Cleared,
                           [&](int start, int end) { std::fill_n(&bitmap.at(start, y), end - start, Rgba{}); });
    }
  }

 private:
  /// Whether the colour of a square goes on into `ink`, where the other colour is due.
  bool runsOnInto(Point ink, Point beside) const {
    const Rgba pixel = image_.at(ink.x, ink.y);
    return colourDistance(pixel, image_.at(beside.x, beside.y)) <= background_.tolerance &&
           chequers_->shadeOf(pixel).value_or(0) * chequers_->shadeAt(ink.x, ink.y) < -0.5f;
  }

  /// Keeps the line of matching pixels from `start`, if it meets ink again within its square.
  void keepAcrossSquare(Point start, Point step) {
    const float shade = chequers_->shadeAt(start.x, start.y);
    Point end = start;
    for (; verdicts_.isInside(end) && verdicts_.at(end) == PixelVerdict::Matching;
         end = {end.x + step.x, end.y + step.y}) {
      if (shade * chequers_->shadeAt(end.x, end.y) <= 0) return;
    }
    if (!verdicts_.isInside(end)) return;
    for (Point p = start; p != end; p = {p.x + step.x, p.y + step.y}) verdicts_.at(p) = PixelVerdict::Ink;
  }

  /// Where white runs on from a grey square across a white one to more ink, that square is part of the drawing too.
  void keepWhatBreaksThePattern() {
    const auto checkEdge = [&](Point before, Point after) {
      const bool matchesAfter = verdicts_.at(after) == PixelVerdict::Matching;
      if (matchesAfter == (verdicts_.at(before) == PixelVerdict::Matching)) return;
      const Point ink = matchesAfter ? before : after, square = matchesAfter ? after : before;
      if (runsOnInto(ink, square)) keepAcrossSquare(square, {square.x - ink.x, square.y - ink.y});
    };
    const auto edgesOf = [](const std::vector<float>& shades) {
      std::vector<int> edges;
      for (int at = 1; at < std::ssize(shades); ++at) {
        if (shades[at - 1] * shades[at] < 0) edges.push_back(at);
      }
      return edges;
    };
    const std::vector<int> columnEdges = edgesOf(chequers_->columns());
    for (int y = 0; y < image_.height(); ++y) {
      checkpoint(columnEdges.size());
      for (const int x : columnEdges) checkEdge({x - 1, y}, {x, y});
    }
    for (const int y : edgesOf(chequers_->rows())) {
      checkpoint(image_.width());
      for (int x = 0; x < image_.width(); ++x) checkEdge({x, y - 1}, {x, y});
    }
  }

  /// Clears the matching pixels that are connected to `seed` by their sides, and lists them in `region_`.
  void flood(Point seed) {
    const auto take = [&](int y, int start, int end) {
      PixelVerdict* row = &verdicts_.at({0, y});
      if (row[start] != PixelVerdict::Matching) return;
      const auto differs = [](PixelVerdict verdict) { return verdict != PixelVerdict::Matching; };
      PixelVerdict* first =
          std::find_if(std::reverse_iterator(row + start), std::reverse_iterator(row), differs).base();
      PixelVerdict* last = row + (endOfRun(row + end - 1, row + image_.width()) - row);
      std::fill(first, last, PixelVerdict::Cleared);
      region_.push_back({y, static_cast<int>(first - row), static_cast<int>(last - row)});
    };
    region_.clear();
    take(seed.y, seed.x, seed.x + 1);
    // The region grows while it is gone through.
    std::size_t next = 0;
    while (next < region_.size()) {
      const PixelSpan span = region_[next++];
      checkpoint(8 + span.end - span.start);
      for (const int y : {span.y - 1, span.y + 1})
        verdicts_.forEachRun({y, span.start, span.end}, PixelVerdict::Matching,
                             [&](int start, int end) { take(y, start, end); });
    }
  }

  bool reachesOutside(std::span<const PixelSpan> region) const {
    return std::ranges::any_of(region, [&](PixelSpan span) {
      if (span.start == 0 || span.y == 0 || span.end == image_.width() || span.y + 1 == image_.height()) return true;
      return std::ranges::any_of(std::span(&image_.at(span.start, span.y), span.end - span.start),
                                 [](Rgba pixel) { return pixel.a == 0; });
    });
  }

  bool showsPattern(std::span<const PixelSpan> region) const {
    int light = 0, dark = 0, opposite = 0;
    for (const PixelSpan span : region) {
      for (int x = span.start; x < span.end; ++x) {
        const float expected = chequers_->shadeAt(x, span.y);
        const float agreement = expected * chequers_->shadeOf(image_.at(x, span.y)).value_or(0);
        if (agreement > 0.25f) ++(expected > 0 ? light : dark);
        opposite += agreement < -0.25f;
      }
    }
    return std::min(light, dark) > opposite;
  }

  /// Whether the region is a rectangle round a drawing, as the inside of a ruled cell is.
  static bool isPanel(std::span<const PixelSpan> region) {
    Rect box;
    for (const PixelSpan span : region) box = united(box, Rect{span.start, span.y, span.end - span.start, 1});
    const auto count = [&](auto test) { return std::ranges::count_if(region, test); };
    const auto left = count([&](PixelSpan span) { return span.start <= box.x + 1; });
    const auto right = count([&](PixelSpan span) { return span.end >= box.x + box.w - 1; });
    return std::min(box.w, box.h) >= smallestPanelSide && 10 * std::min(left, right) >= std::int64_t{8} * box.h;
  }

  /// A region that ink encloses may be a gap in a drawing, or its white eye.
  bool isBackground(std::span<const PixelSpan> region) const {
    if (reachesOutside(region)) return true;
    if (chequers_) return showsPattern(region);
    const auto isVividKey = [&](Rgba colour) {
      return !isGreyish(colour) &&
             colourDistance(colour, image_.at(region[0].start, region[0].y)) <= background_.tolerance;
    };
    return std::ranges::any_of(background_.colours, isVividKey) || isPanel(region);
  }

  void judgeRegions() {
    if (!chequers_ && std::ranges::none_of(background_.colours, isGreyish)) {
      for (int y = 0; y < image_.height(); ++y) {
        checkpoint(image_.width());
        verdicts_.forEachRun({y, 0, image_.width()}, PixelVerdict::Matching,
                             [&](int start, int end) { verdicts_.fill({y, start, end}, PixelVerdict::Cleared); });
      }
      return;
    }
    for (int y = 0; y < image_.height(); ++y) {
      checkpoint(image_.width());
      verdicts_.forEachRun({y, 0, image_.width()}, PixelVerdict::Matching, [&](int start, int /*end*/) {
        flood({start, y});
        if (isBackground(region_)) return;
        for (const PixelSpan span : region_) verdicts_.fill(span, PixelVerdict::Faint);
      });
    }
  }

  const Bitmap& image_;
  const Background& background_;
  std::optional<Chequers> chequers_;
  PixelVerdicts verdicts_;
  std::vector<PixelSpan> region_;
};

}  // namespace

bool isGreyish(Rgba colour) {
  return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b}) < 48;
}

void clearBackgroundInContext(Bitmap& bitmap, const Background& background) {
  if (!bitmap.pixels().empty()) BackgroundMask(bitmap, background).applyTo(bitmap);
}

}  // namespace fb
