#include <array>

#include "image/rows.hpp"
#include "slicing/background/background_noise.hpp"
#include "slicing/background/box_colours.hpp"
#include "slicing/background/faint_alpha.hpp"
#include "slicing/detect.hpp"
#include "slicing/grids/cell_rims.hpp"
#include "slicing/grids/guides.hpp"

namespace fb {
namespace {

constexpr int smallestPage = 16;

/// Returns some thousands of pixels from all over the sheet, or all those of a small one.
std::vector<Rgba> scatteredPixels(const Bitmap& sheet) {
  constexpr std::size_t enough = 4096;
  const auto pixels = sheet.pixels();
  if (pixels.size() <= enough) return {pixels.begin(), pixels.end()};
  std::vector<Rgba> sample;
  sample.reserve(enough);
  const std::size_t stride = pixels.size() / enough;
  // They are spaced unevenly, so that they do not line up with a grid.
  for (std::size_t i = 0; i < enough; ++i) sample.push_back(pixels[(i * pixels.size() / enough) + (i * 7919 % stride)]);
  return sample;
}

bool isMagenta(Rgba colour) { return colourDistance(colour, {255, 0, 255, 255}) <= 8; }

/// The rim of the cells between guide lines, or else of the whole sheet.
std::vector<Rgba> rimInsideGuides(const Bitmap& sheet) {
  if (const auto guides = findGuides(sheet, sheet.bounds())) {
    std::vector<Rgba> rim = rimPixels(sheet, guides->grid);
    // Lines of a colour that goes on into the cells are only gaps in the background.
    if (!rim.empty() && shareOfColour(rim, guides->colour) < 0.05) return rim;
  }
  return rimPixels(sheet, {sheet.size()});
}

/// Drawings that fill their cells leave the key less than half of the rim.
std::optional<Rgba> crowdedKey(std::span<const Rgba> rim, std::span<const Rgba> scattered) {
  std::vector<Rgba> garish;
  std::ranges::copy_if(rim, std::back_inserter(garish), isKeyColour);
  const auto key = majorityColour(garish);
  return key && shareOfColour(rim, *key) > 0.2 && shareOfColour(scattered, *key) > 0.15 ? key : std::nullopt;
}

/// A banner, a border or frames may take up the rim of a page. Its colour still fills much of it, and runs along its
/// whole length between the rows, as no colour does on a strip of tiles.
bool isPageColour(const Bitmap& sheet, std::span<const Rgba> scattered, Rgba colour) {
  const bool wide = sheet.width() >= sheet.height();
  const int lines = wide ? sheet.height() : sheet.width(), length = wide ? sheet.width() : sheet.height();
  if (lines < smallestPage || colour.a != 255 || shareOfColour(scattered, colour) < 0.3) return false;
  const int border = length / 20;
  for (int line = 0; line < lines; ++line) {
    int at = border;
    while (at < length - border && (wide ? sheet.at(at, line) : sheet.at(line, at)) == colour) ++at;
    checkpoint(at);
    if (at == length - border) return true;
  }
  return false;
}

Background withBoxColours(const Bitmap& sheet, Background page) {
  if (page != Background(page.colours.front())) return page;
  const std::vector<Rgba> boxes = findBoxColours(sheet, page.colours.front());
  // Guide lines must stay, to be found again.
  if (!boxes.empty() && !findGuides(sheet, sheet.bounds()))
    page.colours.insert(page.colours.end(), boxes.begin(), boxes.end());
  return page;
}

std::optional<Background> backgroundOfOpaqueSheet(const Bitmap& sheet, std::span<const Rgba> scattered) {
  const std::vector<Rgba> rim = rimInsideGuides(sheet);
  if (2 * std::ranges::count(rim, 255, &Rgba::a) <= std::ssize(rim)) return std::nullopt;
  if (auto chequers = findChequeredBackground(sheet, rim)) return chequers;
  auto key = majorityColour(rim);
  if (!key) key = crowdedKey(rim, scattered);
  if (key && key->a != 255) return std::nullopt;
  auto found =
      key ? withBoxColours(sheet, withMeasuredNoise(sheet, rim, *key)) : findUnevenBackground(sheet, rim, scattered);
  const Rgba commonest = commonestColour(scattered);
  if (found && found->matches(commonest)) return found;
  // A rim colour that is rare elsewhere is that of a border and of rules between panels.
  const bool isRuled = key && shareOfColour(scattered, *key) < 0.08 && shareOfColour(scattered, commonest) > 0.4 &&
                       std::min(sheet.width(), sheet.height()) >= smallestPage && commonest.a == 255;
  return isRuled || isPageColour(sheet, scattered, commonest) ? withBoxColours(sheet, commonest) : found;
}

/// A keyed sheet that had canvas added. Any other colour that fills a rectangle may well be a drawing's.
std::optional<Background> magentaOnCanvas(const Bitmap& sheet, std::span<const Rgba> opaque) {
  const auto key = std::ranges::find_if(opaque, isMagenta);
  if (key == opaque.end() || key->a != 255) return std::nullopt;
  if (const double share = shareOfColour(opaque, *key); share < 0.25 || share == 1) return std::nullopt;
  const Rect area = inkBounds(sheet, sheet.bounds());
  const Grid oneCell{{area.w, area.h}, {area.x, area.y}, {sheet.width(), sheet.height()}};
  return shareOfColour(rimPixels(sheet, oneCell), *key) > 0.75 ? std::optional<Background>(*key) : std::nullopt;
}

std::optional<Background> backgroundBesideTransparency(const Bitmap& sheet, std::vector<Rgba> scattered) {
  const std::size_t all = scattered.size();
  const std::size_t clear = std::erase_if(scattered, [](Rgba pixel) { return pixel.a == 0; });
  // A sheet that had a little erased still has its corners, where a button has them rounded off.
  const int right = sheet.width() - 1, bottom = sheet.height() - 1;
  const std::array corners{sheet.at(0, 0), sheet.at(right, 0), sheet.at(0, bottom), sheet.at(right, bottom)};
  if (10 * clear > all || std::ranges::count(corners, 0, &Rgba::a) > 1) return magentaOnCanvas(sheet, scattered);
  auto background = backgroundOfOpaqueSheet(sheet, scattered);
  if (!background) return std::nullopt;
  const auto matching = std::ranges::count_if(scattered, [&](Rgba pixel) { return background->matches(pixel); });
  return 4 * matching >= std::ssize(scattered) && matching < std::ssize(scattered) ? background : std::nullopt;
}

}  // namespace

std::optional<Background> findBackgroundColour(const Bitmap& sheet) {
  if (isOneColour(sheet)) return std::nullopt;
  if (const int faintAlpha = findFaintAlpha(sheet); faintAlpha > 0) {
    Background dust(std::vector<Rgba>{});
    dust.faintAlpha = faintAlpha;
    return dust;
  }
  const bool isOpaque = allPixels(sheet, [](Rgba pixel) { return pixel.a != 0; });
  return isOpaque ? backgroundOfOpaqueSheet(sheet, scatteredPixels(sheet))
                  : backgroundBesideTransparency(sheet, scatteredPixels(sheet));
}

}  // namespace fb
