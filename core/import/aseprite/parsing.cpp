#include <fmt/format.h>

#include <utility>

#include "base/cancellation.hpp"
#include "import/aseprite/document.hpp"

namespace fb::ase {
namespace {

/// Little-endian fields. Past the end it gives zeros and remembers that, so a chunk is checked once, when it is read.
class Fields {
 public:
  explicit Fields(std::string_view bytes) : rest_(bytes) {}
  bool ranOut() const { return ranOut_; }
  std::string_view rest() const { return rest_; }

  std::string_view take(std::size_t count) {
    ranOut_ = ranOut_ || count > rest_.size();
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::uint8_t u8() { return number(1); }
  std::uint16_t u16() { return number(2); }
  std::uint32_t u32() { return number(4); }
  int i16() { return static_cast<std::int16_t>(u16()); }
  int i32() { return static_cast<std::int32_t>(u32()); }
  std::string text() { return std::string(take(u16())); }
  /// Reads a block that starts with its own size, and returns the bytes after the size.
  Fields block() { return Fields(take(std::size_t{u32()} - 4)); }

 private:
  std::uint32_t number(std::size_t length) {
    std::uint32_t value = 0;
    for (unsigned shift = 0; const unsigned char byte : take(length)) value |= std::uint32_t{byte} << (8 * shift++);
    return value;
  }

  std::string_view rest_;
  bool ranOut_ = false;
};

class Parser {
 public:
  Result<Document> read(std::string_view bytes) {
    Fields file(bytes);
    Fields header(file.take(128));
    header.take(4);
    if (header.u16() != 0xA5E0 && !header.ranOut()) return fail("is not an Aseprite file");
    if (file.ranOut()) return fail("is cut off: it ends within its header");
    const int frames = header.u16();
    document_.size = {header.u16(), header.u16()};
    const int depth = header.u16();
    if (depth != 8 && depth != 16 && depth != 32) return fail(fmt::format("is damaged: {} bits a pixel", depth));
    document_.pixelBytes = depth / 8;
    flags_ = header.u32();
    document_.blendsGroups = flags_ & 2U;
    usualTime_ = header.u16();
    header.take(8);
    document_.transparentIndex = header.u8();
    document_.palettes.emplace_back();

    for (int number = 1; number <= frames; ++number) {
      const Fields frame = file.block();
      if (file.ranOut()) return fail(fmt::format("is cut off: it ends within frame {} of {}", number, frames));
      if (const auto done = readFrame(frame); !done) {
        return std::unexpected(Error{.place = fmt::format("frame {}", number), .cause = done.error().cause});
      }
    }
    return std::move(document_);
  }

 private:
  static constexpr std::size_t maxChunks = 2'000'000;

  Result<> readFrame(Fields fields) {
    const int mark = fields.u16();
    const std::uint32_t oldCount = fields.u16();
    const int time = fields.u16();
    fields.take(2);
    const std::uint32_t count = fields.u32();
    if (mark != 0xF1FA || fields.ranOut()) return fail("is damaged: no frame starts here");
    document_.frames.push_back({time > 0 ? time : usualTime_, document_.palettes.size() - 1});
    for (std::uint32_t left = count > 0 ? count : oldCount; left > 0; --left) {
      if (++chunks_ > maxChunks) return fail(fmt::format("too many cels and other parts: the limit is {}", maxChunks));
      checkpoint(256);
      Fields chunk = fields.block();
      if (fields.ranOut()) return fail("is damaged: a chunk reaches past the end of the frame");
      const auto done = readChunk(chunk);
      if (chunk.ranOut()) return fail("is damaged: a chunk is too short for what it holds");
      if (!done) return done;
    }
    return {};
  }

  Result<> readChunk(Fields& chunk) {
    switch (chunk.u16()) {
      case 0x0004: return readOldPalette(chunk, 255);
      case 0x0011: return readOldPalette(chunk, 63);
      case 0x2004: return readLayer(chunk);
      case 0x2005: return readCel(chunk);
      case 0x2018: return readTags(chunk);
      case 0x2019: return readPalette(chunk);
      case 0x2022: return readSlice(chunk);
      case 0x2023: return readTileset(chunk);
      default: return {};
    }
  }

  Result<> readLayer(Fields& chunk) {
    const unsigned flags = chunk.u16();
    const int kind = chunk.u16();
    const std::size_t level = chunk.u16();
    chunk.take(4);
    const int mode = chunk.u16();
    const int opacity = chunk.u8();
    chunk.take(3);
    const std::string_view name = chunk.take(chunk.u16());
    if (level > maxGroupDepth) return fail(fmt::format("groups are nested more than {} deep", maxGroupDepth));
    if (level > openGroups_.size()) return fail("is damaged: a layer is in a group that is not there");
    if (kind > 2 || mode > std::to_underlying(Blend::Divide))
      return fail("has a layer of an unknown kind or blend mode");

    openGroups_.resize(level);
    Layer layer{
        .parent = level > 0 ? openGroups_.back() : noParent, .background = (flags & 8U) != 0, .group = kind == 1};
    layer.name = name;
    layer.visible = (flags & 1U) != 0;
    layer.reference = (flags & 64U) != 0;
    layer.shown = layer.visible && !layer.reference && (level == 0 || document_.layers[layer.parent].shown);
    if (!layer.background) {
      layer.blend = static_cast<Blend>(mode);
      layer.opacity = flags_ & 1U ? opacity : 255;
    }
    layer.height = layersSoFar_[document_.blendsGroups ? layer.parent : noParent]++;
    if (kind == 2) layer.tileset = chunk.u32();
    if (layer.group) openGroups_.push_back(static_cast<int>(document_.layers.size()));
    document_.layers.push_back(layer);
    return {};
  }

