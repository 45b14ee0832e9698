#include "image/apng_decoder.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <sstream>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "image/byte_order.hpp"
#include "image/image_errors.hpp"
#include "image/png_chunks.hpp"
#include "image/stb_images.hpp"

namespace fb {
namespace {

/// The chunks that say how the pixels of every frame are stored.
struct PngColours {
  std::string_view format;  ///< The header chunk after its size.
  std::string_view palette, transparency;
};

Result<Bitmap> decodeApngFrame(const PngColours& colours, const AnimationFrame& frame) {
  std::string png(pngSignature);
  appendPngChunk(png, "IHDR", bigEndian(frame.area.w) + bigEndian(frame.area.h) + std::string(colours.format));
  if (!colours.palette.empty()) appendPngChunk(png, "PLTE", colours.palette);
  if (!colours.transparency.empty()) appendPngChunk(png, "tRNS", colours.transparency);
  for (const std::string_view data : frame.data) appendPngChunk(png, "IDAT", data);
  appendPngChunk(png, "IEND", "");
  const std::size_t length = png.size();
  std::istringstream stream(std::move(png));
  return decodeStbImage(stream, length);
}

bool matchesChecksum(std::string_view typeAndData, std::uint32_t checksum) {
  constexpr std::size_t stepBytes = std::size_t{1} << 20U;
  std::uint32_t sum = 0;
  for (std::size_t start = 0; start < typeAndData.size(); start += stepBytes) {
    const std::string_view part = typeAndData.substr(start, stepBytes);
    checkpoint(64 + (part.size() / 4));
    sum = libdeflate_crc32(sum, part.data(), part.size());
  }
  return sum == checksum;
}

class ApngParser {
 public:
  Result<AnimatedImage> parse(std::string_view bytes, std::size_t maxFrames) {
    constexpr std::size_t bytesRoundData = 12;
    for (std::size_t at = pngSignature.size(); image_.frames.size() <= maxFrames;) {
      checkpoint(16);
      const std::size_t length = bigEndianAt(bytes, at);
      if (at + bytesRoundData + length > bytes.size()) return imageIsCutOff();
      const std::string_view chunk = bytes.substr(at + 4, 4 + length);
      at += bytesRoundData + length;
      if (chunk.starts_with("IEND")) return finish();
      const Reader reader = readerOf(chunk.substr(0, 4));
      if (reader == nullptr) continue;
      if (!matchesChecksum(chunk, bigEndianAt(bytes, at - 4))) return imageIsDamaged("a checksum is wrong");
      if (const auto read = (this->*reader)(chunk.substr(4)); !read) return std::unexpected(read.error());
    }
    return std::move(image_);
  }

 private:
  using Reader = Result<> (ApngParser::*)(std::string_view data);

  static Reader readerOf(std::string_view type) {
    if (type == "IHDR") return &ApngParser::readHeader;
    if (type == "PLTE") return &ApngParser::readPalette;
    if (type == "tRNS") return &ApngParser::readTransparency;
    if (type == "acTL") return &ApngParser::readAnimationControl;
    if (type == "fcTL") return &ApngParser::readFrameControl;
    if (type == "IDAT") return &ApngParser::readStillData;
    return type == "fdAT" ? &ApngParser::readFrameData : nullptr;
  }

  Result<> readHeader(std::string_view data) {
    if (data.size() != 13 || !colours_.format.empty()) return imageIsDamaged("its header is not that of a PNG");
    const auto size = checkedImageSize(bigEndianAt(data, 0), bigEndianAt(data, 4));
    if (!size) return std::unexpected(size.error());
    image_.canvas = *size;
    colours_.format = data.substr(8);
    return {};
  }

  Result<> readPalette(std::string_view data) {
    if (data.size() > 768) return imageIsDamaged("its palette has more than 256 colours");
    colours_.palette = data;
    return {};
  }

  Result<> readTransparency(std::string_view data) {
    if (data.size() > 256) return imageIsDamaged("its palette has more than 256 colours");
    colours_.transparency = data;
    return {};
  }

  Result<> readAnimationControl(std::string_view data) {
    statedFrames_ = bigEndianAt(data, 0);
    image_.plays = bigEndianAt(data, 4);
    return {};
  }

  Result<> readFrameControl(std::string_view data) {
    if (auto inOrder = checkSequence(data); !inOrder) return inOrder;
    const std::int64_t width = bigEndianAt(data, 4), height = bigEndianAt(data, 8);
    const std::int64_t x = bigEndianAt(data, 12), y = bigEndianAt(data, 16);
    if (width == 0 || height == 0 || x + width > image_.canvas.w || y + height > image_.canvas.h) {
      return imageIsDamaged(fmt::format("frame {} does not lie within the image", image_.frames.size()));
    }
    const std::uint32_t disposal = byteAt(data, 24), blend = byteAt(data, 25);
    if (data.size() != 26 || disposal > 2 || blend > 1) {
      return imageIsDamaged(fmt::format("frame {} is drawn in an unknown way", image_.frames.size()));
    }
    const std::int64_t numerator = bigEndianAt(data, 20, 2), stated = bigEndianAt(data, 22, 2);
    const std::int64_t denominator = stated == 0 ? 100 : stated;
    image_.frames.push_back(
        {.area = {static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)},
         .duration = (Flicks(std::chrono::seconds(numerator)) + Flicks(denominator / 2)) / denominator,
         .disposal = static_cast<Disposal>(disposal),
         .blends = blend == 1});
    return {};
  }

  Result<> readStillData(std::string_view data) {
    if (image_.frames.empty()) {
      stillIsNoFrame_ = true;
      return {};
    }
    if (image_.frames.size() > 1 || image_.frames[0].area != Rect{0, 0, image_.canvas.w, image_.canvas.h}) {
      return imageIsDamaged("its first frame is not its whole still picture");
    }
    image_.frames[0].data.push_back(data);
    return {};
  }

  Result<> readFrameData(std::string_view data) {
    if (auto inOrder = checkSequence(data); !inOrder) return inOrder;
    if (image_.frames.empty()) return imageIsDamaged("it has pixels that belong to no frame");
    image_.frames.back().data.push_back(data.substr(4));
    return {};
  }

  Result<> checkSequence(std::string_view data) {
    if (data.size() >= 4 && bigEndianAt(data, 0) == nextInSequence_++) return {};
    return imageIsDamaged("its frames are out of order, or one is missing");
  }

  Result<AnimatedImage> finish() {
    for (std::size_t i = 0; i < image_.frames.size(); ++i) {
      if (image_.frames[i].data.empty()) return imageIsDamaged(fmt::format("frame {} has no pixels", i));
    }
    if (stillIsNoFrame_) image_.notes.emplace_back("left out its still picture, which is no frame of the animation");
    if (statedFrames_ != image_.frames.size()) {
      image_.notes.push_back(
          fmt::format("says that it has {}, but holds {}", counted(statedFrames_, "frame"), image_.frames.size()));
    }
    image_.decode = std::bind_front(decodeApngFrame, colours_);
    return std::move(image_);
  }

  AnimatedImage image_;
  PngColours colours_;
  std::size_t statedFrames_ = 0;
  std::uint32_t nextInSequence_ = 0;
  bool stillIsNoFrame_ = false;
};

}  // namespace

Result<AnimatedImage> openApng(std::string_view bytes, std::size_t maxFrames) {
  return ApngParser().parse(bytes, maxFrames);
}

}  // namespace fb
