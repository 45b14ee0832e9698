#include "image/background_mask.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <map>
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
  Faint,     ///< Ink that is weak enough to be a halo or a speck.
  Matching,  ///< It has the background's colour, and is yet to be judged.
  Cleared,
  Edge,    ///< Faint ink beside a cleared pixel.
  Traced,  ///< Faint ink that was tried as part of a speck.
};

constexpr std::array<Point, 4> fourSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

struct PixelSpan {
  int y, start, end;
};

/// How some pixels of a row differ from the colours that are expected there.
struct BlockDifference {
  /// Blocks of a fixed size let the compiler work on many pixels at once.
  static constexpr std::size_t block = 32;
  using Bytes = std::array<std::uint8_t, block>;

  Bytes alphas{}, distances{};
  /// How far a pixel stands out. Lossy formats keep brightness sharp and smear hue, so hue counts for less.
  Bytes contrasts{};

  BlockDifference(const std::array<Rgba, block>& pixels, const std::array<Rgba, block>& expected) {
    using Short = std::int16_t;
    const auto size = [](Short value) { return std::max(value, static_cast<Short>(-value)); };
    for (std::size_t i = 0; i < block; ++i) {
      const Short r = pixels[i].r - expected[i].r, g = pixels[i].g - expected[i].g, b = pixels[i].b - expected[i].b;
      const Short redOrGreen = std::max(size(r), size(g)), distance = std::max(redOrGreen, size(b));
      const Short brightness = size(static_cast<Short>((5 * r) + (9 * g) + (2 * b)));
      alphas[i] = pixels[i].a;
      distances[i] = distance;
      contrasts[i] = static_cast<std::uint16_t>((2 * brightness) + (16 * distance)) / 48;
    }
  }
};

/// Returns the first verdict from `at` that is another.
const Verdict* endOfRun(const Verdict* at, const Verdict* end) {
  const Verdict verdict = *at;
  std::array<Verdict, 8> same{};
  same.fill(verdict);
  while (end - at >= std::ssize(same) && std::memcmp(at, same.data(), same.size()) == 0) at += same.size();
  return std::find_if(at, end, [verdict](Verdict other) { return other != verdict; });
}

class BackgroundMask {
 public:
  BackgroundMask(const Bitmap& image, const Background& background)
      : image_(image), background_(background), verdicts_(image.pixels().size()), contrasts_(image.pixels().size()) {
    if (background.chequered) chequers_ = Chequers::find(image, background.colours[0], background.colours[1]);
    for (int y = 0; y < image.height(); ++y) compareRow(y);
    if (chequers_) keepWhatBreaksThePattern();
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
  bool has(Point p, Verdict verdict) const { return isInside(p) && verdicts_[indexOf(p)] == verdict; }

  template <class Visit>
  void forEachRun(PixelSpan span, Verdict wanted, Visit visit) const {
    if (span.y < 0 || span.y >= image_.height()) return;
    const Verdict* row = &verdicts_[indexOf({0, span.y})];
    const Verdict* end = row + span.end;
    for (const Verdict* at = row + span.start; at != end;) {
      at = static_cast<const Verdict*>(std::memchr(at, std::to_underlying(wanted), end - at));
      if (at == nullptr) return;
      const Verdict* stop = endOfRun(at, end);
      visit(static_cast<int>(at - row), static_cast<int>(stop - row));
      at = stop;
    }
  }

  const std::vector<Rgba>& expectedInRow(int y) {
    constexpr float steps = 16;
    const int shade =
        chequers_ ? static_cast<int>(std::lround(std::clamp(chequers_->rows()[y], -2.f, 2.f) * steps)) : 0;
    const auto [row, isNew] = expectedRows_.try_emplace(shade, image_.width(), background_.colours.front());
    for (int x = 0; isNew && chequers_ && x < image_.width(); ++x)
      row->second[x] = chequers_->colourOf(chequers_->columns()[x] * shade / steps);
    return row->second;
  }

  template <std::size_t Extent>
  void compareBlock(Point start, std::span<const Rgba, Extent> expectedColours) {
    if (std::memcmp(&image_.at(start.x, start.y), expectedColours.data(), expectedColours.size_bytes()) == 0) {
      std::fill_n(&verdictAt(start), expectedColours.size(), Verdict::Matching);
      return;
    }
    std::array<Rgba, BlockDifference::block> pixels, expected;
    const std::size_t count = expectedColours.size();
    std::copy_n(&image_.at(start.x, start.y), count, pixels.begin());
    std::copy_n(expectedColours.data(), count, expected.begin());
    BlockDifference least(pixels, expected);
    for (const Rgba other : std::span(background_.colours).subspan(chequers_ ? 2 : 1)) {
      expected.fill(other);
      const BlockDifference next(pixels, expected);
      for (std::size_t i = 0; i < pixels.size(); ++i) {
        least.distances[i] = std::min(least.distances[i], next.distances[i]);
        least.contrasts[i] = std::min(least.contrasts[i], next.contrasts[i]);
      }
    }
    const std::uint8_t tolerance = background_.tolerance, faintAlpha = background_.faintAlpha;
    const std::uint8_t strongestHalo = std::min(255, 16 + (2 * tolerance));
    std::array<Verdict, BlockDifference::block> verdicts{};
    for (std::size_t i = 0; i < pixels.size(); ++i) {
      const std::uint8_t visible = least.alphas[i] > faintAlpha ? 255 : 0;
      least.contrasts[i] &= visible;
      const Verdict ink = least.contrasts[i] <= strongestHalo ? Verdict::Faint : Verdict::Ink;
      verdicts[i] = (least.distances[i] & visible) <= tolerance ? Verdict::Matching : ink;
    }
    std::copy_n(verdicts.begin(), count, &verdictAt(start));
    std::copy_n(least.contrasts.begin(), count, &contrasts_[indexOf(start)]);
  }

  void compareRow(int y) {
    const std::span expected(expectedInRow(y));
    std::size_t x = 0;
    for (; x + BlockDifference::block <= expected.size(); x += BlockDifference::block) {
      checkpoint(BlockDifference::block);
      compareBlock({static_cast<int>(x), y}, expected.subspan(x).first<BlockDifference::block>());
    }
    if (x < expected.size()) compareBlock({static_cast<int>(x), y}, expected.subspan(x));
  }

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
    for (; isInside(end) && verdictAt(end) == Verdict::Matching; end = {end.x + step.x, end.y + step.y}) {
      if (shade * chequers_->shadeAt(end.x, end.y) <= 0) return;
    }
    if (!isInside(end)) return;
    for (Point p = start; p != end; p = {p.x + step.x, p.y + step.y}) verdictAt(p) = Verdict::Ink;
  }

