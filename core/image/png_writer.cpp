// stb_image_write with libdeflate and no filter: on pixel art, both faster and smaller than its own way.
#include <libdeflate.h>

#include <cstdlib>
#include <memory>
#include <new>

#include "image/image_file.hpp"

namespace {

unsigned char* compressRows(const unsigned char* data, int size, int* compressedSize, int /*quality*/) {
  constexpr int level = 6;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) return nullptr;
  const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), size);
  auto* compressed = static_cast<unsigned char*>(std::malloc(room));
  if (compressed == nullptr) return nullptr;
  *compressedSize = static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, compressed, room));
  return compressed;
}

}  // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compressRows
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, size)
#include <stb_image_write.h>

namespace fb {

std::string encodePng(const Bitmap& bitmap) {
  static const Bitmap onePixel({1, 1});
  const Bitmap& image = isEmpty(bitmap.bounds()) ? onePixel : bitmap;  // A PNG cannot be empty.
  [[maybe_unused]] static const int noFilter = stbi_write_force_png_filter = 0;
  std::string png;
  const auto append = [](void* text, void* data, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(data), size);
  };
  if (stbi_write_png_to_func(append, &png, image.width(), image.height(), 4, image.pixels().data(), 0) == 0) {
    throw std::bad_alloc();
  }
  return png;
}

}  // namespace fb
