#include "slicing/grids/axis.hpp"

#include <array>
#include <numbers>
#include <numeric>
#include <utility>

#include "base/cancellation.hpp"
#include "slicing/grids/cell_rims.hpp"

namespace fb {
namespace {

constexpr int sampledLines = 48;
/// Bounds the comparisons of one position with another, so that a huge sheet costs no more than a large one.
constexpr int comparisonBudget = 250'000;

/// The sampled pixels at one position, as premultiplied RGBA.
using CrossSection = std::array<std::uint8_t, std::size_t{4} * sampledLines>;

/// Samples at most `wanted` positions that have ink. They are spaced unevenly, so that they do not line up with a grid.
std::vector<int> inkedSample(std::span<const int> pixels, int wanted) {
  std::vector<int> inked;
  for (int at = 0; at < std::ssize(pixels); ++at) {
    if (pixels[at] > 0) inked.push_back(at);
  }
  if (std::ssize(inked) <= wanted) return inked;
  std::vector<int> sample(wanted);
  for (int i = 0; i < wanted; ++i) {
    sample[i] = inked[static_cast<std::size_t>((i + std::fmod(i * std::numbers::phi, 1)) * inked.size() / wanted)];
  }
  return sample;
}

std::vector<CrossSection> crossSections(const Bitmap& sheet, const std::vector<int>& lines, Along along, int count) {
  std::vector<CrossSection> sections(count);
  for (int at = 0; at < std::ssize(sections); ++at) {
    checkpoint(4 * lines.size());
    std::uint8_t* out = sections[at].data();
    for (const int line : lines) {
      const Rgba pixel = along == Along::Across ? sheet.at(at, line) : sheet.at(line, at);
      for (const int channel : {pixel.r, pixel.g, pixel.b}) *out++ = channel * pixel.a / 255;
      *out++ = pixel.a;
    }
  }
  return sections;
}

int distanceBetween(const CrossSection& a, const CrossSection& b) {
  int sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
  return sum;
}

float flowBetween(const CrossSection& a, const CrossSection& b) {
  float flow = 0;
  for (std::size_t i = 0; i < a.size(); i += 4) {
    if (a[i + 3] == 0) continue;
    const int change = std::abs(a[i] - b[i]) + std::abs(a[i + 1] - b[i + 1]) + std::abs(a[i + 2] - b[i + 2]);
    flow += std::min(a[i + 3], b[i + 3]) / (1 + (change / 64.f));
  }
  return flow;
}

/// In a sheet that is painted all over, a flat colour behind the drawings is measured as if it were clear.
void seeThroughFlatGround(Axis& axis, std::vector<CrossSection>& sections, std::size_t lines) {
  const auto pixelOf = [](const CrossSection& section, std::size_t line) {
    return Rgba{section[4 * line], section[(4 * line) + 1], section[(4 * line) + 2], section[(4 * line) + 3]};
  };
  std::vector<Rgba> sample;
  const int stride = 1 + ((axis.inkEnd - axis.inkStart) / 128);
  for (int at = axis.inkStart; at < axis.inkEnd; at += stride) {
    for (std::size_t line = 0; line < lines; ++line) sample.push_back(pixelOf(sections[at], line));
  }
  const Rgba ground = commonestColour(sample);
  if (const double share = shareOfColour(sample, ground); share < 0.33 || share == 1) return;
  for (int at = axis.inkStart; at < axis.inkEnd; ++at) {
    checkpoint(lines);
    axis.joined[at] = 0;
    for (std::size_t line = 0; line < lines; ++line) {
      if (pixelOf(sections[at], line) == ground)
        std::fill_n(&sections[at][4 * line], 4, 0);
      else if (at > axis.inkStart)
        axis.joined[at] += pixelOf(sections[at - 1], line).a > 0;
    }
  }
}

/// Returns the factor by which pixel art was enlarged: nothing changes but at multiples of it, and often at each.
int pixelSizeOf(const Axis& axis, const std::vector<CrossSection>& sections) {
  constexpr int largestPixel = 8, fewestSteps = 6;
  int size = 0, lastChange = axis.inkStart;
  std::array<int, largestPixel + 1> steps{};
  for (int at = axis.inkStart + 1; at < axis.inkEnd && size != 1; ++at) {
    if (sections[at] == sections[at - 1]) continue;
    const int step = at - std::exchange(lastChange, at);
    size = std::gcd(size, step);
    if (step <= largestPixel) ++steps[step];
  }
  return size > 1 && size <= largestPixel && steps[size] >= fewestSteps ? size : 1;
}

/// Whether the sheet is more like itself two pixels on than one, as it is where every other pixel is painted.
bool isDithered(const Axis& axis, const std::vector<CrossSection>& sections) {
  std::int64_t atOne = 0, atTwo = 0;
  for (int at = axis.inkStart; at + (2 * axis.pixelSize) < axis.inkEnd; ++at) {
    atOne += distanceBetween(sections[at], sections[at + axis.pixelSize]);
    atTwo += distanceBetween(sections[at], sections[at + (2 * axis.pixelSize)]);
  }
  return atTwo < atOne;
}

/// Fills in the dithering, which would otherwise look like a sheet of tiny cells with clean cuts between them.
void smoothDithering(Axis& axis, std::vector<CrossSection>& sections) {
  for (int at = axis.inkEnd - 1; at >= axis.inkStart + axis.pixelSize; --at) {
    const int before = at - axis.pixelSize;
    const int shared = std::min(axis.inkIn(before, before + 1), axis.inkIn(at, at + 1));
    if (shared == 0) continue;
    axis.joined[at] = std::max(axis.joined[at], shared);
    std::ranges::transform(sections[at], sections[before], sections[at].begin(),
                           [](std::uint8_t a, std::uint8_t b) { return std::midpoint(a, b); });
  }
}

void measureFlow(Axis& axis, const std::vector<CrossSection>& sections) {
  axis.weight.resize(axis.measured + 1);
  axis.flow.resize(axis.measured + 1);
  int inked = 0;
  for (int at = axis.inkStart; at < axis.inkEnd; ++at) {
    for (std::size_t i = 3; i < sections[at].size(); i += 4) axis.weight[at] += sections[at][i];
    // Comparing whole pixels of the art keeps their edges from passing for seams.
    if (at >= axis.pixelSize) axis.flow[at] = flowBetween(sections[at - axis.pixelSize], sections[at]);
    inked += axis.weight[at] > 0;
  }
  const float total = std::reduce(axis.flow.begin(), axis.flow.end(), 1.f);
  for (float& flow : axis.flow) flow *= inked / total;
  std::vector<float> sorted(axis.flow.begin() + axis.inkStart, axis.flow.begin() + axis.inkEnd);
  std::ranges::sort(sorted);
  for (const float flow : axis.flow) {
    axis.flowRank.push_back(static_cast<float>(std::ranges::upper_bound(sorted, flow) - sorted.begin()) /
                            sorted.size());
  }
}

void measureLikeness(Axis& axis, const std::vector<CrossSection>& sections, const InkProfile& profile) {
  const int extent = axis.inkEnd - axis.inkStart;
  const std::vector<int> sample =
      inkedSample(std::span(profile.pixels).first(axis.inkEnd), std::max(32, comparisonBudget / extent));
  std::vector<int> amounts(sections.size());
  std::ranges::transform(sections, amounts.begin(), [](auto& section) { return distanceBetween(section, {}); });
  axis.difference.assign(axis.measured + 2, 1);
  axis.likeness.resize(axis.measured + 2);
  axis.bestLikeness.resize(axis.measured + 2);
  axis.difference[0] = 0;
  float highest = 0;
  for (int shift = 1; shift < std::ssize(axis.difference); ++shift) {
    checkpoint(8 * sample.size());
    float differing = 0, amount = 1;
    for (const int at : sample) {
      // Near the end, compare backwards. A position with no partner either way counts as wholly different.
      const int other = at + shift < axis.inkEnd ? at + shift : at - shift;
      const bool inside = other >= axis.inkStart;
      differing += inside ? distanceBetween(sections[at], sections[other]) : amounts[at];
      amount += amounts[at] + (inside ? amounts[other] : 0);
    }
    axis.difference[shift] = differing / amount;
    highest = std::max(highest, axis.difference[shift]);
    // Flat colour never differs, and so has no likeness either.
    axis.likeness[shift] = (highest - axis.difference[shift]) / (highest + 0.02f);
    axis.bestLikeness[shift] = std::max(axis.bestLikeness[shift - 1], axis.likeness[shift]);
  }
}

int endOfMeasuredInk(int length) { return length <= longestMeasuredAxis ? length : longestMeasuredAxis / 3 * 2; }

}  // namespace

bool canMeasureAxes(const Bitmap& sheet, const Ink& ink) {
  return !isEmpty(ink.bounds) && ink.bounds.x < endOfMeasuredInk(sheet.width()) &&
         ink.bounds.y < endOfMeasuredInk(sheet.height());
}

Axis measureAxis(const Bitmap& sheet, const Ink& ink, Along along) {
  const bool across = along == Along::Across;
  const InkProfile& profile = across ? ink.columns : ink.rows;
  Axis axis;
  axis.length = across ? sheet.width() : sheet.height();
  axis.inkStart = across ? ink.bounds.x : ink.bounds.y;
  axis.measured = std::min(axis.length, longestMeasuredAxis);
  axis.inkEnd = std::min(axis.inkStart + (across ? ink.bounds.w : ink.bounds.h), endOfMeasuredInk(axis.length));
  while (profile.pixels[axis.inkEnd - 1] == 0) --axis.inkEnd;
  axis.longestPitch = axis.measured < axis.length ? axis.measured / 3 : axis.length;
  axis.inkBefore.assign(profile.before.begin(), profile.before.begin() + axis.measured + 1);
  axis.joined.assign(profile.joined.begin(), profile.joined.begin() + axis.measured + 1);

  const std::vector<int> lines = inkedSample((across ? ink.rows : ink.columns).pixels, sampledLines);
  std::vector<CrossSection> sections = crossSections(sheet, lines, along, axis.measured);
  if (profile.before.back() == std::int64_t{sheet.width()} * sheet.height())
    seeThroughFlatGround(axis, sections, lines.size());
  // The profile may leave out stray pixels.
  for (int at = 0; at < axis.measured; ++at) {
    if (profile.pixels[at] == 0) sections[at] = {};
  }
  axis.pixelSize = pixelSizeOf(axis, sections);
  if (isDithered(axis, sections)) smoothDithering(axis, sections);
  const auto clean = std::count(axis.joined.begin() + axis.inkStart, axis.joined.begin() + axis.inkEnd, 0);
  axis.cleanShare = static_cast<float>(clean) / (axis.inkEnd - axis.inkStart);
  measureFlow(axis, sections);
  measureLikeness(axis, sections, profile);
  return axis;
}

}  // namespace fb
