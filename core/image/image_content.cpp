#include "image/image_content.hpp"

#include <sstream>

#include "base/cancellation.hpp"
#include "image/byte_order.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/input_file.hpp"

namespace fb {
namespace {

/// A JPEG can hold no more. The orientation comes near the start in any case.
constexpr std::size_t maxExifBytes = 65536;

/// Returns fewer bytes at the end of the stream.
std::string takeBytes(std::istream& stream, std::size_t count) {
  checkpoint(64 + count);
  std::string bytes(count, '\0');
  bytes.resize(stream.read(bytes.data(), static_cast<std::streamsize>(count)).gcount());
  return bytes;
}

/// Returns the first `wanted` bytes of a block, and moves on past all of it.
std::string takeStartOfBlock(std::istream& stream, std::size_t length, std::size_t wanted) {
  std::string start = takeBytes(stream, std::min(length, wanted));
  const auto rest = static_cast<std::streamsize>(length - start.size());
  // Seeking empties the stream's buffer, which is slow where blocks are small.
  if (rest < 4096) {
    stream.ignore(rest);
  } else {
    stream.seekg(rest, std::ios::cur);
  }
  return start;
}

/// Browsers heed only the chunks that come before the pixels.
void inspectPng(std::istream& stream, ImageContent& content) {
  constexpr std::size_t signatureBytes = 8, checksumBytes = 4;
  stream.ignore(signatureBytes);
  std::uint32_t frames = 0;
  bool stillIsFrame = false;
  for (std::string head = takeBytes(stream, 8); head.size() == 8; head = takeBytes(stream, 8)) {
    if (head.ends_with("IDAT")) break;
    const std::string data = takeStartOfBlock(stream, bigEndianAt(head, 0), head.ends_with("eXIf") ? maxExifBytes : 4);
    stream.ignore(checksumBytes);
    if (head.ends_with("acTL")) frames = bigEndianAt(data, 0);
    if (head.ends_with("fcTL")) stillIsFrame = true;
    if (head.ends_with("eXIf")) content.orientation = orientationInExif(data);
  }
  content.animated = frames > (stillIsFrame ? 1 : 0);
}

void inspectJpeg(std::istream& stream, ImageContent& content) {
  constexpr int markerStart = 0xFF, exifMarker = 0xE1, scanMarker = 0xDA, endMarker = 0xD9;
  stream.ignore(2);
  for (int last = 0, byte = stream.get(); stream; last = byte, byte = stream.get()) {
    checkpoint(4);
    if (last != markerStart || byte == markerStart || byte == 0) continue;
    if (byte == scanMarker || byte == endMarker) return;
    const std::size_t length = std::max(bigEndianAt(takeBytes(stream, 2), 0, 2), 2U) - 2;
    const std::string data = takeStartOfBlock(stream, length, byte == exifMarker ? maxExifBytes : 0);
    if (!data.starts_with("Exif")) continue;
    content.orientation = orientationInExif(data);
    return;
  }
}

void inspectWebp(std::istream& stream, ImageContent& content) {
  stream.ignore(12);
  std::size_t frames = 0;
  for (std::string head = takeBytes(stream, 8); head.size() == 8; head = takeBytes(stream, 8)) {
    const std::size_t length = littleEndianAt(head, 4);
    const std::string data = takeStartOfBlock(stream, length, head.starts_with("EXIF") ? maxExifBytes : 0);
    if (length % 2 == 1) stream.ignore(1);
    if (head.starts_with("ANMF")) ++frames;
    if (head.starts_with("EXIF")) content.orientation = orientationInExif(data);
  }
  content.animated = frames > 1;
}

void inspectGif(std::istream& stream, ImageContent& content) {
  const auto skipPalette = [&](std::uint32_t flags) { stream.ignore((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0); };
  skipPalette(byteAt(takeBytes(stream, 13), 10));
  int images = 0;
  for (int kind = stream.get(); kind == ',' || kind == '!'; kind = stream.get()) {
    if (kind == ',' && ++images > 1) break;
    if (kind == ',') skipPalette(byteAt(takeBytes(stream, 9), 8));
    stream.ignore(1);
    for (int length = stream.get(); length > 0; length = stream.get()) takeStartOfBlock(stream, length, 0);
    checkpoint(16);
  }
  content.animated = images > 1;
}

}  // namespace

ImageFormat imageFormatOf(std::string_view firstBytes) {
  if (firstBytes.starts_with("\x89PNG")) return ImageFormat::Png;
  if (firstBytes.starts_with("\xFF\xD8\xFF")) return ImageFormat::Jpeg;
  if (firstBytes.starts_with("GIF87a") || firstBytes.starts_with("GIF89a")) return ImageFormat::Gif;
  if (firstBytes.starts_with("RIFF") && firstBytes.size() >= 12 && firstBytes.substr(8).starts_with("WEBP")) {
    return ImageFormat::Webp;
  }
  // Any text might start with these two letters, so the length of the header must be likely too.
  const std::uint32_t headerBytes = littleEndianAt(firstBytes, 14);
  return firstBytes.starts_with("BM") && headerBytes >= 12 && headerBytes <= 124 ? ImageFormat::Bmp
                                                                                 : ImageFormat::Other;
}

ImageContent inspectImage(std::istream& stream) {
  const auto rewind = [&] {
    stream.clear();
    stream.seekg(0);
  };
  rewind();
  ImageContent content{imageFormatOf(takeBytes(stream, 18))};
  rewind();
  if (content.format == ImageFormat::Png) inspectPng(stream, content);
  if (content.format == ImageFormat::Jpeg) inspectJpeg(stream, content);
  if (content.format == ImageFormat::Webp) inspectWebp(stream, content);
  if (content.format == ImageFormat::Gif) inspectGif(stream, content);
  rewind();
  return content;
}

ImageContent inspectImageBytes(std::string_view bytes) {
  std::istringstream stream{std::string(bytes)};
  return inspectImage(stream);
}

ImageContent inspectImage(const Path& file) {
  // Opening a pipe would wait for its writer.
  if (!disk::isFile(file)) return {};
  auto stream = openFile(file);
  return stream ? inspectImage(*stream) : ImageContent{};
}

bool isPlainPng(std::string_view bytes) {
  // Apple's variant has a chunk before the header, and few programs can read it.
  if (imageFormatOf(bytes) != ImageFormat::Png || bytes.find("IHDR") != 12) return false;
  // Some readers also heed these chunks where they are out of place, after the pixels.
  constexpr std::size_t bytesRoundData = 12;
  for (std::size_t at = 8; at + 8 <= bytes.size(); at += bytesRoundData + bigEndianAt(bytes, at)) {
    checkpoint(16);
    const std::string_view type = bytes.substr(at + 4, 4);
    if (type == "acTL") return false;
    if (type == "eXIf" && !orientationInExif(bytes.substr(at + 8, bigEndianAt(bytes, at))).isUpright()) return false;
  }
  return true;
}

}  // namespace fb
