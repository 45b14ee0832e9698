#include "image/background_mask.hpp"

#include <array>
#include <bit>
#include <tuple>
#include <utility>

#include "base/cancellation.hpp"
#include "image/chequers.hpp"

namespace fb {
namespace {

/// Compression spreads colour further than this, but more faintly than any tolerance.
constexpr int haloWidth = 3;
constexpr std::size_t largestSpeck = 48;
constexpr int smallestPanelSide = 12;

enum class Verdict : std::uint8_t {
  Ink,
  Matching,  ///< It has the background's colour, and is yet to be judged.
  Cleared,
  Edge,    ///< Ink beside a cleared pixel.
  Traced,  ///< Ink that was tried as part of a speck.
};

struct PixelSpan {
  int y, start, end;
};

/// How far a pixel stands out. Lossy formats keep brightness sharp and smear hue, so hue counts for less.
int contrastBetween(Rgba a, Rgba b) {
  const int brightness = std::abs((5 * (a.r - b.r)) + (9 * (a.g - b.g)) + (2 * (a.b - b.b))) / 16;
  return ((2 * brightness) + colourDistance(a, b)) / 3;
}

class BackgroundMask {
 public:
  BackgroundMask(const Bitmap& image, const Background& background)
      : image_(image), background_(background), verdicts_(image.pixels().size()), contrasts_(image.pixels().size()) {
    if (background.chequered) chequers_ = Chequers::find(image, background.colours[0], background.colours[1]);
    for (int y = 0; y < image.height(); ++y) compareRow(y);
    if (chequers_) {
      for (int y = 0; y < image.height(); ++y) keepWhatBreaksThePattern({0, y}, {1, 0}, chequers_->columns());
      for (int x = 0; x < image.width(); ++x) keepWhatBreaksThePattern({x, 0}, {0, 1}, chequers_->rows());
    }
    judgeRegions();
    if (background.cleanEdges) clearSpecks(clearHalos());
  }

  void applyTo(Bitmap& bitmap) const {
    for (int y = 0; y < bitmap.height(); ++y) {
      checkpoint(bitmap.width());
      forEachRun({y, 0, bitmap.width()}, Verdict::Cleared,
                 [&](int start, int end) { std::fill_n(&bitmap.at(start, y), end - start, Rgba{}); });
    }
  }

 private:
  std::size_t indexOf(Point p) const { return (static_cast<std::size_t>(p.y) * image_.width()) + p.x; }
  Verdict& verdictAt(Point p) { return verdicts_[indexOf(p)]; }
  bool isInside(Point p) const { return contains(image_.bounds(), p); }

  template <class Visit>
  void forEachRun(PixelSpan span, Verdict wanted, Visit visit) const {
    if (span.y < 0 || span.y >= image_.height()) return;
    const Verdict* row = &verdicts_[indexOf({0, span.y})];
    const Verdict* end = row + std::min(span.end, image_.width());
    for (const Verdict* at = row + std::max(span.start, 0); (at = std::find(at, end, wanted)) != end;) {
      const Verdict* stop = std::find_if(at, end, [wanted](Verdict verdict) { return verdict != wanted; });
      visit(static_cast<int>(at - row), static_cast<int>(stop - row));
      at = stop;
    }
  }

  std::pair<Verdict, std::uint8_t> compare(Rgba pixel, Rgba expected) const {
    if (pixel.a <= background_.faintAlpha) return {Verdict::Matching, 0};
    int distance = colourDistance(pixel, expected);
    for (std::size_t i = chequers_ ? 2 : 1; i < background_.colours.size(); ++i) {
      if (colourDistance(pixel, background_.colours[i]) >= distance) continue;
      expected = background_.colours[i];
      distance = colourDistance(pixel, expected);
    }
    return {distance <= background_.tolerance ? Verdict::Matching : Verdict::Ink, contrastBetween(pixel, expected)};
  }

