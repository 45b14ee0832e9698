#include "fit/page/decorations.hpp"

#include <stb_truetype.h>

#include "base/rects.hpp"
#include "support/pixel_font.hpp"

extern "C" const unsigned char regularFont[], boldFont[];  // NOLINT(modernize-avoid-c-arrays): defined in C.

namespace fit {
namespace {

using fb::Bitmap;
using fb::Rect;
using fb::Rgba;
using support::below;

constexpr std::array inks{Rgba{0, 0, 0, 255}, Rgba{250, 250, 250, 255}, Rgba{240, 220, 40, 255},
                          Rgba{30, 40, 140, 255}};

struct Pen {
  explicit Pen(std::mt19937& random)
      : font(below(3, random) == 0 ? boldFont : regularFont),
        height(9 + below(8, random)),
        pixelScale(std::max(0, below(6, random) - 3)),
        smeared(below(4, random) == 0),
        capitals(below(3, random) == 0),
        outlined(below(8, random) == 0),
        smooth(below(2, random) == 0),
        ink(inks[below(inks.size(), random)]) {}

  const unsigned char* font;
  int height;
  int pixelScale;  ///< Zero, unless it writes in the pixel font.
  bool smeared;    ///< Each stroke is a pixel wider, as in the bold fonts of old consoles.
  bool capitals, outlined, smooth;
  Rgba ink;
};

Rgba over(Rgba top, Rgba under) {
  if (under.a == 0 || top.a == 255) return top;
  const auto mixed = [&](int a, int b) { return static_cast<std::uint8_t>(((a * top.a) + (b * (255 - top.a))) / 255); };
  return {mixed(top.r, under.r), mixed(top.g, under.g), mixed(top.b, under.b), std::max(top.a, under.a)};
}

void writePlain(Bitmap& sheet, std::string_view text, fb::Point at, const Pen& pen) {
  if (pen.pixelScale > 0) {
    support::writeInPixels(sheet, text, {at.x, at.y + 1}, pen.ink, pen.pixelScale);
    return;
  }
  stbtt_fontinfo font;
  stbtt_InitFont(&font, pen.font, 0);
  const float scale = stbtt_ScaleForPixelHeight(&font, pen.height);
  for (const char typed : text) {
    const int letter = pen.capitals ? std::toupper(typed) : typed;
    Rect glyph;
    unsigned char* cover =
        stbtt_GetCodepointBitmap(&font, scale, scale, letter, &glyph.w, &glyph.h, &glyph.x, &glyph.y);
    for (int i = 0; i < glyph.w * glyph.h; ++i) {
      const fb::Point to{at.x + glyph.x + (i % glyph.w), at.y + (pen.height * 3 / 4) + glyph.y + (i / glyph.w)};
      const auto alpha = static_cast<std::uint8_t>(pen.smooth ? cover[i] : 255 * (cover[i] > 90));
      if (alpha == 0 || !fb::contains(sheet.bounds(), to)) continue;
      sheet.at(to.x, to.y) = over({pen.ink.r, pen.ink.g, pen.ink.b, alpha}, sheet.at(to.x, to.y));
    }
    stbtt_FreeBitmap(cover, nullptr);
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font, letter, &advance, nullptr);
    at.x += static_cast<int>(std::ceil(advance * scale)) + (pen.smeared ? 1 : 0);
  }
}

void write(Bitmap& sheet, std::string_view text, fb::Point at, const Pen& pen) {
  Pen outline = pen;
  outline.ink = inks[pen.ink.r > 128 ? 0 : 1];
  for (const fb::Point step : {fb::Point{-1, 0}, fb::Point{1, 0}, fb::Point{0, -1}, fb::Point{0, 1}}) {
    if (pen.outlined) writePlain(sheet, text, {at.x + step.x, at.y + step.y}, outline);
  }
  writePlain(sheet, text, at, pen);
  if (pen.smeared && pen.pixelScale != 1) writePlain(sheet, text, {at.x + 1, at.y}, pen);
}

}  // namespace

void addCaptions(support::LabelledSheet& sheet, bool above, std::mt19937& random) {
  constexpr std::array words{"Idle", "Walk",  "RUN",   "jump", "Attack 2", "hurt", "Death", "CLIMB",
                             "fall", "Shoot", "32x32", "104",  "Cast",     "up",   "Left",  "win!"};
  const Pen pen(random);
  std::vector<Rect> taken = sheet.truth.islands;
  for (const Rect frame : sheet.truth.islands) {
    const auto [w, h] = roomForCaption;
    const Rect room = above ? Rect{frame.x, frame.y - h, w, h} : Rect{0, frame.y + ((frame.h - h) / 2), w, h};
    const Rect row{0, room.y, sheet.pixels.width(), room.h};
    const auto isInTheWay = [&](Rect other) { return fb::overlap(other, room); };
    if (room.y < 0 || std::ranges::any_of(taken, isInTheWay)) continue;
    write(sheet.pixels, words[below(words.size(), random)], {room.x + 1, room.y + 1}, pen);
    taken.push_back(row);
  }
}

void addCredit(support::LabelledSheet& sheet, std::mt19937& random) {
  constexpr std::array credits{"Free to use, no credit needed", "SPRITES VERSION 1.2", "Licence: public domain"};
  Pen pen(random);
  pen.height += below(4, random) == 0 ? below(16, random) : 0;
  const int height = std::max(pen.height, 10) + 5, width = sheet.pixels.width();
  const bool atTop = below(2, random) == 0;
  const Rect band{0, atTop ? 0 : sheet.pixels.height(), width, height};
  sheet.pixels = sheet.pixels.cropped({0, atTop ? -height : 0, width, sheet.pixels.height() + height});
  for (Rect& frame : sheet.truth.islands) frame.y += atTop ? height : 0;
  if (below(3, random) == 0)
    sheet.pixels.fill(band, pen.ink.r > 128 ? Rgba{20, 20, 30, 255} : Rgba{230, 220, 160, 255});
  else if (below(3, random) == 0)
    support::drawOutline(sheet.pixels, band, pen.ink);
  write(sheet.pixels, credits[below(credits.size(), random)], {3, band.y + 2}, pen);
}

void paintPage(support::LabelledSheet& sheet, bool boxes, std::mt19937& random) {
  constexpr std::array pages{Rgba{255, 0, 255, 255}, Rgba{3, 131, 129, 255}, Rgba{131, 161, 203, 255}};
  constexpr std::array behindFrames{Rgba{0, 255, 255, 255}, Rgba{5, 91, 93, 255}, Rgba{0, 255, 0, 255}};
  const int choice = below(pages.size(), random);
  Bitmap page(sheet.pixels.size());
  page.fill(page.bounds(), pages[choice]);
  sheet.background = pages[choice];
  if (boxes) {
    for (const Rect frame : sheet.truth.islands) page.fill(frame, behindFrames[choice]);
    sheet.background->colours.push_back(behindFrames[choice]);
  }
  std::ranges::transform(sheet.pixels.pixels(), page.pixels(), page.pixels().begin(), over);
  sheet.pixels = std::move(page);
}

}  // namespace fit
