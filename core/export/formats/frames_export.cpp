// A numbered PNG for each frame, all of one size.
#include <fmt/format.h>

#include "base/cancellation.hpp"
#include "base/unused_name.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"
#include "export/packing/hidden_colours.hpp"
#include "image/image_file.hpp"

namespace fb {
namespace {

Result<> writeNumberedFrames(ExportJob& job) {
  const auto clips = flattenClips(job);
  if (!clips) return std::unexpected(clips.error());
  const auto runs = evenSteps(clips->animations, job.notes);
  if (!runs) return std::unexpected(runs.error());
  std::size_t count = 0;
  for (const EvenSteps& run : *runs) count += run.pictures.size();
  if (auto drawable = checkDrawable(clips->canvas.size.w, clips->canvas.size.h, count); !drawable) return drawable;

  std::vector<std::string> pngs;
  while (pngs.size() < clips->pictures.size()) {
    const auto stage = ProgressStage::step(pngs.size(), clips->pictures.size());
    Bitmap picture = drawPicture(job, *clips, pngs.size());
    spreadEdgeColours(picture);
    pngs.push_back(encodePng(picture));
  }
  std::set<std::string> stems;
  Json index = clipIndexJson(clips->canvas);
  for (std::size_t i = 0; i < runs->size(); ++i) {
    const auto& [fps, pictures] = (*runs)[i];
    // The files of two clips whose names differ only in case stay apart.
    const std::string wanted = job.folder.stem() + '_' + fileNamePart(clips->animations[i].name);
    const std::string stem =
        firstUnusedName(wanted, [&](const std::string& name) { return stems.contains(foldedCase(name)); });
    stems.insert(foldedCase(stem));
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(pictures.size() - 1).size());
    Json entry = clipIndexEntry(clips->animations[i], fps);
    for (std::size_t step = 0; step < pictures.size(); ++step) {
      entry["files"].push_back(
          job.folder.addFile({fmt::format("{}_{:0{}}", stem, step, digits), ".png"}, pngs[pictures[step]]));
    }
    index["clips"].push_back(std::move(entry));
  }
  addClipIndex(job, index);
  job.pictures.push_back(std::make_shared<const Bitmap>(drawPicture(job, *clips, 0)));
  noteSkinsLeftOut(job);
  return {};
}

}  // namespace

extern const ExportFormat numberedFramesExport{
    .name = "frames",
    .title = "Numbered PNG frames",
    .extension = ".json",
    .write = writeNumberedFrames,
    .purpose = "An image for each frame, and a list of their times.",
    .packs = false,
};

}  // namespace fb
