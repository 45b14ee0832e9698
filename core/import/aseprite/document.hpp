// Aseprite's own files: what they hold, still compressed, and how that becomes frames.
#pragma once

#include <array>
#include <map>

#include "import/source/source_parts.hpp"

namespace fb::ase {

constexpr int maxGroupDepth = 64;
constexpr int noParent = -1;

enum class Blend : std::uint8_t {
  Normal,
  Multiply,
  Screen,
  Overlay,
  Darken,
  Lighten,
  Dodge,
  Burn,
  HardLight,
  SoftLight,
  Difference,
  Exclusion,
  Hue,
  Saturation,
  Colour,
  Luminosity,
  Add,
  Subtract,
  Divide
};

struct Layer {
  int parent = noParent;
  int height = 0;     ///< What a cel's z-index is added to: its place among the layers that are sorted with it.
  bool shown = true;  ///< It and all its parents are visible, and it is no reference layer.
  bool background = false, group = false;
  Blend blend = Blend::Normal;
  int opacity = 255;
  std::uint32_t tileset = 0;
  std::string_view name;
  bool visible = true, reference = false;  ///< Its own flags, whatever its parents have.
};

/// Pixels or tiles, row by row.
struct Raster {
  Size size;
  std::string_view data;
  bool compressed = true;
};

struct TileMasks {
  std::uint32_t id = 0, flipX = 0, flipY = 0, diagonal = 0;
};

/// A linked cel has the raster of the one that it is linked to.
struct Cel {
  int layer = 0;
  Point at;
  int opacity = 255;
  int zIndex = 0;
  Raster raster;
  std::optional<TileMasks> tiles;
};

struct Tileset {
  Size tile;
  Raster raster;  ///< One tile wide.
  bool firstIsEmpty = true;
};

using Palette = std::array<Rgba, 256>;

struct Frame {
  int milliseconds = 0;
  std::size_t palette = 0;
  std::map<int, Cel> cels;  ///< By layer.
};

/// Points into the bytes of the file.
struct Document {
  Size size;
  int pixelBytes = 4;  ///< 4 for colour, 2 for grey, 1 for an index.
  int transparentIndex = 0;
  bool blendsGroups = false;
  std::vector<Layer> layers;
  std::vector<Frame> frames;
  std::vector<Palette> palettes;
  std::map<std::uint32_t, Tileset> tilesets;  ///< Those that the file itself holds.
  std::vector<FrameRange> tags;
  std::vector<Slice> slices;
};

/// For each group that is flattened on its own and has something to draw, and for `noParent`: its layers, bottom first.
using DrawingOrder = std::map<int, std::vector<int>>;

Result<Document> parse(std::string_view bytes);
DrawingOrder drawingOrder(const Document& document, const Frame& frame);
/// Adds up what painting would take, and refuses too much before any of it is done.
Result<> checkWork(const Document& document);
/// Flattens the layers of each frame into its cell of `source`, which has been laid out.
Result<> paintFrames(const Document& document, Source& source);

/// `a * b / 255`, rounded.
int scaled(int a, int b);
Rgba blend(Rgba backdrop, Rgba source, int opacity, Blend mode);

}  // namespace fb::ase
