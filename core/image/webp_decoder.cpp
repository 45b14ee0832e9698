#include "image/webp_decoder.hpp"

#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>
#include <new>

#include "base/cancellation.hpp"
#include "image/byte_order.hpp"
#include "image/image_errors.hpp"

namespace fb {
namespace {

const std::uint8_t* unsignedBytes(std::string_view bytes) {
  return reinterpret_cast<const std::uint8_t*>(bytes.data());
}

std::unexpected<Error> webpFailure(VP8StatusCode status) {
  if (status == VP8_STATUS_OUT_OF_MEMORY) throw std::bad_alloc();
  return status == VP8_STATUS_NOT_ENOUGH_DATA ? imageIsCutOff() : imageIsDamaged("it is not as a WebP should be");
}

/// libwebp is given a little more of the data in each call, so that the work can be cancelled between them.
Result<Bitmap> decodeWebpFrame(const AnimationFrame& frame) {
  constexpr std::size_t steps = 256, smallestStep = 512;
  const std::string_view data = frame.data.front();
  Bitmap bitmap({frame.area.w, frame.area.h});
  const std::unique_ptr<WebPIDecoder, decltype(&WebPIDelete)> decoder(
      WebPINewRGB(MODE_RGBA, &bitmap.at(0, 0).r, bitmap.pixels().size_bytes(), 4 * bitmap.width()), WebPIDelete);
  if (!decoder) throw std::bad_alloc();
  const std::size_t step = std::max(smallestStep, data.size() / steps);
  VP8StatusCode status = VP8_STATUS_SUSPENDED;
  for (std::size_t given = 0; status == VP8_STATUS_SUSPENDED && given < data.size();) {
    reportDone(given, data.size(), 4 * bitmap.pixels().size() * std::min(step, data.size()) / data.size());
    given = std::min(given + step, data.size());
    status = WebPIUpdate(decoder.get(), unsignedBytes(data), given);
  }
  if (status != VP8_STATUS_OK) return webpFailure(status);
  return bitmap;
}

AnimationFrame frameOfWebp(const WebPIterator& frame) {
  return {.area = {frame.x_offset, frame.y_offset, frame.width, frame.height},
          .duration = std::chrono::milliseconds(frame.duration),
          // Browsers clear to transparent, whatever background colour the file names.
          .disposal = frame.dispose_method == WEBP_MUX_DISPOSE_BACKGROUND ? Disposal::Clear : Disposal::Keep,
          .blends = frame.blend_method == WEBP_MUX_BLEND,
          .data = {{reinterpret_cast<const char*>(frame.fragment.bytes), frame.fragment.size}}};
}

}  // namespace

Result<Size> webpSize(std::string_view bytes) {
  WebPBitstreamFeatures features{};
  const VP8StatusCode status =
      WebPGetFeatures(unsignedBytes(bytes), std::min(bytes.size(), webpHeaderBytes), &features);
  if (status != VP8_STATUS_OK) return webpFailure(status);
  return checkedImageSize(features.width, features.height);
}

Result<AnimatedImage> openWebp(std::string_view bytes, std::size_t maxFrames) {
  const auto size = webpSize(bytes);
  if (!size) return std::unexpected(size.error());
  if (std::size_t{8} + littleEndianAt(bytes, 4) > bytes.size()) return imageIsCutOff();
  const WebPData data{unsignedBytes(bytes), bytes.size()};
  const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> parts(WebPDemux(&data), WebPDemuxDelete);
  if (!parts) return webpFailure(VP8_STATUS_BITSTREAM_ERROR);

  AnimatedImage image{
      .canvas = *size, .plays = WebPDemuxGetI(parts.get(), WEBP_FF_LOOP_COUNT), .decode = decodeWebpFrame};
  for (WebPIterator frame{}; image.frames.size() <= maxFrames; WebPDemuxReleaseIterator(&frame)) {
    checkpoint(image.frames.size());  // libwebp looks for each frame from the first one on.
    if (WebPDemuxGetFrame(parts.get(), static_cast<int>(image.frames.size()) + 1, &frame) == 0) break;
    const Rect area = image.frames.emplace_back(frameOfWebp(frame)).area;
    if (isEmpty(area) || intersection(area, Rect{0, 0, size->w, size->h}) != area) {
      return imageIsDamaged("a frame does not lie within the image");
    }
  }
  if (image.frames.empty()) return imageIsDamaged("it has no pixels");
  return image;
}

Result<Bitmap> decodeWebp(std::string_view bytes) {
  const auto image = openWebp(bytes, 0);
  if (!image) return std::unexpected(image.error());
  const AnimationFrame& first = image->frames.front();
  auto pixels = decodeWebpFrame(first);
  if (!pixels || pixels->size() == image->canvas) return pixels;
  return pixels->cropped({-first.area.x, -first.area.y, image->canvas.w, image->canvas.h});
}

}  // namespace fb
