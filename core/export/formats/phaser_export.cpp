// Phaser's multi-atlas, and its animations in a second file. The texture's key is the main file's stem.
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

Json phaserAnimationJson(const Animation& animation, const AtlasFrameNames& names, const std::string& texture) {
  const Flicks shortest = shortestStep(animation);
  const bool uneven = lengthOf(animation) != shortest * std::ssize(animation.steps);
  const auto stepJson = [&](const Animation::Step& step) {
    Json json{{"key", texture}, {"frame", names[step.picture]}};
    if (uneven) json["duration"] = toJson(step.duration);
    return json;
  };
  return {{"key", animation.name},
          {"type", "frame"},
          {"frameRate", tidyNumber(1 / secondsOf(shortest))},
          {"repeat", animation.loops ? -1 : 0},
          {"frames", jsonList(animation.steps, stepJson)}};
}

Result<> writePhaser(ExportJob& job) {
  const auto atlas = flatAtlas(job);
  if (!atlas) return std::unexpected(atlas.error());
  Json textures = jsonList(atlas->pages, [](const ExportPage& page) {
    return Json{{"image", page.file}, {"size", {{"w", page.size.w}, {"h", page.size.h}}}, {"frames", Json::array()}};
  });
  Json animations = Json::array();
  for (const Animation& animation : atlas->animations) {
    const AtlasFrameNames names(job, animation);
    for (const std::size_t region : names.regions()) {
      Json frame{{"filename", names[region]}};
      frame.update(atlasFrameJson(*atlas, region));
      textures[atlas->regions[region].page]["frames"].push_back(std::move(frame));
    }
    animations.push_back(phaserAnimationJson(animation, names, job.folder.stem()));
  }
  job.folder.addMain(jsonDocument({{"textures", std::move(textures)}}));
  job.folder.addFile({job.folder.stem() + ".anims", ".json"}, jsonDocument({{"anims", std::move(animations)}}));
  return {};
}

}  // namespace

extern const ExportFormat phaserExport{
    .name = "phaser",
    .title = "Phaser atlas and animations",
    .extension = ".json",
    .write = writePhaser,
    .purpose = "For Phaser 3 and 4.",
};

}  // namespace fb
