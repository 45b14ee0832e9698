#include "slicing/background/background_noise.hpp"

#include <array>
#include <bit>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include "base/cancellation.hpp"
#include "base/median.hpp"
#include "image/background_mask.hpp"
#include "image/chequers.hpp"

namespace fb {
namespace {

/// A pixel that is further than this from the background is surely a drawing's.
constexpr int loudestNoise = 48;
/// No dithered or uneven colour strays further than this.
constexpr int widestUnevenness = 20;
constexpr int smallestNoisySide = 8;
constexpr std::int64_t noiseSamplePixels = 200'000;

using ExpectedColour = std::function<Rgba(int x, int y)>;

/// How many pixels lie at each distance from the background, up to `loudestNoise`.
struct DistanceCounts {
  std::array<int, loudestNoise + 1> counts{};

  int upTo(int distance) const { return std::reduce(counts.begin(), counts.begin() + distance + 1); }
  int total() const { return upTo(loudestNoise); }
  /// The least distance within which that share lies of those up to `limit`.
  int covering(double share, int limit = loudestNoise) const {
    int distance = 0;
    while (upTo(distance) < share * upTo(limit)) ++distance;
    return distance;
  }
};

/// What a sample of the rows shows.
struct NoiseSample {
  int pixels = 0, ink = 0;
  int inkEdges = 0;    ///< Places where a row enters a drawing.
  int sharpEdges = 0;  ///< Those where it does so at once.
  int cleanEdges = 0;  ///< Those where the background is exact right up to it.
  int stretches = 0;
  DistanceCounts all;
  DistanceCounts open;     ///< Pixels well away from the drawings.
  DistanceCounts ripples;  ///< The heights of bumps that fall again. A soft edge only rises, and has none.
  std::set<std::uint32_t> nearColours;

  void addEdge(std::span<const int> before, int distance) {
    constexpr std::size_t ringingReach = 4;
    if (before.size() < ringingReach) return;
    ++inkEdges;
    sharpEdges += distance - before.back() > loudestNoise / 2;
    cleanEdges += std::ranges::max(before.last(ringingReach)) == 0;
  }

