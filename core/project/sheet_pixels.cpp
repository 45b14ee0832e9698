#include "sheet_pixels.hpp"

#include "image_file.hpp"

namespace fb {

Result<BitmapRef> loadSheetPixels(const Sheet& sheet) {
  auto bitmap = readImage(sheet.image);
  if (!bitmap) return std::unexpected(bitmap.error());
  return std::make_shared<const Bitmap>(std::move(*bitmap));
}

}  // namespace fb
