// Aseprite's tags and slices count the frames of a sprite. A sheet may leave frames out, hold them once for each layer
// or tag, or hold several sprites, so only the frames' names tell which frame of which sprite a region is.
#pragma once

#include "import/atlas/aseprite_names.hpp"

namespace fb {

constexpr int lastAsepriteFrame = 65'535;
constexpr std::size_t maxSpritesTimesTags = 250'000;  ///< Past this, the names are not read.

struct PlacedRegion {
  std::size_t region = 0;
  int frame = 0;
  int layer = -1;
  int tag = -1;  ///< The tag for which it was exported, if its name says so.
};

/// One sprite of the sheet.
struct SpriteTimeline {
  std::string title;
  std::vector<PlacedRegion> regions;
  std::map<int, FrameRange> tags;  ///< By their place in the file's list.
};

struct SheetTimelines {
  std::vector<SpriteTimeline> sprites;
  std::vector<std::string> notes;
};

/// Aseprite lists the tags of one sprite after another, each sprite's by their first frame, the longest first. Returns
/// the number of the sprite for each tag, counting only sprites with tags.
std::vector<int> tagBlocks(std::span<const FrameRange> ranges);
/// For names that may count from 1, or from 0 with the first frames left out. `lowest` is their lowest number.
int likelyFirstNumber(const AtlasText& atlas, int lowest);
std::string noteOnFirstNumber(int first);

// Both return none if the names, read so, do not agree with the tags.

/// For names that hold their tag. Their numbers count from the start of the sprite or of that tag.
std::optional<SheetTimelines> placeByTags(const AtlasText& atlas, const ItemNames& names);
/// For names that hold no tag.
std::optional<SheetTimelines> placeByNumbers(const AtlasText& atlas, ItemNames names);

}  // namespace fb