  /// Adds a stretch of a row that has no pixel above `loudestNoise`.
  void addStretch(std::span<const int> distances) {
    constexpr std::size_t margin = 4;
    if (distances.size() < margin || std::ranges::min(distances) > widestUnevenness / 2) return;
    ++stretches;
    int low = loudestNoise, peak = 0;
    for (std::size_t at = 0; at < distances.size(); ++at) {
      const int distance = distances[at];
      if (at >= margin && at + margin < distances.size()) ++open.counts[distance];
      if (peak > 0 && 2 * distance <= peak) {
        ++ripples.counts[std::exchange(peak, 0)];
        low = distance;
      }
      if (distance > 2 * low) peak = std::max(peak, distance);
      low = std::min(low, distance);
    }
  }
};

NoiseSample sampleNoise(const Bitmap& sheet, const ExpectedColour& expected) {
  constexpr std::size_t enoughColours = 64;
  const int width = static_cast<int>(std::min<std::int64_t>(sheet.width(), noiseSamplePixels / smallestNoisySide));
  const int rows = static_cast<int>(std::min<std::int64_t>(sheet.height(), noiseSamplePixels / width));
  NoiseSample sample{.pixels = rows * width};
  std::vector<int> stretch;
  for (int i = 0; i < rows; ++i) {
    checkpoint(std::size_t{4} * width);
    // The rows are spaced unevenly, so that they do not line up with a grid.
    const int y =
        static_cast<int>(((std::int64_t{i} * 16) + (i * 7 % 16)) * sheet.height() / (std::int64_t{rows} * 16));
    for (int x = 0; x < width; ++x) {
      const Rgba pixel = sheet.at(x, y);
      const int distance = pixel.a == 0 ? 0 : colourDistance(pixel, expected(x, y));
      if (distance <= loudestNoise) {
        stretch.push_back(distance);
        ++sample.all.counts[distance];
      }
      if (distance > 0 && distance <= widestUnevenness && sample.nearColours.size() < enoughColours)
        sample.nearColours.insert(std::bit_cast<std::uint32_t>(pixel));
      sample.ink += distance > loudestNoise;
      if (distance <= loudestNoise && x + 1 < width) continue;
      if (distance > loudestNoise) sample.addEdge(stretch, distance);
      sample.addStretch(stretch);
      stretch.clear();
    }
  }
  return sample;
}

/// Returns 0 for a clean background.
int toleranceFor(const NoiseSample& sample, bool isRimUneven) {
  constexpr std::size_t fewestLossyColours = 6;
  const bool isLossy = sample.nearColours.size() >= fewestLossyColours &&
                       5 * sample.ripples.total() > sample.stretches && 2 * sample.cleanEdges <= sample.inkEdges;
  if (!isLossy && !isRimUneven) return 0;
  const int ripple = isLossy ? sample.ripples.covering(0.7) : 0;
  return std::max(ripple, isRimUneven ? sample.open.covering(0.98, widestUnevenness) : 0) + 2;
}

bool canShowNoise(const Bitmap& sheet) { return std::min(sheet.width(), sheet.height()) >= smallestNoisySide; }

/// Whether what is left is drawings on a background, and not a texture or a blank.
bool holdsDrawings(const NoiseSample& sample, int tolerance) {
  return sample.ink > 0 && 8 * sample.all.upTo(std::min(tolerance, loudestNoise)) >= sample.pixels;
}

double shareNear(std::span<const Rgba> pixels, Rgba colour, int distance) {
  checkpoint(pixels.size());
  const auto count =
      std::ranges::count_if(pixels, [&](Rgba pixel) { return colourDistance(pixel, colour) <= distance; });
  return static_cast<double>(count) / static_cast<double>(pixels.size());
}

/// The median in each channel of the pixels near `centre`, which must itself be one of them.
Rgba medianNear(std::span<const Rgba> pixels, Rgba centre, int distance) {
  std::vector<Rgba> close;
  std::ranges::copy_if(pixels, std::back_inserter(close),
                       [&](Rgba pixel) { return colourDistance(pixel, centre) <= distance; });
  return {medianOf(close, &Rgba::r), medianOf(close, &Rgba::g), medianOf(close, &Rgba::b), 255};
}

/// Returns the pixel that scores highest among some that are spread over `pixels`.
template <class Score>
Rgba bestOfSome(std::span<const Rgba> pixels, Score score) {
  constexpr std::size_t tried = 48;
  std::pair<double, Rgba> best{-1, {}};
  for (std::size_t i = 0; i < tried; ++i) {
    const Rgba pixel = pixels[((i * pixels.size() / tried) + (i % 7)) % pixels.size()];
    if (const double scored = score(pixel); scored > best.first) best = {scored, pixel};
  }
  return best.second;
}

/// Returns the commonest colours of the rim, up to three, of which each is clearly unlike the others.
std::vector<Rgba> commonRimColours(std::span<const Rgba> rim) {
  constexpr int faintestChequers = 6;
  std::vector<Rgba> colours;
  for (double covered = 0; colours.size() < 3 && covered < 0.85;) {
    const auto reachOf = [&](Rgba pixel) {
      int distance = colours.empty() ? 2 * faintestChequers : 2 * widestUnevenness;
      for (const Rgba colour : colours) distance = std::min(distance, colourDistance(pixel, colour));
      return distance < faintestChequers ? -1 : distance / 4;
    };
    const Rgba next = bestOfSome(rim, [&](Rgba pixel) { return shareNear(rim, pixel, reachOf(pixel)); });
    const double share = shareNear(rim, next, reachOf(next));
    if (share < 0.05) break;
    colours.push_back(medianNear(rim, next, reachOf(next)));
    covered += share;
  }
  return colours;
}

/// Whether the pixels of the two colours lie where the pattern has them far more often than where it has not.
bool followsPattern(const Bitmap& sheet, const Chequers& chequers) {
  constexpr int tried = 2000;
  int agreeing = 0, opposite = 0;
  for (std::int64_t i = 0; i < tried; ++i) {
    const int x = static_cast<int>(i * 7919 % sheet.width()), y = static_cast<int>(i * sheet.height() / tried);
    const float agreement = chequers.shadeOf(sheet.at(x, y)).value_or(0) * chequers.shadeAt(x, y);
    agreeing += agreement > 0.25f;
    opposite += agreement < -0.25f;
  }
  return agreeing > 3 * opposite;
}

std::optional<Background> chequersOf(const Bitmap& sheet, std::span<const Rgba> rim, Rgba first, Rgba second) {
  const int reach = std::min(colourDistance(first, second) / 4, widestUnevenness / 2);
  if (first.r + first.g + first.b < second.r + second.g + second.b) std::swap(first, second);
  const auto chequers = Chequers::find(sheet, first, second);
  if (!chequers || !followsPattern(sheet, *chequers)) return std::nullopt;
  const NoiseSample sample =
      sampleNoise(sheet, [&](int x, int y) { return chequers->colourOf(chequers->shadeAt(x, y)); });
  const bool isExact = shareNear(rim, first, 0) + shareNear(rim, second, 0) >=
                       0.99 * (shareNear(rim, first, reach) + shareNear(rim, second, reach));
  Background background({first, second}, toleranceFor(sample, !isExact));
  background.chequered = true;
  background.cleanEdges = background.tolerance > 0;
  if (sample.all.upTo(0) == sample.pixels ||
      5 * sample.all.upTo(std::max(reach, background.tolerance / 2)) < sample.pixels)
    return std::nullopt;
  return background;
}

}  // namespace

std::optional<Background> findChequeredBackground(const Bitmap& sheet, std::span<const Rgba> rim) {
  if (!canShowNoise(sheet)) return std::nullopt;
  const std::vector<Rgba> colours = commonRimColours(rim);
  for (std::size_t second = 1; second < colours.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (auto found = chequersOf(sheet, rim, colours[first], colours[second])) return found;
    }
  }
  return std::nullopt;
}

