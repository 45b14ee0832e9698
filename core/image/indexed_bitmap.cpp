// Builds a palette by median cut: it splits the group of colours with the largest error until there are enough.
#include "image/indexed_bitmap.hpp"

#include <array>
#include <bit>
#include <unordered_map>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr std::array paletteChannels{&Rgba::r, &Rgba::g, &Rgba::b};

bool isSolidEnough(Rgba pixel) { return pixel.a >= 128; }
std::uint32_t solidKey(Rgba pixel) { return std::bit_cast<std::uint32_t>(Rgba{pixel.r, pixel.g, pixel.b, 255}); }

struct UsedColour {
  Rgba colour;
  double uses = 0;
};

struct ColourGroup {
  explicit ColourGroup(std::span<UsedColour> members) : colours(members) {
    for (const auto channel : paletteChannels) {
      checkpoint(members.size());
      double count = 0, sum = 0, squares = 0;
      for (const auto& [colour, uses] : colours) {
        count += uses;
        sum += uses * (colour.*channel);
        squares += uses * (colour.*channel) * (colour.*channel);
      }
      mean.*channel = static_cast<std::uint8_t>(std::lround(sum / count));
      const double spread = squares - (sum * sum / count);
      if (spread <= error) continue;
      error = spread;
      widest = channel;
      middle = sum / count;
    }
  }

  std::span<UsedColour> colours;
  Rgba mean{0, 0, 0, 255};
  std::uint8_t Rgba::* widest = &Rgba::r;
  double error = 0.25;  ///< The squared error along `widest`. Two different colours give at least 0.5.
  double middle = -1;   ///< The mean of `widest`. It is negative if all the colours are equal.
};

std::vector<ColourGroup> groupColours(std::span<UsedColour> colours, std::size_t most) {
  std::vector<ColourGroup> groups;
  if (colours.size() <= most) {
    for (UsedColour& colour : colours) groups.emplace_back(std::span(&colour, 1));
    return groups;
  }
  groups.emplace_back(colours);
  while (groups.size() < most) {
    ColourGroup& worst = *std::ranges::max_element(groups, {}, &ColourGroup::error);
    const auto isLow = [&](const UsedColour& used) { return used.colour.*worst.widest <= worst.middle; };
    const std::span<UsedColour> high = std::ranges::stable_partition(worst.colours, isLow);
    if (high.empty() || high.size() == worst.colours.size()) break;
    worst = ColourGroup(worst.colours.first(worst.colours.size() - high.size()));
    groups.emplace_back(high);
  }
  return groups;
}

}  // namespace

IndexedBitmap withPalette(const Bitmap& bitmap) {
  IndexedBitmap indexed{.palette = {Rgba{}}};
  std::unordered_map<std::uint32_t, std::size_t> positions;
  std::vector<UsedColour> colours;
  for (const Rgba pixel : bitmap.pixels()) {
    checkpoint(4);
    indexed.roundedAlpha = indexed.roundedAlpha || (pixel.a != 0 && pixel.a != 255);
    if (!isSolidEnough(pixel)) continue;
    const auto [entry, isNew] = positions.try_emplace(solidKey(pixel), colours.size());
    if (isNew) colours.push_back({pixel});
    ++colours[entry->second].uses;
  }
  for (const ColourGroup& group : groupColours(colours, 255)) {
    for (const UsedColour& used : group.colours) {
      checkpoint(16);
      positions[solidKey(used.colour)] = indexed.palette.size();
    }
    indexed.palette.push_back(group.mean);
  }
  indexed.mergedColours = indexed.palette.size() <= colours.size();
  indexed.indices.reserve(bitmap.pixels().size());
  for (const Rgba pixel : bitmap.pixels()) {
    checkpoint(4);
    indexed.indices.push_back(isSolidEnough(pixel) ? positions[solidKey(pixel)] : 0);
  }
  return indexed;
}

}  // namespace fb
