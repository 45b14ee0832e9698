#include "export/loading/part_images.hpp"

#include "export/loading/job_images.hpp"
#include "export/packing/cell_layout.hpp"
#include "export/packing/hidden_colours.hpp"
#include "image/image_content.hpp"
#include "image/image_file.hpp"
#include "import/part_loading.hpp"

namespace fb {
namespace {

bool showsSamePicture(const BitmapRef& a, const BitmapRef& b) { return a == b || hasSamePixels(*a, *b); }

/// Returns the bytes of the part's file, if a game that reads them gets these pixels.
std::optional<std::string> plainFileOfPart(const Path& file, const Bitmap& pixels) {
  if (file.empty()) return std::nullopt;
  auto bytes = readFile(file);
  if (!bytes || !isPlainPng(*bytes)) return std::nullopt;
  const auto stored = readImage(file);
  return stored && hasSamePixels(*stored, pixels) ? std::optional(std::move(*bytes)) : std::nullopt;
}

}  // namespace

Result<PartPicture> PartImages::read(const Part& part, std::size_t sheet,
                                     std::span<const flipbook::Sprite> cells) const {
  PartPicture picture{sheet};
  SkinVariants& variants = picture.variants;
  while (variants.size() <= job_.descriptor.skins.size()) {
    const Skin* skin = variants.empty() ? nullptr : &project_.skins[variants.size() - 1];
    const auto pixels = partPixels(*project_.stack, part, job_.sheets[sheet], job_.variants[sheet].front(), skin);
    if (!pixels) return std::unexpected(pixels.error());
    if (!*pixels) return PartPicture{sheet};
    variants.push_back(skin != nullptr && showsSamePicture(*pixels, variants.front()) ? variants.front() : *pixels);
  }
  if (scaler_ != nullptr) variants = scaler_->scaled(sheet, variants);
  std::vector<AtlasCell> areas;
  for (const flipbook::Sprite& cell : cells) areas.push_back({&variants, cell.rect});
  picture.drawings = trimCells(areas);
  return picture;
}

std::vector<flipbook::Sprite> PartImages::store(const Layer& layer, const Part& part, const PartPicture& picture,
                                                std::span<const flipbook::Sprite> cells) {
  std::vector<flipbook::Sprite> sprites(cells.begin(), cells.end());
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    if (isEmpty(picture.drawings.cells[i].ink)) sprites[i].rect = {};
  }
  const bool isBlank = std::ranges::all_of(sprites, isEmpty<Rect>, &flipbook::Sprite::rect);
  const bool isSheet =
      scaler_ == nullptr && std::ranges::equal(picture.variants, job_.variants[picture.sheet], showsSamePicture);
  if (isBlank || isSheet) return sprites;
  const int image = job_.packs(picture.sheet) ? storeTrimmed(picture, sprites) : storeAsFiles(layer, part, picture);
  for (flipbook::Sprite& sprite : sprites) sprite.image = image;
  return sprites;
}

int PartImages::storeTrimmed(const PartPicture& picture, std::vector<flipbook::Sprite>& sprites) {
  const auto& [drawings, cells] = picture.drawings;
  std::vector<Rect> bounds(drawings.size());
  std::ranges::transform(drawings, bounds.begin(), [](const SkinVariants& each) { return each.front()->bounds(); });
  const CellLayout layout = layOutInRows(std::move(bounds));
  std::vector<PlacedDrawing> placed(drawings.size());
  for (std::size_t i = 0; i < drawings.size(); ++i) placed[i] = {&drawings[i], {layout.cells[i].x, layout.cells[i].y}};
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    if (isEmpty(cells[i].ink)) continue;
    sprites[i].rect = layout.cells[cells[i].drawing];
    sprites[i].trim = {cells[i].ink.x, cells[i].ink.y};
  }
  return addDrawnImage(job_, picture.sheet, layout.size,
                       drawTogether(placed, layout.size, job_.descriptor.skins.size()), {"part"});
}

int PartImages::storeAsFiles(const Layer& layer, const Part& part, const PartPicture& picture) {
  const Sheet& sheet = job_.sheets[picture.sheet];
  const BitmapRef& original = picture.variants.front();
  const PartArt art = artOf(*project_.stack, part, sheet.id).value_or(PartArt{});
  DrawnImage drawn{imageLabel(job_, picture.sheet, layer.name + '-' + part.name)};
  if (auto bytes = scaler_ == nullptr ? plainFileOfPart(art.image, *original) : std::nullopt) {
    drawn.pngs.push_back(std::move(*bytes));
    drawn.file = art.image;
  }
  for (const BitmapRef& variant : std::span(picture.variants).subspan(drawn.pngs.size()))
    drawn.pngs.push_back(!drawn.pngs.empty() && variant == original ? "" : encodePng(withEdgeColours(*variant)));

  const auto known = imageOfFiles_.find({drawn.pngs.begin(), drawn.pngs.end()});
  if (known != imageOfFiles_.end()) return known->second;
  // The export dialog shows the picture of a part that is worn.
  const int image = addDrawnImage(job_, picture.sheet, original->size(),
                                  part.id == layer.worn ? SkinVariants{original} : SkinVariants(), std::move(drawn));
  const std::vector<std::string>& kept = job_.drawn[image]->pngs;
  return imageOfFiles_[{kept.begin(), kept.end()}] = image;
}

}  // namespace fb
