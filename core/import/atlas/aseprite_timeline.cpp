#include "import/atlas/aseprite_timeline.hpp"

#include <fmt/format.h>

#include <utility>

namespace fb {

std::vector<int> tagBlocks(std::span<const FrameRange> ranges) {
  std::vector<int> blocks(ranges.size());
  for (std::size_t i = 1; i < ranges.size(); ++i) {
    const FrameRange &before = ranges[i - 1], &tag = ranges[i];
    const bool twin = tag.from == before.from && tag.name == before.name;
    blocks[i] = blocks[i - 1] + (twin || std::pair(tag.from, -tag.to) < std::pair(before.from, -before.to) ? 1 : 0);
  }
  return blocks;
}

int likelyFirstNumber(const AtlasText& atlas, int lowest) {
  return lowest == 1 && !hasDefaultEnding(atlas.regions.front().name) ? 1 : 0;
}

std::string noteOnFirstNumber(int first) {
  return fmt::format("no frame's name has the number 0: took the names to count from {}", first);
}

}  // namespace fb
