#include "check/rule_parts/part_findings.hpp"

#include "import/layered_sources.hpp"
#include "import/part_cells.hpp"
#include "import/part_image.hpp"
#include "import/part_loading.hpp"

namespace fb {
namespace {

bool hasUnfollowedLayers(const Sheet& sheet) {
  if (sheet.source->layers.empty()) return false;
  Sheet present = sheet;
  const auto isSame = [](const SourceLayer& a, const SourceLayer& b) { return a.name == b.name && a.shown == b.shown; };
  return !readSourceLayers(present) || !std::ranges::equal(present.source->layers, sheet.source->layers, isSame) ||
         present.source->layerOrders != sheet.source->layerOrders;
}

void examinePartsOfSheet(const Project& project, const Sheet& sheet, const BitmapRef& original, PartFindings& found) {
  const std::vector<ArtOfPart> parts = listPartArt(*project.stack, sheet.id);
  if (parts.empty()) return;
  found.ink.erase(sheet.id);
  const bool hasImages = std::ranges::any_of(parts, [](const ArtOfPart& each) { return !each.art->image.empty(); });
  const bool hasOtherLayers = hasUnfollowedLayers(sheet);
  const bool waits = hasOtherLayers || (hasImages && hasUnfollowedMoves(sheet, *original));
  if (waits) found.unfollowed.push_back(sheet.id);

  const std::size_t unreadBefore = found.unread.size();
  PartReader reader(sheet, original);
  Bitmap ink = original->clone();
  for (const ArtOfPart& each : parts) {
    if (each.art->image.empty() && (hasOtherLayers || each.art->sourceLayer.empty())) continue;
    const auto drawings = reader.read(*each.art);
    if (!drawings) {
      found.unread.push_back({each, drawings.error()});
      continue;
    }
    if (!waits && !drawings->seen->moved.empty()) found.rearranged.push_back({each, drawings->seen});
    ink = withInkOf(std::move(ink), *drawings->pixels);
  }
  if (!waits && found.unread.size() == unreadBefore)
    found.ink[sheet.id] = std::make_shared<const Bitmap>(std::move(ink));
}

}  // namespace

PartFindings examineParts(const Project& project, const SheetPixels& pixels) {
  PartFindings found{pixels};
  for (const auto& [id, original] : pixels) {
    if (const Sheet* sheet = project.findSheet(id)) examinePartsOfSheet(project, *sheet, original, found);
  }
  return found;
}

}  // namespace fb
