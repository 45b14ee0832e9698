#include "image/fingerprinting.hpp"

#include <xxhash.h>

#include <bit>
#include <cstring>

#include "base/cancellation.hpp"

namespace fb {
namespace {

constexpr std::string_view thumbnailLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Five bits for each colour and three for alpha.
unsigned packedPixel(Rgba pixel) {
  const auto level = [](unsigned value, unsigned top) { return ((value * top) + 127) / 255; };
  return level(pixel.r, 31) << 13U | level(pixel.g, 31) << 8U | level(pixel.b, 31) << 3U | level(pixel.a, 7);
}

Rgba unpackedPixel(unsigned bits) {
  const auto value = [](unsigned level, unsigned top) { return static_cast<std::uint8_t>((level & top) * 255 / top); };
  if ((bits & 7U) == 0) return {};
  return {value(bits >> 13U, 31), value(bits >> 8U, 31), value(bits >> 3U, 31), value(bits, 7)};
}

/// The mean of a block, of which only the part `seen` counts as painted.
Rgba blockMean(const Bitmap& sheet, Rect block, Rect seen) {
  std::uint64_t r = 0, g = 0, b = 0, a = 0;
  for (int y = seen.y; y < seen.y + seen.h; ++y) {
    checkpoint(seen.w);
    for (int x = seen.x; x < seen.x + seen.w; ++x) {
      const Rgba pixel = sheet.at(x, y);
      const std::uint64_t weight = pixel.a;
      r += pixel.r * weight, g += pixel.g * weight, b += pixel.b * weight, a += weight;
    }
  }
  if (a == 0) return {};
  const auto mean = [](std::uint64_t sum, std::uint64_t count) { return static_cast<std::uint8_t>(sum / count); };
  return {mean(r, a), mean(g, a), mean(b, a), mean(a, static_cast<std::uint64_t>(block.w) * block.h)};
}

}  // namespace

Size thumbnailSize(Rect ink) { return {std::clamp(ink.w, 0, thumbnailSide), std::clamp(ink.h, 0, thumbnailSide)}; }

std::vector<Rgba> thumbnailOf(const Bitmap& sheet, Rect cell, Rect area, Size size) {
  cell = intersection(cell, sheet.bounds());
  std::vector<Rgba> thumbnail;
  thumbnail.reserve(static_cast<std::size_t>(size.w) * size.h);
  for (int y = 0; y < size.h; ++y) {
    const int top = y * area.h / size.h;
    const int height = std::max(1, ((y + 1) * area.h / size.h) - top);
    for (int x = 0; x < size.w; ++x) {
      const int left = x * area.w / size.w;
      const Rect block{area.x + left, area.y + top, std::max(1, ((x + 1) * area.w / size.w) - left), height};
      thumbnail.push_back(unpackedPixel(packedPixel(blockMean(sheet, block, intersection(block, cell)))));
    }
  }
  return thumbnail;
}

Fingerprint colourHashOf(const Bitmap& sheet, Rect cell) {
  Fingerprint print{.cell = {cell.w, cell.h}};
  const Rect ink = inkBounds(sheet, cell);
  if (isEmpty(ink)) return print;
  print.ink = {ink.x - cell.x, ink.y - cell.y, ink.w, ink.h};
  constexpr auto alpha = std::bit_cast<std::uint32_t>(Rgba{0, 0, 0, 255});
  std::vector<std::uint32_t> colours(ink.w);
  const std::size_t rowBytes = colours.size() * sizeof(Rgba);
  for (int y = ink.y; y < ink.y + ink.h; ++y) {
    checkpoint(ink.w);
    // Paint programs leave any colour under a transparent pixel. As whole words, several are cleared at once.
    std::memcpy(colours.data(), &sheet.at(ink.x, y), rowBytes);
    for (std::uint32_t& colour : colours) colour = (colour & alpha) != 0 ? colour : 0;
    print.hash = XXH3_64bits_withSeed(colours.data(), rowBytes, print.hash);
  }
  return print;
}

Fingerprint hashesOf(const Bitmap& sheet, Rect cell) {
  Fingerprint print = colourHashOf(sheet, cell);
  std::vector<std::uint8_t> mask(print.ink.w);
  bool solid = true;
  for (int y = 0; y < print.ink.h; ++y) {
    checkpoint(print.ink.w);
    const std::span row(&sheet.at(cell.x + print.ink.x, cell.y + print.ink.y + y), print.ink.w);
    std::ranges::transform(row, mask.begin(), [](Rgba pixel) { return pixel.a != 0; });
    solid = solid && !std::ranges::count(mask, 0);
    print.outline = XXH3_64bits_withSeed(mask.data(), mask.size(), print.outline);
  }
  if (solid) print.outline = 0;
  return print;
}

Fingerprint fingerprintOf(const Bitmap& sheet, Rect cell) {
  Fingerprint print = hashesOf(sheet, cell);
  const Rect ink{cell.x + print.ink.x, cell.y + print.ink.y, print.ink.w, print.ink.h};
  print.thumbnail = thumbnailOf(sheet, cell, ink, thumbnailSize(ink));
  return print;
}

Bitmap thumbnailBitmap(const Fingerprint& print) {
  Bitmap bitmap(thumbnailSize(print.ink));
  if (bitmap.pixels().size() == print.thumbnail.size()) std::ranges::copy(print.thumbnail, bitmap.pixels().begin());
  return bitmap;
}

std::string thumbnailToText(std::span<const Rgba> thumbnail) {
  std::string text;
  for (const Rgba pixel : thumbnail) {
    const unsigned bits = packedPixel(pixel);
    if (pixel.a == 0) {
      text += '.';
    } else {
      for (const unsigned shift : {12U, 6U, 0U}) text += thumbnailLetters[(bits >> shift) & 63U];
    }
  }
  return text;
}

std::optional<std::vector<Rgba>> thumbnailFromText(std::string_view text, Size size) {
  const std::size_t count = static_cast<std::size_t>(size.w) * size.h;
  std::vector<Rgba> thumbnail;
  thumbnail.reserve(count);
  while (!text.empty() && thumbnail.size() < count) {
    const std::size_t length = text.front() == '.' ? 1 : 3;
    if (text.size() < length) return std::nullopt;
    unsigned bits = 0;
    for (const char letter : text.substr(0, length == 1 ? 0 : length)) {
      const std::size_t digit = thumbnailLetters.find(letter);
      if (digit == std::string_view::npos) return std::nullopt;
      bits = bits << 6U | static_cast<unsigned>(digit);
    }
    thumbnail.push_back(unpackedPixel(bits));
    text.remove_prefix(length);
  }
  if (!text.empty() || thumbnail.size() != count) return std::nullopt;
  return thumbnail;
}

}  // namespace fb