std::optional<Background> findUnevenBackground(const Bitmap& sheet, std::span<const Rgba> rim,
                                               std::span<const Rgba> scattered) {
  constexpr int smear = 2 * widestUnevenness;
  if (!canShowNoise(sheet)) return std::nullopt;
  const auto usualIn = [](std::span<const Rgba> pixels) {
    const Rgba usual = bestOfSome(pixels, [&](Rgba pixel) { return shareNear(pixels, pixel, widestUnevenness / 2); });
    return medianNear(pixels, usual, widestUnevenness);
  };
  Rgba key = usualIn(rim);
  const bool fillsRim = shareNear(rim, key, widestUnevenness / 3) > 0.5 || shareNear(rim, key, widestUnevenness) > 0.8;
  if (!fillsRim || shareNear(scattered, key, smear) < 0.2) {
    // Drawings that crowd the sheet smear its rim, and lines round the cells hide it.
    key = usualIn(scattered);
    const double share = shareNear(scattered, key, smear);
    if (share < 0.2 || (shareNear(rim, key, smear) < 0.33 && !isKeyColour(key) && share < 0.5)) return std::nullopt;
  }
  const NoiseSample sample = sampleNoise(sheet, [key](int, int) { return key; });
  Background background({key}, toleranceFor(sample, fillsRim && key == usualIn(rim)));
  background.cleanEdges = true;
  return background.tolerance > 0 && holdsDrawings(sample, background.tolerance) ? std::optional(background)
                                                                                 : std::nullopt;
}

Background withMeasuredNoise(const Bitmap& sheet, std::span<const Rgba> rim, Rgba key) {
  if (!canShowNoise(sheet)) return key;
  const NoiseSample sample = sampleNoise(sheet, [key](int, int) { return key; });
  const double barelyOff = shareNear(rim, key, widestUnevenness / 2) - shareNear(rim, key, 0);
  // Patches of nearly the same colour need not reach the rim.
  const bool hasPatches = 20 * (sample.open.upTo(widestUnevenness / 4) - sample.open.upTo(0)) > sample.open.total();
  // Smoke and sparks that fade into black or white ripple too, but they lack the sharp edges that make a JPEG ring.
  if (isGreyish(key) && barelyOff <= 0.05 && 2 * sample.sharpEdges < sample.inkEdges) return key;
  Background background({key}, toleranceFor(sample, barelyOff > 0.05 || hasPatches));
  if (isGreyish(key)) background.tolerance = std::min(background.tolerance, widestUnevenness);
  background.cleanEdges = true;
  return background.tolerance > 0 && holdsDrawings(sample, background.tolerance) ? background : key;
}

}  // namespace fb
