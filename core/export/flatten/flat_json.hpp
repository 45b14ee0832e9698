// JSON that several formats share. Include it only in .cpp files.
#pragma once

#include "base/json/json_values.hpp"
#include "export/flatten/flat_atlas.hpp"

namespace fb {

/// A frame as TexturePacker and Aseprite write it, with the pivot under both its names.
Json atlasFrameJson(const FlatAtlas& atlas, std::size_t region);
Json atlasMetaJson(const ExportPage& page);
/// Appends a key that is known to be new. `operator[]` would search all the others first.
void appendField(Json& object, std::string key, Json value);

/// Names such as `hero/run/0` for the distinct pictures of an animation, which are unique across exports too.
class AtlasFrameNames {
 public:
  AtlasFrameNames(const ExportJob& job, const Animation& animation);
  std::string operator[](std::size_t region) const { return prefix_ + std::to_string(numbers_.at(region)); }
  const std::vector<std::size_t>& regions() const { return regions_; }  ///< In the order of their numbers.

 private:
  std::string prefix_;
  std::map<std::size_t, std::size_t> numbers_;
  std::vector<std::size_t> regions_;
};

/// These make the clip index, which holds what a format's own files cannot: the canvas, its pivot, and each clip's
/// rate.
Json clipIndexJson(const PivotCanvas& canvas);
Json clipIndexEntry(const Animation& animation, double fps);
/// Adds the index as the main file, or beside it if the main file is a PNG.
void addClipIndex(ExportJob& job, const Json& index);

}  // namespace fb
