// What the text of an atlas says: where the frames lie on one or more images, and how they play.
#pragma once

#include <array>
#include <map>

#include "import/aseprite/document.hpp"
#include "import/source/source_parts.hpp"

namespace fb {

constexpr std::size_t maxAtlasPages = 1000;

/// How a region lies on its page, in clockwise quarter turns.
enum class RegionTurn : std::uint8_t { None, Clockwise, Half, CounterClockwise };

using Triangle = std::array<PointF, 3>;

struct StackedRegion {
  std::size_t region = 0;
  ase::Blend blend = ase::Blend::Normal;
};

struct AtlasRegion {
  std::string name;
  std::size_t page = 0;
  Point corner;  ///< On the page.
  Size size;     ///< The upright size, which may be empty.
  RegionTurn turn = RegionTurn::None;
  Point trim;
  Size untrimmed;
  bool flipX = false, flipY = false;  ///< These mirror the untrimmed frame.
  std::optional<PointF> pivot;
  std::optional<Flicks> duration;
  std::vector<Triangle> outline;     ///< On the page. If there are any, the pixels outside them are other frames'.
  std::vector<StackedRegion> stack;  ///< If there are any, the frame shows these regions, bottom first.
};

struct AtlasSourcePage {
  std::string image;  ///< As the text has it; may be wrong or empty.
  std::optional<Size> size;
  bool premultiplied = false;
  Path text;  ///< The file that names the image. `joinRelatedTexts` sets it.
};

/// An animation whose frames may be in a related text.
struct NamedAnimation {
  std::string name;
  std::vector<std::string> frames;
};

/// An entry of Aseprite's list of layers, which starts at the bottom.
struct AtlasLayer {
  std::string name, group;
  bool isGroup = false;
  ase::Blend blend = ase::Blend::Normal;
  std::map<int, int> zIndexes;  ///< By frame.
};

struct AtlasText {
  std::vector<AtlasSourcePage> pages;
  std::vector<AtlasRegion> regions;
  std::vector<FrameRange> ranges;
  std::vector<SourceTag> animations;
  std::vector<NamedAnimation> namedAnimations;
  std::vector<Slice> slices;
  std::vector<AtlasLayer> layers;
  bool byAseprite = false;
  std::vector<std::string> related;  ///< The texts of further pages, as this one names them.
  Result<AtlasText> (*parseRelated)(std::string_view bytes) = nullptr;
  std::vector<std::string> notes;
};

}  // namespace fb
