#include "import/source_sheet.hpp"

#include <unordered_set>

#include "base/cancellation.hpp"
#include "edits/clip_edits.hpp"
#include "image/background_colour.hpp"
#include "model/new_ids.hpp"

namespace fb {

BitmapRef takeSource(Sheet& sheet, Source source) {
  sheet.size = source.pixels.size();
  sheet.source = std::move(source.outline);
  sheet.grid.reset();
  sheet.freeCells.clear();
  for (int id = 0; const SourceCell& cell : source.cells) sheet.freeCells.push_back({++id, cell.rect, cell.pivot});
  indexFreeCells(sheet);
  if (sheet.background) clearBackgroundColour(source.pixels, *sheet.background);
  return std::make_shared<const Bitmap>(std::move(source.pixels));
}

Frame frameOfSource(const Sheet& sheet, int number) {
  const SourceFrame& frame = sheet.source->frames[number];
  return {.cell = {sheet.id, keyOfSourceFrame(number)}, .duration = frame.duration, .boxes = frame.boxes};
}

void addTagClips(Project& project, SheetId sheet, std::span<const SourceTag> tags) {
  std::unordered_set<std::string> taken;
  for (const Shared<Clip>& clip : project.clips) taken.insert(clip->name);
  const std::vector<ClipId> ids = newIds(project.clips, tags.size());
  for (auto id = ids.begin(); const SourceTag& tag : tags) {
    checkpoint(256 * tag.frames.size());
    Clip clip{
        .id = *id++, .name = tag.name, .motion = {.repeat = tag.repeat, .playOrder = tag.playOrder}, .tag = tag.name};
    for (const int number : tag.frames) clip.motion.frames.push_back(frameOfSource(*project.findSheet(sheet), number));
    numberFrames(clip.motion);
    if (taken.contains(clip.name)) clip.name = unusedClipName(project, clip.name);
    taken.insert(clip.name);
    project.clips.emplace_back(std::move(clip));
  }
}

}  // namespace fb
