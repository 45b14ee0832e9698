#include "import/part_loading.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "image/background_colour.hpp"
#include "import/aseprite/layers.hpp"
#include "import/layered_sources.hpp"
#include "import/part_cells.hpp"
#include "import/part_image.hpp"
#include "import/sheet_loading.hpp"

namespace fb {

struct PartReader::ParsedFile {
  ase::LayeredFile layers;
};

Result<BitmapRef> PartReader::pixels(const LayerStack& stack, const Part& part, const Skin* skin,
                                     const Progress& progress) {
  const std::optional<PartArt> art = artOf(stack, part, sheet_.id);
  if (!art) return nullptr;
  return runCancellable(progress, [&] {
    auto made = readInSkin(*art, skin);
    if (made) made = skinnedPixels({.swaps = part.swaps}, sheet_, *made);
    if (made && skin != nullptr) made = skinnedPixels({.swaps = skin->swaps}, sheet_, *made);
    return made;
  });
}

Result<PartReader::Drawings> PartReader::read(const PartArt& art) {
  if (!art.sourceLayer.empty()) {
    const auto layer = readLayer(art.image.empty() ? sheet_.image : art.image, art.sourceLayer);
    if (!layer) return std::unexpected(layer.error());
    return Drawings{*layer};
  }
  if (art.image.empty()) return Drawings{original_};
  const auto image = readPartImage(art.image, sheet_, original_->size());
  if (!image) return std::unexpected(image.error());
  if (!sheetHasMoved_) sheetHasMoved_ = hasUnfollowedMoves(sheet_, *original_);
  const Shared<PartCells> seen = *sheetHasMoved_ ? art.seen : findPartCells(*art.seen, sheet_, **image);
  return Drawings{laidOutLikeSheet(*image, *seen, sheet_), seen};
}

Result<BitmapRef> PartReader::readLayer(const Path& file, const std::string& name) {
  std::shared_ptr<ParsedFile>& parsed = files_[file];
  if (!parsed) {
    auto fresh = ase::LayeredFile::read(file);
    if (!fresh) return std::unexpected(fresh.error());
    parsed = std::make_shared<ParsedFile>(ParsedFile{std::move(*fresh)});
  }
  auto layer = parsed->layers.paint(name);
  if (!layer) return fail(file, layer.error());
  if (layer->size() != original_->size())
    return fail(file, fmt::format("its layer \"{}\" does not fit the frames of {}", name, sheetName(sheet_)));
  if (sheet_.background) clearBackgroundColour(*layer, *sheet_.background);
  return std::make_shared<const Bitmap>(std::move(*layer));
}

/// A skin's image stands in for the sheet's own file. For a layer of that, it must have layers too.
Result<BitmapRef> PartReader::readInSkin(const PartArt& art, const Skin* skin) {
  if (skin != nullptr && art.image.empty() && skin->images.contains(sheet_.id)) {
    if (art.sourceLayer.empty()) return skinnedPixels({.images = skin->images}, sheet_, original_);
    const Path& image = skin->images.at(sheet_.id);
    if (isAsepriteFile(image)) return readLayer(image, art.sourceLayer);
    return fail(image, fmt::format("has no layers, but as a skin of {} it needs the same ones", sheetName(sheet_)));
  }
  const auto drawings = read(art);
  if (!drawings) return std::unexpected(drawings.error());
  return drawings->pixels;
}

}  // namespace fb
