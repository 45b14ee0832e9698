// Adds what was imported to a project that already has art.
#include "edits/clip_edits.hpp"
#include "edits/source_layers.hpp"
#include "import/import.hpp"
#include "import/layered_sources.hpp"
#include "model/new_ids.hpp"

namespace fb {

std::map<SheetId, SheetId> mergeImported(Project& project, const Project& imported) {
  const Project before = project;
  std::map<SheetId, SheetId> sheets;
  std::vector<SheetId> added;
  for (const Shared<Sheet>& sheet : imported.sheets) sheets[sheet->id] = added.emplace_back(addSheet(project, *sheet));

  std::map<ClipId, ClipId> clips;  // Gives `None` for `None`.
  const std::vector<ClipId> ids = newIds(project.clips, imported.clips.size());
  for (std::size_t i = 0; i < ids.size(); ++i) clips[imported.clips[i]->id] = ids[i];
  for (const Shared<Clip>& original : imported.clips) {
    Clip clip = *original;
    for (ClipId* link : {&clip.id, &clip.mirrorOf, &clip.set}) *link = clips[*link];
    clip.name = unusedClipName(project, clip.name);
    clip.layerOrder.clear();  // The layers get other ids here, so their orders are made anew.
    for (Frame& frame : clip.motion.frames) {
      frame.cell.sheet = sheets[frame.cell.sheet];
      frame.layerOrder.clear();
    }
    project.clips.emplace_back(std::move(clip));
  }
  addLayersOfSheets(project, added);
  orderNewFramesAsSource(project, before);
  return sheets;
}

}  // namespace fb