  void compareRow(int y) {
    checkpoint(std::size_t{2} * image_.width());
    if (chequers_ && (expected_.empty() || chequers_->rows()[y] != chequers_->rows()[y - 1])) {
      expected_.resize(image_.width());
      for (int x = 0; x < image_.width(); ++x) expected_[x] = chequers_->colourOf(chequers_->shadeAt(x, y));
    }
    if (expected_.empty()) expected_.assign(image_.width(), background_.colours.front());
    const std::span pixels(&image_.at(0, y), image_.width());
    const Rgba* expected = expected_.data();
    Verdict* verdicts = &verdictAt({0, y});
    std::uint8_t* contrasts = &contrasts_[indexOf({0, y})];
    for (std::size_t x = 0; x < pixels.size(); ++x) {
      // Most pixels are just what is expected.
      if (std::bit_cast<std::uint32_t>(pixels[x]) == std::bit_cast<std::uint32_t>(expected[x]))
        verdicts[x] = Verdict::Matching;
      else
        std::tie(verdicts[x], contrasts[x]) = compare(pixels[x], expected[x]);
    }
  }

  /// Whether the colour of a square goes on into `ink`, where the other colour is due.
  bool runsOnInto(Point ink, Point beside) const {
    const Rgba pixel = image_.at(ink.x, ink.y);
    return colourDistance(pixel, image_.at(beside.x, beside.y)) <= background_.tolerance &&
           chequers_->shadeOf(pixel).value_or(0) * chequers_->shadeAt(ink.x, ink.y) < -0.5f;
  }

  /// Where white runs on from a grey square across a white one to more ink, that square is part of the drawing too.
  void keepWhatBreaksThePattern(Point from, Point step, const std::vector<float>& shades) {
    checkpoint(shades.size());
    const auto pointAt = [&](int at) { return Point{from.x + (at * step.x), from.y + (at * step.y)}; };
    int lastInk = -1;
    for (int at = 0; at < std::ssize(shades); ++at) {
      if (verdictAt(pointAt(at)) == Verdict::Matching) continue;
      const int start = std::exchange(lastInk, at) + 1;
      if (start == 0 || start == at) continue;
      const auto run = std::span(shades).subspan(start, at - start);
      const auto reaches = [&](float side) {
        return std::ranges::any_of(run, [&](float shade) { return shade * side > 0.5f; });
      };
      if (reaches(1) && reaches(-1)) continue;
      if (!runsOnInto(pointAt(start - 1), pointAt(start)) && !runsOnInto(pointAt(at), pointAt(at - 1))) continue;
      for (int kept = start; kept < at; ++kept) verdictAt(pointAt(kept)) = Verdict::Ink;
    }
  }

