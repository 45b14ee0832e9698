// Writers of animated PNGs, WebPs, run-length BMPs and orientation tags, byte by byte.
#pragma once

#include <stb_image_write.h>
#include <webp/encode.h>

#include "image/png_chunks.hpp"
#include "support/test_sources.hpp"

namespace support {

/// EXIF data with the orientation as its second tag.
inline std::string exif(int orientation, bool bigEndian = true) {
  const auto number = [&](int value, int length) {
    return bigEndian ? fb::bigEndian(value, length) : little(value, length);
  };
  const auto tag = [&](int id, int value) {
    return number(id, 2) + number(3, 2) + number(1, 4) + number(value, 2) + zeros(2);
  };
  return (bigEndian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) + tag(0x100, 3) +
         tag(0x112, orientation) + zeros(4);
}

inline std::string jpeg(const fb::Bitmap& bitmap, const std::string& exifData = "") {
  std::string bytes;
  const auto append = [](void* to, void* data, int size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
  };
  stbi_write_jpg_to_func(append, &bytes, bitmap.width(), bitmap.height(), 4, bitmap.pixels().data(), 100);
  const auto segment = [](const std::string& data) { return "\xFF\xE1" + fb::bigEndian(data.size() + 2, 2) + data; };
  // Editors put XMP in a segment of the same kind.
  if (!exifData.empty()) bytes.insert(2, segment("xmp") + segment("Exif" + zeros(2) + exifData));
  return bytes;
}

/// A frame of an animated PNG or WebP.
struct Patch {
  std::string rows;
  fb::Point at;
  int disposal = 0;  ///< Keeps, clears or restores.
  bool blends = false;
  int delay = 80, perSecond = 1000;
  std::string stored;  ///< A PNG's filtered rows, in place of those for the letters.
};

namespace png {

inline std::string chunk(std::string_view type, const std::string& data) {
  std::string bytes;
  fb::appendPngChunk(bytes, type, data);
  return bytes;
}

inline std::string still(const fb::Bitmap& bitmap, const std::string& chunks = "") {
  return fb::pngStart(bitmap.size()) + chunks + chunk("IDAT", fb::pngImageData(bitmap)) + chunk("IEND", "");
}

struct Header {
  fb::Size size;
  int plays = 0;
  std::string cover;  ///< The rows of a still picture that is no frame.
  std::string chunks;
  int depth = 8, colourType = 6;
};

/// Each frame's data is split over two chunks.
inline std::string animated(const Header& header, const std::vector<Patch>& frames) {
  using fb::bigEndian;
  std::string bytes(fb::pngSignature);
  bytes += chunk("IHDR", bigEndian(header.size.w) + bigEndian(header.size.h) + u8(header.depth) +
                             u8(header.colourType) + zeros(3));
  bytes += chunk("acTL", bigEndian(frames.size()) + bigEndian(header.plays)) + header.chunks;
  if (!header.cover.empty()) bytes += chunk("IDAT", fb::pngImageData(drawn(header.cover)));
  for (int sequence = 0; const Patch& frame : frames) {
    const fb::Bitmap pixels = drawn(frame.rows);
    const bool isStill = sequence == 0 && header.cover.empty();
    bytes += chunk("fcTL", bigEndian(sequence++) + bigEndian(pixels.width()) + bigEndian(pixels.height()) +
                               bigEndian(frame.at.x) + bigEndian(frame.at.y) + bigEndian(frame.delay, 2) +
                               bigEndian(frame.perSecond, 2) + u8(frame.disposal) + u8(frame.blends));
    const std::string data = frame.stored.empty() ? fb::pngImageData(pixels) : ase::zlib(frame.stored);
    for (const std::string& part : {data.substr(0, 5), data.substr(5)}) {
      bytes += isStill ? chunk("IDAT", part) : chunk("fdAT", bigEndian(sequence++) + part);
    }
  }
  return bytes + chunk("IEND", "");
}

}  // namespace png

namespace webp {

inline std::string chunk(const std::string& type, const std::string& data) {
  return type + u32(std::ssize(data)) + data + zeros(data.size() % 2);
}

inline std::string still(const fb::Bitmap& bitmap, bool lossy = false) {
  const std::uint8_t* pixels = &bitmap.at(0, 0).r;
  const int width = bitmap.width(), height = bitmap.height();
  std::uint8_t* data = nullptr;
  const std::size_t size = lossy ? WebPEncodeRGBA(pixels, width, height, 4 * width, 100, &data)
                                 : WebPEncodeLosslessRGBA(pixels, width, height, 4 * width, &data);
  std::string bytes(reinterpret_cast<const char*>(data), size);
  WebPFree(data);
  return bytes;
}

inline std::string sides(fb::Size size) { return little(size.w - 1, 3) + little(size.h - 1, 3); }
inline std::string pixelChunks(const fb::Bitmap& bitmap, bool lossy) {
  const std::string chunks = still(bitmap, lossy).substr(12);
  return chunks.starts_with("VP8X") ? chunks.substr(18) : chunks;
}

inline std::string extended(fb::Size size, int flags, const std::string& chunks, const std::string& exifData) {
  return chunk("RIFF", "WEBP" + chunk("VP8X", u32(flags | 0x10 | (exifData.empty() ? 0 : 8)) + sides(size)) + chunks +
                           (exifData.empty() ? "" : chunk("EXIF", exifData)));
}

inline std::string tagged(const fb::Bitmap& bitmap, const std::string& exifData) {
  return extended(bitmap.size(), 0, pixelChunks(bitmap, false), exifData);
}

struct Header {
  fb::Size size;
  int plays = 0;
  bool lossy = false;
  std::string exifData;
};

/// Frames lie at even positions. The file's background colour is white.
inline std::string animated(const Header& header, const std::vector<Patch>& frames) {
  std::string chunks = chunk("ANIM", u32(-1) + u16(header.plays));
  for (const Patch& frame : frames) {
    const fb::Bitmap pixels = drawn(frame.rows);
    chunks += chunk("ANMF", little(frame.at.x / 2, 3) + little(frame.at.y / 2, 3) + sides(pixels.size()) +
                                little(frame.delay, 3) + u8(frame.disposal + (frame.blends ? 0 : 2)) +
                                pixelChunks(pixels, header.lossy));
  }
  return extended(header.size, 2, chunks, header.exifData);
}

}  // namespace webp

/// Its colours are white, red, green and blue. `codes` are the compressed bytes.
inline std::string runLengthBmp(fb::Size size, int bits, const std::vector<int>& codes, int headerBytes = 40) {
  const std::string start = u32(headerBytes) + u32(size.w) + u32(size.h) + u16(1) + u16(bits) + u32(bits == 8 ? 1 : 2) +
                            u32(std::ssize(codes)) + zeros(8) + u32(4) + zeros(headerBytes - 36) + u32(0xFFFFFF) +
                            u32(0xFF0000) + u32(0x00FF00) + u32(0x0000FF);
  std::string bytes =
      "BM" + u32(14 + std::ssize(start) + std::ssize(codes)) + zeros(4) + u32(14 + std::ssize(start)) + start;
  for (const int code : codes) bytes += u8(code);
  return bytes;
}

}  // namespace support
