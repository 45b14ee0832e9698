#include "slicing/page/pieces.hpp"

#include <map>

#include "base/cancellation.hpp"
#include "base/rects.hpp"
#include "slicing/page/necks.hpp"

namespace fb {
namespace {

void countPixel(Piece& piece, Point at, Rgba pixel, float times = 1) {
  const auto range = [](int channel) { return channel / 86; };
  piece.across.add(at.x, times * pixel.a / 255);
  piece.down.add(at.y, times * pixel.a / 255);
  piece.colours[(9 * range(pixel.r)) + (3 * range(pixel.g)) + range(pixel.b)] += times;
}

/// Replaces each pixel's number in `level` by that of its piece: the ink that neither set of cuts parts.
std::vector<Piece> numberPieces(const Bitmap& sheet, Rect area, std::vector<int>& level,
                                const std::vector<int>& upright) {
  std::vector<Piece> pieces;
  std::map<std::pair<int, int>, int> numbers;
  std::size_t at = 0;
  for (int y = area.y; y < bottomOf(area); ++y) {
    checkpoint(std::size_t{4} * area.w);
    for (int x = area.x; x < rightOf(area);) {
      const std::pair stretches(level[at], upright[at]);
      const int start = x;
      const auto goesOn = [&] { return x < rightOf(area) && std::pair(level[at], upright[at]) == stretches; };
      if (stretches.first < 0) {
        for (; goesOn(); ++x) ++at;
        continue;
      }
      const auto [found, isNew] = numbers.try_emplace(stretches, static_cast<int>(pieces.size()));
      if (isNew) pieces.emplace_back();
      Piece& piece = pieces[found->second];
      for (; goesOn(); ++x) {
        countPixel(piece, {x, y}, sheet.at(x, y));
        level[at++] = found->second;
      }
      piece.box = united(piece.box, {start, y, x - start, 1});
      piece.pixels += x - start;
    }
  }
  return pieces;
}

std::vector<Contact> contactsBetween(const Bitmap& sheet, Rect area, const std::vector<int>& numbers) {
  std::map<std::pair<int, int>, Contact> contacts;
  const auto numberAt = [&](int x, int y) {
    return x >= 0 && x < area.w && y < area.h ? numbers[(static_cast<std::size_t>(y) * area.w) + x] : -1;
  };
  for (int y = 0; y < area.h; ++y) {
    checkpoint(std::size_t{4} * area.w);
    for (int x = 0; x < area.w; ++x) {
      const int own = numberAt(x, y);
      if (own < 0) continue;
      for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{-1, 1}}) {
        const int other = numberAt(x + step.x, y + step.y);
        if (other < 0 || other == own) continue;
        Contact& contact = contacts[std::minmax(own, other)];
        ++contact.length;
        contact.flow +=
            flowBetweenPixels(sheet.at(area.x + x, area.y + y), sheet.at(area.x + x + step.x, area.y + y + step.y));
      }
    }
  }
  std::vector<Contact> list;
  list.reserve(contacts.size());
  for (const auto& [pair, contact] : contacts) list.push_back({pair.first, pair.second, contact.length, contact.flow});
  return list;
}

}  // namespace

void Piece::add(const Piece& other) {
  box = united(box, other.box);
  pixels += other.pixels;
  body = std::max(body, other.body);
  across += other.across;
  down += other.down;
  for (std::size_t i = 0; i < colours.size(); ++i) colours[i] += other.colours[i];
  weakestJoin = std::min(weakestJoin, other.weakestJoin);
}

Pieces cutAtNecks(const Bitmap& sheet, Rect bounds) {
  std::vector<int> numbers = stretchesBetweenNecks(sheet, bounds, false);
  Pieces cut{numberPieces(sheet, bounds, numbers, stretchesBetweenNecks(sheet, bounds, true))};
  cut.contacts = contactsBetween(sheet, bounds, numbers);
  return cut;
}

Pieces wholeParts(const Bitmap& sheet, std::span<const InkPart> parts) {
  constexpr int samplesPerSide = 8;
  Pieces whole;
  for (const auto& [box, pixels] : parts) {
    checkpoint(std::size_t{16} * samplesPerSide * samplesPerSide);
    // The top row is sure to have ink.
    const auto top = std::span(&sheet.at(box.x, box.y), box.w);
    std::vector<Point> sample{
        {box.x + static_cast<int>(std::ranges::max_element(top, {}, &Rgba::a) - top.begin()), box.y}};
    for (int y = box.y; y < bottomOf(box); y += 1 + (box.h / samplesPerSide)) {
      for (int x = box.x; x < rightOf(box); x += 1 + (box.w / samplesPerSide)) {
        if (sheet.at(x, y).a != 0) sample.push_back({x, y});
      }
    }
    Piece piece{box, pixels};
    for (const Point at : sample)
      countPixel(piece, at, sheet.at(at.x, at.y), static_cast<float>(pixels) / sample.size());
    whole.pieces.push_back(piece);
  }
  return whole;
}

float colourLikeness(const Piece& a, const Piece& b) {
  float shared = 0;
  for (std::size_t i = 0; i < a.colours.size(); ++i) {
    shared += std::min(a.colours[i] / a.pixels, b.colours[i] / b.pixels);
  }
  return shared;
}

}  // namespace fb
