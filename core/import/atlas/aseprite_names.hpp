// What the frames' names in a sheet from Aseprite tell. The user chooses their pattern, and the file does not hold it.
#pragma once

#include "import/atlas/atlas_text.hpp"

namespace fb {

/// What stands for a tag in a frame's name. The list of tags has a pattern too, which may add the sprite's title.
enum class TagLabel : std::uint8_t { WholeName, EndOfName, StartOfName, None };

struct ItemName {
  std::string title;   ///< What is left of the name, as it is written.
  std::string sprite;  ///< The same without punctuation, which a tag or a layer leaves behind.
  std::string label;   ///< Empty if it names no tag.
  int layer = -1;      ///< In the list of layers or, without that, in the order of the file.
  std::optional<int> number;
};

struct ItemNames {
  std::vector<ItemName> items;  ///< One for each region.
  std::map<std::string, std::vector<int>, std::less<>> tagsByLabel;
  bool layered = false;
  bool markedLayers = false;  ///< They stand in brackets, as in Aseprite's own pattern.
};

/// Whether the name ends as in Aseprite's own pattern, which counts from 0: `hero 3.aseprite`.
bool hasDefaultEnding(std::string_view name);
/// Layers count only if every name has one. Returns none if labels are sought and the names have none.
std::optional<ItemNames> readItemNames(const AtlasText& atlas, TagLabel labels, bool withLayers);

}  // namespace fb
