// Flattens the layers of each frame.
#include "import/aseprite/document.hpp"

#include <fmt/format.h>

#include <tuple>

#include "base/cancellation.hpp"
#include "image/image_file.hpp"
#include "image/zlib_stream.hpp"

namespace fb::ase {
namespace {

std::int64_t areaOf(Size size) { return std::int64_t{size.w} * size.h; }

class Painter {
 public:
  explicit Painter(const Document& document) : document_(document) {}

  /// Paints the frame into `area` of `target`, which must be transparent.
  Result<> paint(const Frame& frame, Bitmap& target, Rect area) {
    frame_ = &frame;
    order_ = drawingOrder(document_, frame);
    return paintGroup(noParent, {target, {area.x, area.y}});
  }

 private:
  struct Canvas {
    Bitmap& bitmap;
    Point corner;
  };

  Result<> paintGroup(int group, Canvas canvas) {  // NOLINT(misc-no-recursion): as deep as `maxGroupDepth`
    for (const int index : order_.at(group)) {
      const Layer& layer = document_.layers[index];
      if (layer.group) {
        Bitmap flat(document_.size);
        if (auto done = paintGroup(index, {flat, {}}); !done) return done;
        cover(canvas, {}, flat.size(), layer, 255, [&](int x, int y) { return flat.at(x, y); });
      } else if (auto done = paintCel(frame_->cels.at(index), layer, canvas); !done) {
        return done;
      }
    }
    return {};
  }

  Result<> paintCel(const Cel& cel, const Layer& layer, Canvas canvas) {
    if (areaOf(cel.raster.size) == 0) return {};
    const auto data = unpack(cel.raster, cel.tiles ? 4 : document_.pixelBytes);
    if (!data) return std::unexpected(data.error());
    if (cel.tiles) return paintTiles(cel, *data, layer, canvas);
    const std::size_t width = cel.raster.size.w;
    cover(canvas, cel.at, cel.raster.size, layer, cel.opacity,
          [&](int x, int y) { return colourAt(*data, (y * width) + x, layer); });
    return {};
  }

  Result<> paintTiles(const Cel& cel, std::span<const std::uint8_t> tiles, const Layer& layer, Canvas canvas) {
    const auto found = document_.tilesets.find(layer.tileset);
    if (found == document_.tilesets.end()) return fail("uses a tileset that is not in the file");
    const Tileset& set = found->second;
    if (!tilePixels_.contains(layer.tileset)) {
      auto unpacked = unpack(set.raster, document_.pixelBytes);
      if (!unpacked) return std::unexpected(unpacked.error());
      tilePixels_[layer.tileset] = std::move(*unpacked);
    }
    const std::vector<std::uint8_t>& pixels = tilePixels_[layer.tileset];
    const Size tile = set.tile;
    const std::size_t count = set.raster.size.h / tile.h;
    const auto extent = [](std::int64_t number, int side) {
      return static_cast<int>(std::min<std::int64_t>(number * side, 1 << 20));
    };
    const Size size{extent(cel.raster.size.w, tile.w), extent(cel.raster.size.h, tile.h)};
    cover(canvas, cel.at, size, layer, cel.opacity, [&](int x, int y) {
      const auto* bytes = &tiles[4 * ((static_cast<std::size_t>(y / tile.h) * cel.raster.size.w) + (x / tile.w))];
      const std::uint32_t value = bytes[0] | (bytes[1] << 8U) | (bytes[2] << 16U) | (std::uint32_t{bytes[3]} << 24U);
      const std::size_t id = value & cel.tiles->id;
      Point in{x % tile.w, y % tile.h};
      if (value & cel.tiles->flipX) in.x = tile.w - 1 - in.x;
      if (value & cel.tiles->flipY) in.y = tile.h - 1 - in.y;
      if (value & cel.tiles->diagonal) std::swap(in.x, in.y);
      if (id >= count || (id == 0 && set.firstIsEmpty) || in.x >= tile.w || in.y >= tile.h) return Rgba{};
      return colourAt(pixels, (((id * tile.h) + in.y) * tile.w) + in.x, layer);
    });
    return {};
  }

