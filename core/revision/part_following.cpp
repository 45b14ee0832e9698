#include "revision/part_following.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/cancellation.hpp"
#include "base/text.hpp"
#include "import/part_cells.hpp"
#include "import/part_loading.hpp"

namespace fb {
namespace {

std::string summaryOfPart(const PartArt& before, const PartCells& after, const Sheet& sheet) {
  std::size_t redrawn = 0, gone = 0;
  for (const auto& [key, print] : before.seen->prints) {
    const auto now = after.prints.find(key);
    if (now == after.prints.end()) {
      gone += cellRect(sheet, key) ? 1 : 0;
    } else if (now->second.colours != print.colours) {
      ++redrawn;
    }
  }
  std::vector<std::string> changes;
  if (!after.moved.empty()) {
    changes.push_back(describeMovedDrawings(after, sheet));
  } else if (!before.seen->moved.empty()) {
    changes.push_back("laid out like " + sheetName(sheet));
  }
  if (redrawn > 0) changes.push_back(counted(redrawn, "drawing") + " redrawn");
  if (gone > 0) changes.push_back(counted(gone, "drawing") + " erased");
  if (changes.empty()) changes.emplace_back("revised");
  return fmt::format("{}: {}", utf8(before.image.filename()), fmt::join(changes, ", "));
}

}  // namespace

PartRevisions findPartRevisions(const Project& project, const SheetPixels& pixels,
                                const std::function<bool(const ArtOfPart&)>& wanted) {
  std::vector<ArtOfPart> parts = listPartArt(*project.stack);
  std::erase_if(parts, [&](const ArtOfPart& each) {
    const bool hasPixels = pixels.contains(each.sheet) && pixels.at(each.sheet) != nullptr;
    return each.art->image.empty() || !hasPixels || (wanted && !wanted(each));
  });
  PartRevisions found;
  std::map<SheetId, PartReader> readers;
  for (const ArtOfPart& each : parts) {
    const auto stage = ProgressStage::step(&each - parts.data(), parts.size());
    const Sheet& sheet = *project.findSheet(each.sheet);
    const auto drawings = readers.try_emplace(sheet.id, sheet, pixels.at(sheet.id)).first->second.read(*each.art);
    if (!drawings) {
      found.unread.emplace_back(each.art->image, drawings.error());
    } else if (drawings->seen != each.art->seen) {
      PartRevision& revision = found.revised.emplace_back(PartRevision{each.part->id, each.sheet, *each.art});
      revision.art.seen = drawings->seen;
      if (!lacksFingerprints(project, each)) revision.summary = summaryOfPart(*each.art, *drawings->seen, sheet);
    }
  }
  return found;
}

void applyPartRevisions(Project& project, const std::vector<PartRevision>& revised) {
  for (const PartRevision& revision : revised) setPartArt(project, revision.part, revision.sheet, revision.art);
}

bool lacksFingerprints(const Project& project, const ArtOfPart& art) {
  const PartCells& seen = *art.art->seen;
  return !art.art->image.empty() && seen.moved.empty() &&
         (seen.prints.empty() || seen.grid != project.findSheet(art.sheet)->grid);
}

}  // namespace fb
