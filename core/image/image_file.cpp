#include "image/image_file.hpp"

#include "base/cancellation.hpp"
#include "image/image_content.hpp"
#include "image/png_chunks.hpp"
#include "image/run_length_bmp.hpp"
#include "image/stb_images.hpp"
#include "image/webp_decoder.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/input_file.hpp"

namespace fb {
namespace {

/// An open image file, and what its start says about it.
struct OpenImage {
  InputFile stream;
  std::string start;
  Orientation orientation;

  bool isWebp() const { return imageFormatOf(start) == ImageFormat::Webp; }
};

Result<Size> storedSize(OpenImage& image) {
  if (image.isWebp()) return webpSize(image.start);
  return isRunLengthBmp(image.start) ? runLengthBmpSize(image.start) : stbImageSize(image.stream);
}

Result<Bitmap> storedPixels(OpenImage& image, const Path& file) {
  if (!image.isWebp() && !isRunLengthBmp(image.start)) return decodeStbImage(image.stream, disk::statusOf(file).size);
  const auto bytes = readFile(file);
  if (!bytes) return std::unexpected(bytes.error());
  return image.isWebp() ? decodeWebp(*bytes) : decodeRunLengthBmp(*bytes);
}

/// Returns what `read` makes of the open file, with the file's name in any error.
template <class Read>
std::invoke_result_t<Read, OpenImage&> withOpenImage(const Path& file, Reading reading, Read read) try {
  return readAfterWriter(file, [&]() -> std::invoke_result_t<Read, OpenImage&> {
    auto stream = openFile(file);
    if (!stream) return std::unexpected(stream.error());
    OpenImage image{std::move(*stream), std::string(std::max(webpHeaderBytes, bmpHeaderBytes), '\0')};
    image.start.resize(image.stream.read(image.start.data(), std::ssize(image.start)).gcount());
    if (reading == Reading::AsShown) image.orientation = inspectImage(image.stream).orientation;
    auto result = read(image);
    if (!result) return fail(file, result.error());
    return result;
  });
} catch (const std::bad_alloc&) {
  return fail(file, "is too large for the memory that is free");
}

}  // namespace

bool isImageFile(const Path& file) { return std::ranges::count(imageExtensions, lowerExtension(file)) > 0; }

Result<Bitmap> readImage(const Path& file, const Progress& progress, Reading reading) {
  return runCancellable(progress, [&] {
    return withOpenImage(file, reading, [&](OpenImage& image) -> Result<Bitmap> {
      auto pixels = storedPixels(image, file);
      if (!pixels) return pixels;
      return turnedUpright(std::move(*pixels), image.orientation);
    });
  });
}

Result<Size> readImageSize(const Path& file, Reading reading) {
  return withOpenImage(file, reading, [](OpenImage& image) -> Result<Size> {
    const auto size = storedSize(image);
    if (!size) return size;
    return uprightSize(*size, image.orientation);
  });
}

std::string encodePng(const Bitmap& bitmap) {
  static const Bitmap onePixel({1, 1});
  const Bitmap& image = isEmpty(bitmap.bounds()) ? onePixel : bitmap;  // A PNG cannot be empty.
  std::string png = pngStart(image.size());
  appendPngChunk(png, "IDAT", pngImageData(image));
  appendPngChunk(png, "IEND", "");
  return png;
}

}  // namespace fb