  template <class Pixel>
  void cover(Canvas canvas, Point at, Size size, const Layer& layer, int celOpacity, Pixel pixel) const {
    const Rect area = intersection(Rect{at.x, at.y, size.w, size.h}, Rect{0, 0, document_.size.w, document_.size.h});
    const int opacity = layer.background ? 255 : scaled(celOpacity, layer.opacity);
    for (int y = area.y; y < area.y + area.h; ++y) {
      checkpoint(std::size_t{4} * area.w);
      for (int x = area.x; x < area.x + area.w; ++x) {
        Rgba& under = canvas.bitmap.at(canvas.corner.x + x, canvas.corner.y + y);
        under = blend(under, pixel(x - at.x, y - at.y), opacity, layer.blend);
      }
    }
  }

  Rgba colourAt(std::span<const std::uint8_t> data, std::size_t position, const Layer& layer) const {
    const std::uint8_t* p = &data[position * document_.pixelBytes];
    if (document_.pixelBytes == 4) return {p[0], p[1], p[2], p[3]};
    if (document_.pixelBytes == 2) return {p[0], p[0], p[0], p[1]};
    return *p == document_.transparentIndex && !layer.background ? Rgba{} : document_.palettes[frame_->palette][*p];
  }

  static Result<std::vector<std::uint8_t>> unpack(const Raster& raster, int bytesEach) {
    constexpr std::size_t bestRatio = 1032;  // No deflate stream compresses better.
    const std::size_t length = areaOf(raster.size) * bytesEach;
    if (length > raster.data.size() * (raster.compressed ? bestRatio : 1))
      return fail("is damaged: pixels are missing");
    if (!raster.compressed) return std::vector<std::uint8_t>(raster.data.begin(), raster.data.begin() + length);
    auto data = decompressZlib(raster.data, length);
    if (!data) return fail("is damaged: its pixels cannot be decompressed");
    return std::move(*data);
  }

  const Document& document_;
  const Frame* frame_ = nullptr;
  DrawingOrder order_;
  std::map<std::uint32_t, std::vector<std::uint8_t>> tilePixels_;
};

}  // namespace

DrawingOrder drawingOrder(const Document& document, const Frame& frame) {
  DrawingOrder order{{noParent, {}}};
  checkpoint(64 * (1 + frame.cels.size()));
  for (const auto& [index, cel] : frame.cels) {
    if (!document.layers[index].shown) continue;
    for (int layer = index; layer != noParent;) {
      const int parent = document.blendsGroups ? document.layers[layer].parent : noParent;
      order[parent].push_back(layer);
      layer = order[parent].size() == 1 ? parent : noParent;
    }
  }
  const auto height = [&](int layer) {
    const auto cel = frame.cels.find(layer);
    const int z = cel == frame.cels.end() ? 0 : cel->second.zIndex;
    // Aseprite draws the Background layer in a pass of its own, so no z-index puts a cel behind it.
    return std::tuple(!document.layers[layer].background, document.layers[layer].height + z, z);
  };
  for (auto& [group, layers] : order) std::ranges::sort(layers, {}, height);
  return order;
}

Result<> checkWork(const Document& document) {
  std::int64_t total = 0;
  std::int64_t largest = 0;
  for (const auto& [id, tileset] : document.tilesets) largest += areaOf(tileset.raster.size);
  for (const Frame& frame : document.frames) {
    total += areaOf(document.size) * (std::ssize(drawingOrder(document, frame)) - 1);
    for (const auto& [layer, cel] : frame.cels) {
      if (!document.layers[layer].shown) continue;
      total += areaOf(cel.raster.size) + (cel.tiles ? areaOf(document.size) : 0);
      largest = std::max(largest, areaOf(cel.raster.size));
    }
    if (largest > maxImagePixels)
      return fail("has too large a cel or tileset: the limit is as many pixels as 16384x16384");
    if (total > maxDecodedPixels) return tooMuchToDecode();
  }
  return {};
}

Result<> paintFrames(const Document& document, Source& source) {
  Painter painter(document);
  for (std::size_t i = 0; i < document.frames.size(); ++i) {
    const auto stage = ProgressStage::step(i, document.frames.size());
    if (const auto done = painter.paint(document.frames[i], source.pixels, source.cells[i].rect); !done) {
      return std::unexpected(Error{.place = fmt::format("frame {}", i + 1), .cause = done.error().cause});
    }
  }
  return {};
}

}  // namespace fb::ase