  Result<> readCel(Fields& chunk) {
    Cel cel{.layer = chunk.u16(), .at = {chunk.i16(), chunk.i16()}, .opacity = chunk.u8()};
    const int kind = chunk.u16();
    cel.zIndex = chunk.i16();
    chunk.take(5);
    if (cel.layer >= std::ssize(document_.layers) || document_.layers[cel.layer].group) {
      return fail("is damaged: a cel is on a layer that is not there");
    }
    if (kind > 3) return fail("has a cel of an unknown kind");
    if (kind == 1) {
      const std::size_t frame = chunk.u16();
      if (frame >= document_.frames.size() || !document_.frames[frame].cels.contains(cel.layer)) {
        return fail("is damaged: a cel is linked to one that is not there");
      }
      const Cel& original = document_.frames[frame].cels.at(cel.layer);
      cel.raster = original.raster;
      cel.tiles = original.tiles;
    } else {
      cel.raster = {.size = {chunk.u16(), chunk.u16()}, .compressed = kind != 0};
      if (kind == 3) {
        if (chunk.u16() != 32) return fail("has a tilemap whose tiles are not of 32 bits");
        cel.tiles = TileMasks{chunk.u32(), chunk.u32(), chunk.u32(), chunk.u32()};
        chunk.take(10);
      }
      cel.raster.data = chunk.rest();
    }
    document_.frames.back().cels[cel.layer] = cel;
    return {};
  }

  Result<> readTileset(Fields& chunk) {
    const std::uint32_t id = chunk.u32();
    const std::uint32_t flags = chunk.u32();
    const std::int64_t count = chunk.u32();
    const Size tile{chunk.u16(), chunk.u16()};
    chunk.take(16);
    chunk.text();
    if (flags & 1U) chunk.take(8);
    if (!(flags & 2U)) return {};
    if (tile.w == 0 || tile.h == 0) return fail("is damaged: its tiles have no pixels");
    if (count * tile.h >= maxDecodedPixels) return tooMuchToDecode();
    const Size all{tile.w, static_cast<int>(count * tile.h)};
    document_.tilesets[id] = {tile, {all, chunk.take(chunk.u32())}, (flags & 4U) != 0};
    return {};
  }

  /// Returns the palette to change from this frame on, copying it if earlier frames use it.
  Palette& editPalette() {
    std::vector<Frame>& frames = document_.frames;
    if (frames.size() > 1 && frames.back().palette == frames[frames.size() - 2].palette) {
      document_.palettes.push_back(document_.palettes.back());
      ++frames.back().palette;
    }
    return document_.palettes.back();
  }

  Result<> readPalette(Fields& chunk) {
    hasNewPalette_ = true;
    Palette& palette = editPalette();
    chunk.take(4);
    const std::uint32_t first = chunk.u32();
    const std::uint32_t last = chunk.u32();
    chunk.take(8);
    for (std::size_t i = first; i <= last && i < palette.size(); ++i) {
      const bool named = chunk.u16() & 1U;
      palette[i] = {chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()};
      if (named) chunk.text();
    }
    return {};
  }

  Result<> readOldPalette(Fields& chunk, int brightest) {
    if (hasNewPalette_) return {};
    Palette& palette = editPalette();
    const auto channel = [&] { return static_cast<std::uint8_t>(((chunk.u8() * 255) + (brightest / 2)) / brightest); };
    std::size_t index = 0;
    for (int packets = chunk.u16(); packets > 0 && index < palette.size(); --packets) {
      index += chunk.u8();
      const std::size_t count = chunk.u8();
      const std::size_t end = std::min(index + (count > 0 ? count : 256), palette.size());
      for (; index < end; ++index) palette[index] = {channel(), channel(), channel(), 255};
    }
    return {};
  }

  Result<> readTags(Fields& chunk) {
    int count = chunk.u16();
    chunk.take(8);
    for (; count > 0 && !chunk.ranOut() && document_.tags.size() <= maxTaggedFrames; --count) {
      FrameRange tag{.from = chunk.u16(), .to = chunk.u16()};
      if (const int direction = chunk.u8(); direction <= 3) tag.playOrder = static_cast<flipbook::Direction>(direction);
      tag.passes = chunk.u16();
      chunk.take(10);
      tag.name = chunk.text();
      document_.tags.push_back(std::move(tag));
    }
    return {};
  }

  Result<> readSlice(Fields& chunk) {
    std::uint32_t count = chunk.u32();
    const std::uint32_t flags = chunk.u32();
    chunk.take(4);
    Slice slice{chunk.text()};
    for (; count > 0 && !chunk.ranOut(); --count) {
      Slice::Key key{chunk.i32(), {chunk.i32(), chunk.i32(), chunk.i32(), chunk.i32()}};
      if (flags & 1U) chunk.take(16);
      if (flags & 2U) key.pivot = Point{chunk.i32(), chunk.i32()};
      slice.keys.push_back(key);
    }
    document_.slices.push_back(std::move(slice));
    return {};
  }

  Document document_;
  std::uint32_t flags_ = 0;
  int usualTime_ = 0;
  std::size_t chunks_ = 0;
  bool hasNewPalette_ = false;
  std::vector<int> openGroups_;     ///< Outermost first.
  std::map<int, int> layersSoFar_;  ///< By the group that is flattened on its own.
};

}  // namespace

Result<Document> parse(std::string_view bytes) { return Parser().read(bytes); }

}  // namespace fb::ase
