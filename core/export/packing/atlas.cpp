#include "export/packing/atlas.hpp"

#include <map>

#include "base/cancellation.hpp"
#include "export/packing/hidden_colours.hpp"
#include "image/bitmap_transforms.hpp"

namespace fb {
namespace {

Rect inkOfAllVariants(const AtlasCell& cell) {
  Rect ink;
  for (const BitmapRef& variant : *cell.variants) {
    if (&variant == cell.variants->data() || variant != cell.variants->front())
      ink = united(ink, inkBounds(*variant, cell.rect));
  }
  return ink;
}

std::string_view pixelBytes(const Bitmap& bitmap) {
  return {reinterpret_cast<const char*>(bitmap.pixels().data()), bitmap.pixels().size_bytes()};
}

SkinVariants cutDrawing(const AtlasCell& cell, Rect ink) {
  if (isEmpty(ink)) {
    SkinVariants blank(cell.variants->size(), std::make_shared<const Bitmap>(Size{1, 1}));
    return blank;
  }
  SkinVariants drawing;
  for (const BitmapRef& variant : *cell.variants) {
    Bitmap pixels = variant->cropped(ink);
    mirror(pixels, cell.flipX, cell.flipY);
    clearHiddenColours(pixels);  // Invisible colours must not make two drawings differ.
    const bool unchanged = !drawing.empty() && pixelBytes(pixels) == pixelBytes(*drawing.front());
    drawing.push_back(unchanged ? drawing.front() : std::make_shared<const Bitmap>(std::move(pixels)));
  }
  return drawing;
}

Rect inkInCell(const AtlasCell& cell, Rect ink) {
  if (isEmpty(ink)) return {};
  const Point trim{ink.x - cell.rect.x, ink.y - cell.rect.y};
  return {cell.flipX ? cell.rect.w - trim.x - ink.w : trim.x, cell.flipY ? cell.rect.h - trim.y - ink.h : trim.y, ink.w,
          ink.h};
}

}  // namespace

TrimmedCells trimCells(std::span<const AtlasCell> cells) {
  TrimmedCells result;
  std::map<std::pair<int, std::vector<std::string_view>>, std::size_t> known;  // Indexed by width and pixels.
  for (const AtlasCell& cell : cells) {
    reportDone(result.cells.size(), cells.size(), 256);
    const Rect ink = inkOfAllVariants(cell);
    SkinVariants drawing = cutDrawing(cell, ink);
    std::vector<std::string_view> bytes;
    for (const BitmapRef& variant : drawing) bytes.push_back(pixelBytes(*variant));
    const auto [entry, isNew] = known.try_emplace({drawing.front()->width(), bytes}, result.drawings.size());
    if (isNew) result.drawings.push_back(std::move(drawing));
    result.cells.push_back({entry->second, inkInCell(cell, ink)});
  }
  return result;
}

Result<Atlas> buildAtlas(std::span<const SkinVariants> drawings, const PackOptions& options) {
  std::vector<Size> sizes;
  for (const SkinVariants& drawing : drawings) sizes.push_back(drawing.front()->size());
  const auto packing = packSizes(sizes, options);
  if (!packing) return std::unexpected(packing.error());

  Atlas atlas;
  std::vector<std::vector<std::size_t>> onPage(packing->pages.size());
  for (std::size_t i = 0; i < drawings.size(); ++i) {
    const auto [page, corner] = packing->places[i];
    atlas.places.push_back({page, {corner.x, corner.y, sizes[i].w, sizes[i].h}});
    onPage[page].push_back(i);
  }
  const auto draw = [&](std::size_t page, std::size_t variant) {
    Bitmap pixels(packing->pages[page]);
    for (const std::size_t i : onPage[page]) {
      pixels.paste(*drawings[i][variant], drawings[i][variant]->bounds(), packing->places[i].corner);
      extrude(pixels, atlas.places[i].rect, options.extrude);
    }
    spreadEdgeColours(pixels);
    return std::make_shared<const Bitmap>(std::move(pixels));
  };
  for (std::size_t page = 0; page < onPage.size(); ++page) {
    reportDone(page, onPage.size());
    SkinVariants& variants = atlas.pages.emplace_back(1, draw(page, 0));
    for (std::size_t variant = 1; !drawings.empty() && variant < drawings.front().size(); ++variant) {
      const auto differs = [&](std::size_t i) { return drawings[i][variant] != drawings[i].front(); };
      variants.push_back(std::ranges::any_of(onPage[page], differs) ? draw(page, variant) : variants.front());
    }
  }
  return atlas;
}

}  // namespace fb
