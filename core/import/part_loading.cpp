#include "import/part_loading.hpp"

#include "import/sheet_loading.hpp"

namespace fb {

Result<BitmapRef> partPixels(const LayerStack& stack, const Part& part, const Sheet& sheet, const BitmapRef& original,
                             const Skin* skin, const Progress& progress) {
  const std::optional<PartArt> art = artOf(stack, part, sheet.id);
  if (!art) return nullptr;
  Skin own{.swaps = part.swaps};
  if (!art->image.empty()) {
    own.images[sheet.id] = art->image;
  } else if (skin != nullptr) {
    own.images = skin->images;
  }
  auto pixels = skinnedPixels(own, sheet, original, progress);
  if (!pixels || skin == nullptr) return pixels;
  return skinnedPixels({.swaps = skin->swaps}, sheet, *pixels, progress);
}

}  // namespace fb
