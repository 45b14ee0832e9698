#include "export_images.hpp"

#include <fmt/core.h>

#include "atlas.hpp"

namespace fb {
namespace {

/// Pixels in memory, which may be null, stand in for files that are gone.
Result<BitmapRef> presentFrames(Sheet& sheet, BitmapRef inMemory) {
  Sheet present = sheet;
  const auto laid = layOutLooseFrames(present);
  auto pixels = laid ? loadSheetPixels(present) : std::unexpected(laid.error());
  if (pixels) sheet = std::move(present);
  if (!pixels && inMemory && inMemory->size() == sheet.size) return inMemory;
  return pixels;
}

Result<flipbook::Image> copySheet(Sheet& sheet, BitmapRef inMemory, SheetCopies& copies,
                                  std::vector<std::string>& notes) {
  auto image = copies.add(sheet, std::move(inMemory));
  if (image && image->size != sheet.size) {
    notes.push_back(fmt::format("{} is now {}x{}, not {}x{}: check its grid", sheetName(sheet), image->size.w,
                                image->size.h, sheet.size.w, sheet.size.h));
    sheet.size = image->size;
  }
  return image;
}

/// Moves the sprites of `packed`, which is keyed by image, to one atlas that comes after the other images.
Result<> packImages(flipbook::Descriptor& descriptor, const std::map<int, BitmapRef>& packed, SheetCopies& copies) {
  std::vector<AtlasCell> cells;
  for (const flipbook::Sprite& sprite : descriptor.sprites) {
    if (packed.contains(sprite.image)) cells.push_back({packed.at(sprite.image).get(), sprite.rect});
  }
  const auto atlas = buildAtlas(cells);
  if (!atlas) return std::unexpected(atlas.error());

  std::vector<flipbook::Image> kept;
  std::vector<int> places;
  for (int i = 0; i < std::ssize(descriptor.images); ++i) {
    places.push_back(static_cast<int>(kept.size()));
    if (!packed.contains(i)) kept.push_back(descriptor.images[i]);
  }
  auto next = atlas->sprites.begin();
  for (flipbook::Sprite& sprite : descriptor.sprites) {
    if (packed.contains(sprite.image)) {
      sprite = {.image = static_cast<int>(kept.size()), .rect = next->rect, .trim = next->trim, .size = sprite.size};
      ++next;
    } else {
      sprite.image = places[sprite.image];
    }
  }
  kept.push_back(copies.addAtlas(atlas->image));
  descriptor.images = std::move(kept);
  return {};
}

}  // namespace

Result<flipbook::Descriptor> bakeWithImages(Project& project, const SheetPixels& pixels, SheetCopies& copies,
                                            std::vector<std::string>& notes) {
  std::vector<flipbook::Image> images;
  std::map<int, BitmapRef> packed;
  for (const SheetId id : bake(project).sheets) {
    Sheet& sheet = *project.editSheet(id);
    const BitmapRef inMemory = pixels.contains(id) ? pixels.at(id) : nullptr;
    if (isLooseFrames(sheet)) {
      const auto frames = presentFrames(sheet, inMemory);
      if (!frames) return std::unexpected(frames.error());
      packed[static_cast<int>(images.size())] = *frames;
      images.emplace_back();
    } else {
      const auto image = copySheet(sheet, inMemory, copies, notes);
      if (!image) return std::unexpected(image.error());
      images.push_back(*image);
    }
  }
  flipbook::Descriptor descriptor = bake(project).descriptor;
  descriptor.images = std::move(images);
  if (packed.empty()) return descriptor;
  if (const auto done = packImages(descriptor, packed, copies); !done) return fail(copies.mainFile(), done.error());
  return descriptor;
}

}  // namespace fb
