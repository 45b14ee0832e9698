#include "slicing/page/banners.hpp"

#include "base/box_index.hpp"
#include "slicing/page/rectangles.hpp"
#include "slicing/page/text_lines.hpp"

namespace fb {
namespace {

constexpr Size smallestBanner{24, 7};
constexpr int tallestBanner = 256;
/// Soft letters fade into the banner, and would run together unless colours this near it count as the banner's.
constexpr int fadedInk = 100;

/// The solid band that begins with the part's top row, or with its bottom row if `step` is -1.
Rect bandOf(const Bitmap& sheet, Rect part, int step) {
  const int first = step > 0 ? part.y : bottomOf(part) - 1;
  const auto row = std::span(&sheet.at(part.x, first), part.w);
  const auto inked = [](Rgba pixel) { return pixel.a != 0; };
  const auto start = std::ranges::find_if(row, inked), end = std::find_if_not(start, row.end(), inked);
  Rect band{part.x + static_cast<int>(start - row.begin()), first, static_cast<int>(end - start), 0};
  for (int y = first; contains(part, Point{part.x, y}) && band.h <= tallestBanner; y += step, ++band.h) {
    checkpoint(band.w);
    if (std::ranges::count_if(std::span(&sheet.at(band.x, y), band.w), inked) < 0.9 * band.w) break;
    band.y = std::min(first, y);
  }
  return band;
}

bool carriesText(const Bitmap& sheet, Rect band) {
  const Rgba ground = mainColourOfEdge(sheet, band);
  if (shareOfColour(sheet, band, ground) < 0.4f) return false;
  Bitmap writing = sheet.cropped(band);
  for (Rgba& pixel : writing.pixels()) {
    if (colourChange(pixel, ground) < fadedInk) pixel = {};
  }
  const Ink ink = measureInkParts(writing);
  int written = 0, strokes = 0, all = 0;
  for (const InkPart& part : ink.parts) all += part.pixels;
  for (const TextLine& line : findLinesOfGlyphs(writing, ink.parts)) {
    if (!line.looksWritten()) continue;
    written += line.pixels();
    strokes += line.strokes();
  }
  constexpr int strokesOfCredit = 10;
  return strokes >= strokesOfCredit && 3 * written > all;
}

}  // namespace

std::vector<Rect> findBanners(const Bitmap& sheet, const Ink& ink) {
  std::vector<Rect> banners;
  for (const InkPart& part : ink.parts) {
    if (part.box.w < smallestBanner.w || part.box.h < smallestBanner.h) continue;
    for (const int step : {1, -1}) {
      const Rect band = bandOf(sheet, part.box, step);
      if (band.w < std::max(smallestBanner.w, band.h * 3 / 2) || band.h < smallestBanner.h || band.h > tallestBanner)
        continue;
      if (carriesText(sheet, band)) banners.push_back(band);
      if (band == part.box) break;
    }
  }
  // Many plates with words on them are buttons or signs, which are frames.
  constexpr std::size_t mostNarrowBanners = 3;
  const auto isNarrow = [&](Rect banner) { return 2 * banner.w < ink.bounds.w; };
  if (banners.size() > mostNarrowBanners) std::erase_if(banners, isNarrow);
  const bool leavesNothing = banners.size() == ink.parts.size() && std::ranges::equal(banners, boxesOf(ink.parts));
  return leavesNothing ? std::vector<Rect>{} : banners;
}

}  // namespace fb
