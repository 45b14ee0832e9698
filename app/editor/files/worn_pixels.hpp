// The pixels of the parts that a character wears.
#pragma once

#include <set>

#include "import/part_loading.hpp"

namespace fb {

/// For each worn part, its drawings on the sheets where it has any.
using WornPixels = std::map<PartId, SheetPixels>;

struct LoadedPart {
  SheetPixels pixels;
  std::optional<Error> problem;  ///< Why the first of its files that is left out cannot be shown.
};

/// Reads parts for each sheet that has pixels. This decodes images, so use it in a job.
class AllSheetsPartReader {
 public:
  AllSheetsPartReader(const Project& project, const SheetPixels& originals);
  LoadedPart read(const Part& part, const Skin* skin = nullptr);

 private:
  Shared<LayerStack> stack_;
  std::map<SheetId, PartReader> readers_;
};

/// Returns null if the part has no drawings on that sheet, or they are not loaded.
BitmapRef wornPixelsOf(const WornPixels& worn, PartId part, SheetId sheet);

/// Returns the sheets as the outfit shows them, for measuring: `cells` have its ink, and the rest is empty. Without
/// layers, these are `originals`.
SheetPixels inkOfOutfit(const Project& project, const SheetPixels& originals, const WornPixels& worn,
                        const std::set<CellRef>& cells);
std::set<CellRef> cellsOfClips(const Project& project, std::span<const ClipId> clips);

}  // namespace fb
