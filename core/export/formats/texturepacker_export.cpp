// TexturePacker's JSON hash, as PixiJS reads it. Its `animations` have no times, so `meta.clips` gives their rates.
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

Result<Json> texturePackerPageJson(ExportJob& job, const FlatAtlas& atlas, std::size_t page) {
  Json frames = Json::object(), animations = Json::object(), clips = Json::object();
  for (const Animation* animation : atlas.animationsOn(page)) {
    const auto even = evenSteps(*animation, job.notes);
    if (!even) return std::unexpected(even.error());
    const AtlasFrameNames names(job, *animation);
    for (const std::size_t region : names.regions()) {
      Json frame = atlasFrameJson(atlas, region);
      frame["duration"] = tidyNumber(1000 / even->fps);
      appendField(frames, names[region], std::move(frame));
    }
    appendField(animations, animation->name,
                jsonList(even->pictures, [&](std::size_t region) { return names[region]; }));
    appendField(clips, animation->name, {{"fps", even->fps}, {"loop", animation->loops}});
  }
  Json meta = atlasMetaJson(atlas.pages[page]);
  meta["clips"] = std::move(clips);
  return Json{{"frames", std::move(frames)}, {"animations", std::move(animations)}, {"meta", std::move(meta)}};
}

Result<> writeTexturePacker(ExportJob& job) {
  const auto atlas = flatAtlas(job, {.filePerPage = true});
  if (!atlas) return std::unexpected(atlas.error());
  const std::vector<std::string> files = claimPageFiles(job, *atlas, ".json", /*namedByMain=*/true);
  for (std::size_t page = 0; page < files.size(); ++page) {
    auto json = texturePackerPageJson(job, *atlas, page);
    if (!json) return std::unexpected(json.error());
    if (page == 0 && files.size() > 1)
      (*json)["meta"]["related_multi_packs"] = std::vector(files.begin() + 1, files.end());
    job.folder.add(files[page], jsonDocument(*json));
  }
  return {};
}

}  // namespace

extern const ExportFormat texturePackerExport{
    .name = "texturepacker",
    .title = "TexturePacker JSON (PixiJS)",
    .extension = ".json",
    .write = writeTexturePacker,
    .purpose = "For PixiJS, and other engines that read TexturePacker’s JSON.",
};

}  // namespace fb
