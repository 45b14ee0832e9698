// Writers of Aseprite files and GIFs, byte by byte, and frames as text.
#pragma once

#include <string>
#include <vector>

#include "import/source/source.hpp"

namespace support {

inline std::string little(std::int64_t value, int length) {
  std::string bytes;
  for (int i = 0; i < length; ++i) bytes += static_cast<char>(value >> (8 * i));
  return bytes;
}
inline std::string u8(int value) { return little(value, 1); }
inline std::string u16(int value) { return little(value, 2); }
inline std::string u32(std::int64_t value) { return little(value, 4); }
inline std::string zeros(std::size_t count) {
  std::string bytes(count, '\0');
  return bytes;
}

/// Letters for colours: red, green, blue, white, and `.` for none.
inline fb::Rgba colourOf(char letter) {
  const auto channel = [&](char own) -> std::uint8_t { return letter == own || letter == 'W' ? 255 : 0; };
  return letter == '.' ? fb::Rgba{} : fb::Rgba{channel('R'), channel('G'), channel('B'), 255};
}

/// Rows are parted by `/`.
inline fb::Bitmap drawn(std::string_view rows) {
  const int width = static_cast<int>(std::min(rows.find('/'), rows.size()));
  fb::Bitmap bitmap({width, static_cast<int>(rows.size() + 1) / (width + 1)});
  for (std::size_t i = 0; const char letter : rows) {
    if (letter != '/') bitmap.pixels()[i++] = colourOf(letter);
  }
  return bitmap;
}

inline std::string lettersOf(const fb::Bitmap& bitmap, fb::Rect area) {
  std::string rows;
  for (int y = area.y; y < area.y + area.h; ++y) {
    if (y > area.y) rows += '/';
    for (int x = area.x; x < area.x + area.w; ++x) {
      constexpr std::string_view letters = ".RGBW?";
      rows += *std::find_if(letters.begin(), letters.end() - 1, [&](char c) { return colourOf(c) == bitmap.at(x, y); });
    }
  }
  return rows;
}

inline std::vector<std::string> framesOf(const fb::Source& source) {
  std::vector<std::string> frames;
  frames.reserve(source.cells.size());
  for (const fb::SourceCell& cell : source.cells) frames.push_back(lettersOf(source.pixels, cell.rect));
  return frames;
}

namespace ase {

/// A zlib stream of one stored block.
inline std::string zlib(const std::string& data) {
  int low = 1, high = 0;
  for (const unsigned char byte : data) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const int size = static_cast<int>(data.size());
  return "\x78\x01\x01" + u16(size) + u16(~size) + data + u8(high >> 8) + u8(high) + u8(low >> 8) + u8(low);
}

inline std::string text(const std::string& name) { return u16(static_cast<int>(name.size())) + name; }
inline std::string chunk(int type, const std::string& body) { return u32(std::ssize(body) + 6) + u16(type) + body; }
inline std::string bytesOf(const fb::Bitmap& bitmap) {
  return {reinterpret_cast<const char*>(bitmap.pixels().data()), bitmap.pixels().size_bytes()};
}

struct Layer {
  int flags = 1, kind = 0, level = 0, blend = 0, opacity = 255;
  std::string_view name = "layer";
};
inline std::string layer(Layer l = {}) {
  return chunk(0x2004, u16(l.flags) + u16(l.kind) + u16(l.level) + zeros(4) + u16(l.blend) + u8(l.opacity) + zeros(3) +
                           text(std::string(l.name)) + (l.kind == 2 ? u32(0) : ""));
}

struct Cel {
  int layer = 0, x = 0, y = 0, opacity = 255, z = 0;
};
inline std::string cel(Cel c, int kind, const std::string& body) {
  return chunk(0x2005, u16(c.layer) + u16(c.x) + u16(c.y) + u8(c.opacity) + u16(kind) + u16(c.z) + zeros(5) + body);
}
inline std::string cel(Cel c, fb::Size size, const std::string& pixels) {
  return cel(c, 2, u16(size.w) + u16(size.h) + zlib(pixels));
}
inline std::string cel(Cel c, const fb::Bitmap& bitmap) { return cel(c, bitmap.size(), bytesOf(bitmap)); }
inline std::string cel(Cel c, std::string_view rows) { return cel(c, drawn(rows)); }

struct Tag {
  std::string name;
  int from = 0, to = 0, direction = 0, repeat = 0;
};
inline std::string tags(const std::vector<Tag>& all) {
  std::string body = u16(static_cast<int>(all.size())) + zeros(8);
  for (const Tag& t : all) body += u16(t.from) + u16(t.to) + u8(t.direction) + u16(t.repeat) + zeros(10) + text(t.name);
  return chunk(0x2018, body);
}

/// Each key is a frame, a rectangle and, if there are seven numbers, a pivot.
inline std::string slice(const std::string& name, const std::vector<std::vector<int>>& keys) {
  std::string body = u32(std::ssize(keys)) + u32(keys.front().size() == 7 ? 2 : 0) + zeros(4) + text(name);
  for (const std::vector<int>& key : keys) {
    for (const int number : key) body += u32(number);
  }
  return chunk(0x2022, body);
}

struct Frame {
  std::vector<std::string> chunks;
  int ms = 100;
};
struct Header {
  fb::Size size{2, 1};
  int depth = 32, flags = 1, transparent = 0;
};
inline std::string file(Header h, const std::vector<Frame>& frames) {
  std::string body;
  for (const Frame& frame : frames) {
    std::string chunks;
    for (const std::string& each : frame.chunks) chunks += each;
    body += u32(std::ssize(chunks) + 16) + u16(0xF1FA) + zeros(2) + u16(frame.ms) + zeros(2) +
            u32(std::ssize(frame.chunks)) + chunks;
  }
  return u32(std::ssize(body) + 128) + u16(0xA5E0) + u16(static_cast<int>(frames.size())) + u16(h.size.w) +
         u16(h.size.h) + u16(h.depth) + u32(h.flags) + u16(70) + zeros(8) + u8(h.transparent) + zeros(99) + body;
}

}  // namespace ase

namespace gif {

struct Image {
  std::string rows;  ///< In the order in which they are stored.
  fb::Point at;
  int disposal = 1, delay = 10;
  bool interlaced = false;
};

/// Codes of eight bits, with a clear code before each pixel, need no compression.
inline std::string file(fb::Size size, const std::vector<Image>& images, int loops = -1) {
  constexpr std::string_view palette = ".RGBW";
  std::string bytes = "GIF89a" + u16(size.w) + u16(size.h) + u8(0x82) + u8(1) + u8(0);
  for (const char letter : std::string(palette) + "...") bytes += ase::bytesOf(drawn({&letter, 1})).substr(0, 3);
  if (loops >= 0) bytes += "\x21\xFF\x0BNETSCAPE2.0\x03\x01" + u16(loops) + u8(0);
  for (const Image& image : images) {
    const fb::Size own = drawn(image.rows).size();
    bytes += "\x21\xF9\x04" + u8((image.disposal * 4) + 1) + u16(image.delay) + zeros(2);
    bytes +=
        "," + u16(image.at.x) + u16(image.at.y) + u16(own.w) + u16(own.h) + u8(image.interlaced ? 0x40 : 0) + u8(7);
    for (const char letter : image.rows) {
      if (letter != '/') bytes += u8(2) + u8(128) + u8(static_cast<int>(palette.find(letter)));
    }
    bytes += u8(1) + u8(129) + u8(0);
  }
  return bytes + ";";
}

}  // namespace gif
}  // namespace support