  /// Where white runs on from a grey square across a white one to more ink, that square is part of the drawing too.
  void keepWhatBreaksThePattern() {
    const auto checkEdge = [&](Point before, Point after) {
      const bool matchesAfter = verdictAt(after) == Verdict::Matching;
      if (matchesAfter == (verdictAt(before) == Verdict::Matching)) return;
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
      Verdict* row = &verdictAt({0, y});
      if (row[start] != Verdict::Matching) return;
      const auto differs = [](Verdict verdict) { return verdict != Verdict::Matching; };
      Verdict* first = std::find_if(std::reverse_iterator(row + start), std::reverse_iterator(row), differs).base();
      Verdict* last = row + (endOfRun(row + end - 1, row + image_.width()) - row);
      std::fill(first, last, Verdict::Cleared);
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
    if (!chequers_ && std::ranges::none_of(background_.colours, isGreyish)) {
      for (int y = 0; y < image_.height(); ++y) {
        checkpoint(image_.width());
        forEachRun({y, 0, image_.width()}, Verdict::Matching,
                   [&](int start, int end) { std::fill_n(&verdictAt({start, y}), end - start, Verdict::Cleared); });
      }
      return;
    }
    for (int y = 0; y < image_.height(); ++y) {
      checkpoint(image_.width());
      forEachRun({y, 0, image_.width()}, Verdict::Matching, [&](int start, int /*end*/) {
        flood({start, y});
        if (isBackground(region_)) return;
        for (const PixelSpan span : region_)
          std::fill_n(&verdictAt({span.start, span.y}), span.end - span.start, Verdict::Faint);
      });
    }
  }

  /// Marks the faint ink beside cleared pixels as edge, and returns it.
  std::vector<Point> findEdge() {
    std::vector<Point> edge;
    for (int y = 0; y < image_.height(); ++y) {
      checkpoint(image_.width());
      forEachRun({y, 0, image_.width()}, Verdict::Faint, [&](int start, int end) {
        for (int x = start; x < end; ++x) {
          const auto isClearedAt = [&](Point side) { return has({x + side.x, y + side.y}, Verdict::Cleared); };
          if (std::ranges::any_of(fourSides, isClearedAt)) verdictAt(edge.emplace_back(Point{x, y})) = Verdict::Edge;
        }
      });
    }
    return edge;
  }

  /// Whether the pixel is much nearer to the background than to the drawing beside it.
  bool isHalo(Point p) const {
    constexpr int side = 5;
    if (std::min(image_.width(), image_.height()) < side) return false;
    const Point corner{std::clamp(p.x - (side / 2), 0, image_.width() - side),
                       std::clamp(p.y - (side / 2), 0, image_.height() - side)};
    std::uint8_t strongest = 0;
    for (int y = corner.y; y < corner.y + side; ++y) {
      const std::uint8_t* row = &contrasts_[indexOf({corner.x, y})];
      const std::uint8_t left = std::max(row[0], row[1]), right = std::max(row[2], row[3]);
      strongest = std::max({left, right, row[4], strongest});
    }
    return 4 * strongest > 9 * contrasts_[indexOf(p)];
  }

  /// Returns the edge of the ink that is left.
  std::vector<Point> clearHalos() {
    std::vector<Point> edge = findEdge();
    std::size_t next = 0;
    for (int ring = 0; ring < haloWidth; ++ring) {
      for (const std::size_t end = edge.size(); next < end; ++next) {
        checkpoint(16);
        const Point p = edge[next];
        if (!isHalo(p)) continue;
        verdictAt(p) = Verdict::Cleared;
        for (const Point side : fourSides) {
          const Point beside{p.x + side.x, p.y + side.y};
          if (has(beside, Verdict::Faint)) verdictAt(edge.emplace_back(beside)) = Verdict::Edge;
        }
      }
    }
    return edge;
  }

  /// Gathers the ink that is connected to `part`. Returns false as soon as that is too large or too strong for a speck.
  bool traceSpeck(std::vector<Point>& part) {
    for (std::size_t next = 0; next < part.size(); ++next) {
      const Point p = part[next];
      if (part.size() > largestSpeck || contrasts_[indexOf(p)] > 8 + (1.5 * background_.tolerance)) return false;
      for (const Point side : fourSides) {
        const Point beside{p.x + side.x, p.y + side.y};
        if (!isInside(beside) || verdictAt(beside) == Verdict::Cleared) continue;
        if (verdictAt(beside) == Verdict::Ink) return false;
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
  std::map<int, std::vector<Rgba>> expectedRows_;  ///< The background's colours along a row, by its shade.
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
