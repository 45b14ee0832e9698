#include "export/output/export_images.hpp"

#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "export/output/atlas_share.hpp"
#include "export/packing/hidden_colours.hpp"
#include "image/image_file.hpp"

namespace fb {
namespace {

std::string skinStemOf(const std::string& file, const flipbook::Skin& skin) {
  return fmt::format("{}.skin-{}", utf8(pathFromUtf8(file).stem()), fileNamePart(skin.name));
}

ExportPage withSkinPages(ExportJob& job, const std::string& file, const SkinVariants& variants,
                         bool needsEdgeColours = false) {
  ExportPage page{file, variants.front()->size()};
  for (std::size_t skin = 0; skin < job.descriptor.skins.size(); ++skin) {
    const BitmapRef& variant = skin + 1 < variants.size() ? variants[skin + 1] : variants.front();
    const std::string skinStem = skinStemOf(file, job.descriptor.skins[skin]);
    if (variant == variants.front()) {
      page.skinFiles.push_back(file);
    } else if (needsEdgeColours) {
      page.skinFiles.push_back(job.folder.addPng(skinStem, withEdgeColours(*variant)));
    } else {
      page.skinFiles.push_back(job.folder.addPng(skinStem, *variant));
    }
  }
  job.pictures.push_back(variants.front());
  return page;
}

/// A part whose file lies beside the export is used there, as a sheet would be.
ExportPage addEncodedPage(ExportJob& job, std::size_t image, const std::string& stem) {
  const auto& [label, pngs, own] = *job.drawn[image];
  const std::string ownName = utf8(own.filename());
  const bool liesBeside = !own.empty() && isPortableName(ownName) && isSameFile(job.folder.pathOf(ownName), own);
  ExportPage page{
      liesBeside ? job.folder.addSheet({.image = own}, {}) : job.folder.addFile({stem, ".png"}, pngs.front()),
      job.descriptor.images[image].size};
  for (std::size_t skin = 0; skin < job.descriptor.skins.size(); ++skin) {
    const std::string& png = pngs[skin + 1];
    page.skinFiles.push_back(
        png.empty() ? page.file : job.folder.addFile({skinStemOf(page.file, job.descriptor.skins[skin]), ".png"}, png));
  }
  if (!job.variants[image].empty()) job.pictures.push_back(job.variants[image].front());
  return page;
}

ExportPage addDrawnPage(ExportJob& job, std::size_t image) {
  const std::string stem = job.folder.stem() + '.' + fileNamePart(job.drawn[image]->label);
  if (!job.drawn[image]->pngs.empty()) return addEncodedPage(job, image, stem);
  const SkinVariants& variants = job.variants[image];
  return withSkinPages(job, job.folder.addPng(stem, withEdgeColours(*variants.front())), variants, true);
}

/// Moves the sprites of the images marked `packed` to atlas pages, which it appends to `pages`.
Result<> packSprites(ExportJob& job, const std::vector<bool>& packed, std::vector<flipbook::Sprite>& sprites,
                     std::vector<ExportPage>& pages) {
  std::vector<AtlasCell> cells;
  std::vector<flipbook::Sprite*> moved;
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    const flipbook::Sprite& sprite = job.descriptor.sprites[i];
    if (!packed[sprite.image]) continue;
    cells.push_back({&job.variants[sprite.image], sprite.rect});
    moved.push_back(&sprites[i]);
  }
  if (cells.empty()) return {};
  ProgressStage stage(0, 0.3);
  const TrimmedCells trimmedCells = trimCells(cells);
  stage.next(0.5);
  const auto atlas = atlasFor(job, trimmedCells.drawings);
  if (!atlas) return std::unexpected(atlas.error());
  for (std::size_t i = 0; i < moved.size(); ++i) {
    const auto [drawing, ink] = trimmedCells.cells[i];
    const auto [page, rect] = atlas->places[drawing];
    const Point trim{moved[i]->trim.x + ink.x, moved[i]->trim.y + ink.y};
    *moved[i] = {static_cast<int>(pages.size()) + page, isEmpty(ink) ? Rect{} : rect, trim, moved[i]->size};
  }
  stage.next(1);
  const std::vector<ExportPage> added = addAtlasPages(job, atlas->pages);
  pages.insert(pages.end(), added.begin(), added.end());
  return {};
}

/// Lists the pages first, then the skins' replacements for them.
void listImages(flipbook::Descriptor& descriptor, std::span<const ExportPage> pages) {
  descriptor.images.clear();
  for (const ExportPage& page : pages) descriptor.images.push_back({page.file, page.size});
  for (std::size_t skin = 0; skin < descriptor.skins.size(); ++skin) {
    for (const ExportPage& page : pages) {
      const bool differs = page.skinFiles[skin] != page.file;
      descriptor.skins[skin].images.push_back(
          static_cast<int>(differs ? std::ssize(descriptor.images) : &page - pages.data()));
      if (differs) descriptor.images.push_back({page.skinFiles[skin], page.size});
    }
  }
  for (flipbook::Skin& skin : descriptor.skins) {
    while (skin.images.size() < descriptor.images.size()) skin.images.push_back(static_cast<int>(skin.images.size()));
  }
}

}  // namespace

PackOptions packOptionsOf(const ExportJob& job) { return job.target.pack.value_or(PackOptions{.maxSize = 16384}); }

std::string ownStem(const ExportJob& job) {
  return job.folder.stem() + "." + (job.target.format == ExportTarget().format ? "atlas" : job.target.format);
}

WantedName pageName(const ExportJob& job, std::size_t page, std::string_view extension) {
  const std::string number = page == 0 ? "" : fmt::format("_{}", page + 1);
  return {job.folder.stem() + number, extension, ownStem(job) + number};
}

ExportPage addSheetPage(ExportJob& job, std::size_t image) {
  const auto stage = ProgressStage::step(image, job.sheets.size());
  if (job.drawn[image]) return addDrawnPage(job, image);
  const Sheet& sheet = job.sheets[image];
  const std::string file = job.folder.addSheet(sheet, *job.variants[image].front());
  // Clearing the background colour has left its pixels black.
  return withSkinPages(job, file, job.variants[image], sheet.background.has_value());
}

std::vector<ExportPage> addAtlasPages(ExportJob& job, std::span<const SkinVariants> pages) {
  if (job.atlasShare != nullptr) return job.atlasShare->pages;
  std::vector<ExportPage> added;
  for (const SkinVariants& variants : pages) {
    const auto stage = ProgressStage::step(added.size(), pages.size());
    std::string png = encodePng(*variants.front());
    const std::string file = added.empty() && job.firstPageIsMain
                                 ? job.folder.addMainImage(std::move(png))
                                 : job.folder.addFile(pageName(job, added.size(), ".png"), std::move(png));
    added.push_back(withSkinPages(job, file, variants));
  }
  return added;
}

Result<flipbook::Descriptor> placeImages(ExportJob& job) {
  std::vector<ExportPage> pages;
  std::vector<bool> packed;
  std::vector<int> pageOfImage;
  for (std::size_t image = 0; image < job.sheets.size(); ++image) {
    packed.push_back(job.packs(image));
    pageOfImage.push_back(static_cast<int>(pages.size()));
    if (!packed.back()) pages.push_back(addSheetPage(job, image));
  }
  flipbook::Descriptor descriptor = job.descriptor;
  for (flipbook::Sprite& sprite : descriptor.sprites) sprite.image = pageOfImage[sprite.image];
  if (const auto done = packSprites(job, packed, descriptor.sprites, pages); !done)
    return std::unexpected(done.error());
  listImages(descriptor, pages);
  return descriptor;
}

}  // namespace fb
