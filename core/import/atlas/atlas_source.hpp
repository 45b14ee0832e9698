// Atlases: a text that says where the frames lie on one or more images.
#pragma once

#include "import/source/source_parts.hpp"

namespace fb {

/// How a region lies on its page, in clockwise quarter turns.
enum class RegionTurn : std::uint8_t { None, Clockwise, Half, CounterClockwise };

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
};

struct AtlasSourcePage {
  std::string image;  ///< As the text has it; may be wrong or empty.
  std::optional<Size> size;
  bool premultiplied = false;
};

struct AtlasText {
  std::vector<AtlasSourcePage> pages;
  std::vector<AtlasRegion> regions;
  std::vector<FrameRange> ranges;
  std::vector<SourceTag> animations;
  std::vector<Slice> slices;
};

/// Cuts the frames out of the pages, which are looked for from `file`. Without ranges, the frames that are in no
/// animation group by name.
Result<Source> unpackAtlas(AtlasText atlas, const Path& file);
/// Finds a page's image, which must be at least as large as `needed`. Taking one of another name adds a note.
Result<Path> findAtlasImage(const AtlasText& atlas, std::size_t page, Size needed, const Path& file,
                            std::vector<std::string>& notes);

}  // namespace fb
