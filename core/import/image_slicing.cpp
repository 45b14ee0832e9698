// Reads one image, clears its background, and gives it its cells.
#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "edits/free_cells.hpp"
#include "image/background_colour.hpp"
#include "image/image_file.hpp"
#include "import/formats/source_formats.hpp"
#include "import/import.hpp"
#include "import/packs/known_layout.hpp"
#include "platform/files.hpp"
#include "slicing/slicings.hpp"

namespace fb {
namespace {

/// Refuses a typed grid that gives the image no cells, or too many.
Result<> checkGridFits(const Grid& grid, Size size) {
  if (auto valid = validate(grid, size); !valid) return valid;
  if (grid.columns(size) > 0 && grid.rows(size) > 0) return {};
  return fail(fmt::format("is {}x{}, so no cell of {}x{} fits at {},{}", size.w, size.h, grid.cell.w, grid.cell.h,
                          grid.offset.x, grid.offset.y));
}

/// A known layout settles the grid. What else was detected stays on offer.
Detection detectCellsOrLayout(const Bitmap& pixels, const Path& file) {
  Detection detection = detectCells(pixels, utf8(file.filename()));
  if (const auto layout = recogniseLayout(pixels, absolutePath(file))) preferSlicing(detection, {layout->grid}, true);
  return detection;
}

}  // namespace

Result<SlicedImage> sliceImage(const Path& file, const ImportOptions& options, const Progress& progress) {
  return runCancellable(progress, [&]() -> Result<SlicedImage> {
    // The header is enough to refuse a grid, which saves decoding a large image.
    if (options.grid && !isSourceFile(file)) {
      const auto size = readImageSize(file);
      if (!size) return std::unexpected(size.error());
      if (const auto fits = checkGridFits(*options.grid, *size); !fits) return fail(file, fits.error());
    }
    ProgressStage stage(0, 0.7);
    auto bitmap = readPicture(file);
    if (!bitmap) return std::unexpected(bitmap.error());
    SlicedImage image{{.image = absolutePath(file), .size = bitmap->size()}};
    image.sheet.background = options.background ? options.background : findBackgroundColour(*bitmap);
    if (image.sheet.background) clearBackgroundColour(*bitmap, *image.sheet.background);

    stage.next(1);
    Slicing slicing{options.grid};
    if (options.grid) {
      if (const auto fits = checkGridFits(*options.grid, bitmap->size()); !fits) return fail(file, fits.error());
    } else if (options.islands) {
      auto islands = sliceIntoIslands(*bitmap);
      if (!islands) return fail(file, islands.error());
      slicing.islands = std::move(*islands);
    } else {
      image.detection = detectCellsOrLayout(*bitmap, file);
      slicing = image.detection->slicings.front();
    }
    setCells(image.sheet, slicing, *bitmap);
    image.pixels = std::make_shared<const Bitmap>(std::move(*bitmap));
    return image;
  });
}

}  // namespace fb