  /// Clears the matching pixels that are connected to `seed` by their sides, and appends them to `cleared_`.
  void flood(Point seed) {
    const auto take = [&](int y, int start, int end) {
      Verdict* row = &verdictAt({0, y});
      if (row[start] != Verdict::Matching) return;
      const auto differs = [](Verdict verdict) { return verdict != Verdict::Matching; };
      Verdict* first = std::find_if(std::reverse_iterator(row + start), std::reverse_iterator(row), differs).base();
      Verdict* last = std::find_if(row + end, row + image_.width(), differs);
      std::fill(first, last, Verdict::Cleared);
      cleared_.push_back({y, static_cast<int>(first - row), static_cast<int>(last - row)});
    };
    std::size_t next = cleared_.size();
    for (take(seed.y, seed.x, seed.x + 1); next < cleared_.size(); ++next) {
      const PixelSpan span = cleared_[next];
      checkpoint(8 + span.end - span.start);
      for (const int y : {span.y - 1, span.y + 1})
        forEachRun({y, span.start, span.end}, Verdict::Matching, [&](int start, int end) { take(y, start, end); });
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
    for (int y = 0; y < image_.height(); ++y) {
      checkpoint(image_.width());
      forEachRun({y, 0, image_.width()}, Verdict::Matching, [&](int start, int /*end*/) {
        const std::size_t before = cleared_.size();
        flood({start, y});
        const auto region = std::span(cleared_).subspan(before);
        if (isBackground(region)) return;
        for (const PixelSpan span : region)
          std::fill_n(&verdictAt({span.start, span.y}), span.end - span.start, Verdict::Ink);
        cleared_.resize(before);
      });
    }
  }

  /// Marks the ink beside a span as edge, and appends it to `edge`.
  void addEdgeOf(PixelSpan span, std::vector<Point>& edge) {
    const auto add = [&](PixelSpan beside) {
      forEachRun(beside, Verdict::Ink, [&](int start, int end) {
        for (int x = start; x < end; ++x) verdictAt(edge.emplace_back(Point{x, beside.y})) = Verdict::Edge;
      });
    };
    checkpoint(8 + span.end - span.start);
    add({span.y - 1, span.start, span.end});
    add({span.y + 1, span.start, span.end});
    add({span.y, span.start - 1, span.start});
    add({span.y, span.end, span.end + 1});
  }

  /// Whether the pixel is much nearer to the background than to the drawing beside it.
  bool isHalo(Point p) const {
    const int own = contrasts_[indexOf(p)];
    if (own > 16 + (2 * background_.tolerance)) return false;
    const Rect around = intersection(Rect{p.x - 2, p.y - 2, 5, 5}, image_.bounds());
    for (int y = around.y; y < around.y + around.h; ++y) {
      if (std::ranges::max(std::span(&contrasts_[indexOf({around.x, y})], around.w)) > 2.25 * own) return true;
    }
    return false;
  }

  /// Returns the edge of the ink that is left.
  std::vector<Point> clearHalos() {
    std::vector<Point> edge;
    for (const PixelSpan span : cleared_) addEdgeOf(span, edge);
    std::size_t next = 0;
    for (int ring = 0; ring < haloWidth; ++ring) {
      for (const std::size_t end = edge.size(); next < end; ++next) {
        checkpoint(16);
        const Point p = edge[next];
        if (!isHalo(p)) continue;
        verdictAt(p) = Verdict::Cleared;
        addEdgeOf({p.y, p.x, p.x + 1}, edge);
      }
    }
    return edge;
  }

  /// Gathers the ink that is connected to `part`. Returns false as soon as that is too large or too strong for a speck.
  bool traceSpeck(std::vector<Point>& part) {
    static constexpr std::array<Point, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    for (std::size_t next = 0; next < part.size(); ++next) {
      const Point p = part[next];
      if (part.size() > largestSpeck || contrasts_[indexOf(p)] > 8 + (1.5 * background_.tolerance)) return false;
      for (const Point side : sides) {
        const Point beside{p.x + side.x, p.y + side.y};
        if (!isInside(beside) || verdictAt(beside) == Verdict::Cleared) continue;
        if (verdictAt(beside) != Verdict::Traced)
          verdictAt(part.emplace_back(beside)) = Verdict::Traced;
        else if (std::ranges::find(part, beside) == part.end())
          return false;
      }
    }
    return true;
  }

  void clearSpecks(const std::vector<Point>& edge) {
    std::vector<Point> part;
    for (const Point seed : edge) {
      checkpoint(16);
      if (verdictAt(seed) != Verdict::Edge) continue;
      verdictAt(seed) = Verdict::Traced;
      part.assign(1, seed);
      if (!traceSpeck(part)) continue;
      for (const Point p : part) verdictAt(p) = Verdict::Cleared;
    }
  }

  const Bitmap& image_;
  const Background& background_;
  std::optional<Chequers> chequers_;
  std::vector<Verdict> verdicts_;
  std::vector<std::uint8_t> contrasts_;
  std::vector<Rgba> expected_;  ///< The background's colour along the row that is being compared.
  std::vector<PixelSpan> cleared_;
};

}  // namespace

bool isGreyish(Rgba colour) {
  return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b}) < 48;
}

void clearBackgroundInContext(Bitmap& bitmap, const Background& background) {
  if (!bitmap.pixels().empty()) BackgroundMask(bitmap, background).applyTo(bitmap);
}

}  // namespace fb
