#include "image/chequers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/cancellation.hpp"
#include "base/median.hpp"
#include "image/background_colour.hpp"

namespace fb {
namespace {

constexpr int sampledChequerLines = 40;
/// A line of a weaker shade lies on the edge of its squares.
constexpr float clearShade = 0.5f;

/// Pairs each line of a clear shade with the last one before it of the opposite shade, and keeps an even sample.
std::vector<std::pair<int, int>> oppositeLines(const std::vector<float>& shades) {
  const auto strongest = std::abs(std::ranges::max(shades, {}, [](float shade) { return std::abs(shade); }));
  std::vector<std::pair<int, int>> pairs;
  int lastLight = -1, lastDark = -1;
  for (int at = 0; at < std::ssize(shades); ++at) {
    if (std::abs(shades[at]) < clearShade * std::max(clearShade, strongest)) continue;
    (shades[at] > 0 ? lastLight : lastDark) = at;
    if (lastLight >= 0 && lastDark >= 0) pairs.emplace_back(lastLight, lastDark);
  }
  const std::size_t wanted = std::min<std::size_t>(pairs.size(), sampledChequerLines);
  std::vector<std::pair<int, int>> sample;
  sample.reserve(wanted);
  // The first and the last are kept, since a sheet's edges are the likeliest to be free of drawings.
  for (std::size_t i = 0; i < wanted; ++i)
    sample.push_back(pairs[i * (pairs.size() - 1) / std::max<std::size_t>(1, wanted - 1)]);
  return sample;
}

/// Returns the distance at which shades are most nearly opposite, which is an odd number of squares; 0 if there is
/// none.
int distanceToOpposite(const std::vector<float>& shades) {
  constexpr int longest = 128, enoughLines = 1024;
  const int count = static_cast<int>(std::min<std::size_t>(shades.size(), enoughLines));
  int found = 0;
  float best = 0.3f;
  for (int distance = 1; distance <= std::min(longest, count / 2); ++distance) {
    float agreement = 0, compared = 4;
    for (int at = distance; at < count; ++at) {
      const float sum = shades[at] + shades[at - distance];
      if (std::isnan(sum)) continue;
      agreement += 1 - std::abs(sum);
      ++compared;
    }
    if (agreement / compared <= best) continue;
    best = agreement / compared;
    found = distance;
  }
  return found;
}

/// Mends the lines that drawings hid, which have the shade NaN, or turned round, from those some squares away.
std::vector<float> withPatternContinued(const std::vector<float>& shades) {
  constexpr int reach = 8;
  const int distance = distanceToOpposite(shades);
  std::vector<float> mended = shades, others;
  for (int at = 0; at < std::ssize(shades); ++at) {
    checkpoint(std::size_t{2} * reach);
    others.clear();
    for (int step = -reach; step <= reach && distance > 0; ++step) {
      const int other = at + (step * distance);
      if (step != 0 && other >= 0 && other < std::ssize(shades) && !std::isnan(shades[other]))
        others.push_back(step % 2 == 0 ? shades[other] : -shades[other]);
    }
    const auto against =
        std::ranges::count_if(others, [&](float other) { return std::abs(other - shades[at]) > 1.5f; });
    if (std::isnan(shades[at]) || (against > 1 && 4 * against >= 3 * std::ssize(others)))
      mended[at] = others.empty() ? 0 : medianOf(others);
  }
  return mended;
}

/// The lengths of the squares that lie wholly in the image, or nothing if they are uneven.
std::optional<std::vector<int>> evenSquares(const std::vector<float>& shades) {
  std::vector<int> lengths;
  int lastEdge = -1;
  float last = 0;
  for (int at = 0; at < std::ssize(shades); ++at) {
    if (shades[at] * last < 0) {
      if (lastEdge >= 0) lengths.push_back(at - lastEdge);
      lastEdge = at;
    }
    if (shades[at] != 0) last = shades[at];
  }
  const auto clear = std::ranges::count_if(shades, [](float shade) { return std::abs(shade) > clearShade; });
  if (lastEdge < 0 || 5 * clear < 3 * std::ssize(shades)) return std::nullopt;
  std::ranges::sort(lengths);
  const auto isUsual = [&](int length) { return std::abs(length - lengths[lengths.size() / 2]) <= 1; };
  if (10 * std::ranges::count_if(lengths, isUsual) < 7 * std::ssize(lengths)) return std::nullopt;
  return lengths;
}

bool areEvenSquares(const std::vector<float>& columns, const std::vector<float>& rows) {
  const auto across = evenSquares(columns), down = evenSquares(rows);
  if (!across || !down || across->size() + down->size() < 3) return false;
  if (across->empty() || down->empty()) return true;
  const auto [shorter, longer] = std::minmax({(*across)[across->size() / 2], (*down)[down->size() / 2]});
  return longer <= 2 * shorter;
}

}  // namespace

std::optional<Chequers> Chequers::find(const Bitmap& image, Rgba first, Rgba second) {
  if (image.pixels().empty() || colourDistance(first, second) == 0) return std::nullopt;
  Chequers chequers(first, second);
  chequers.columns_ = chequers.shadesOfCleanestRow(image);
  for (int round = 0; round < 2; ++round) {
    chequers.rows_ = chequers.measure(image, chequers.columns_, false);
    chequers.columns_ = chequers.measure(image, chequers.rows_, true);
  }
  if (!areEvenSquares(chequers.columns_, chequers.rows_)) return std::nullopt;
  return chequers;
}

Rgba Chequers::colourOf(float shade) const {
  const auto blend = [&](int a, int b) {
    return static_cast<std::uint8_t>(std::clamp((a + b + 1 + (shade * (a - b))) / 2, 0.f, 255.f));
  };
  return {blend(first_.r, second_.r), blend(first_.g, second_.g), blend(first_.b, second_.b), 255};
}

std::optional<float> Chequers::shadeOf(Rgba pixel) const {
  const int r = first_.r - second_.r, g = first_.g - second_.g, b = first_.b - second_.b;
  const int along = ((pixel.r - second_.r) * r) + ((pixel.g - second_.g) * g) + ((pixel.b - second_.b) * b);
  const float shade = (2.f * along / ((r * r) + (g * g) + (b * b))) - 1;
  const int allowed = 8 + (colourDistance(first_, second_) / 4);
  if (pixel.a == 0 || std::abs(shade) > 2 || colourDistance(pixel, colourOf(shade)) > allowed) return std::nullopt;
  return shade;
}

std::vector<float> Chequers::shadesOfCleanestRow(const Bitmap& image) const {
  std::vector<float> cleanest, shades(image.width());
  int best = -1;
  const int tried = std::min(image.height(), sampledChequerLines);
  for (int i = 0; i < tried; ++i) {
    checkpoint(4 * shades.size());
    const int y = static_cast<int>(std::int64_t{i} * image.height() / tried);
    int light = 0, dark = 0;
    for (int x = 0; x < image.width(); ++x) {
      shades[x] = shadeOf(image.at(x, y)).value_or(0);
      light += shades[x] > clearShade;
      dark += shades[x] < -clearShade;
    }
    if (std::min(light, dark) <= best) continue;
    best = std::min(light, dark);
    cleanest = shades;
  }
  return cleanest;
}

std::vector<float> Chequers::measure(const Bitmap& image, const std::vector<float>& crossing, bool ofColumns) const {
  const auto pairs = oppositeLines(crossing);
  std::vector<float> shades(ofColumns ? image.width() : image.height(), std::numeric_limits<float>::quiet_NaN()), votes;
  for (int at = 0; at < std::ssize(shades); ++at) {
    checkpoint(8 * pairs.size());
    const auto shadeOn = [&](int line) { return shadeOf(ofColumns ? image.at(at, line) : image.at(line, at)); };
    votes.clear();
    for (const auto& [light, dark] : pairs) {
      const auto a = shadeOn(light), b = shadeOn(dark);
      // A white or grey drawing is the same on both lines, where chequers are opposite.
      if (a && b && std::abs((*a / crossing[light]) - (*b / crossing[dark])) < 1)
        votes.push_back((*a - *b) / (crossing[light] - crossing[dark]));
    }
    if (!votes.empty()) shades[at] = medianOf(votes);
  }
  return withPatternContinued(shades);
}

}  // namespace fb
