// Aseprite's JSON. Frames are named "0", "1"..., since Phaser's loader looks them up so.
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"

namespace fb {
namespace {

Json pivotSliceJson(const PivotCanvas& canvas) {
  const Point pivot = rounded(canvas.pivot);
  const Json key{{"frame", 0},
                 {"bounds", {{"x", 0}, {"y", 0}, {"w", canvas.size.w}, {"h", canvas.size.h}}},
                 {"pivot", {{"x", pivot.x}, {"y", pivot.y}}}};
  return {{"name", "pivot"}, {"keys", Json::array({key})}};
}

Json asepritePageJson(const FlatAtlas& atlas, std::size_t page) {
  Json frames = Json::object(), meta = atlasMetaJson(atlas.pages[page]);
  for (const Animation* animation : atlas.animationsOn(page)) {
    // Always forward: Phaser plays one direction wrongly, and readers count a ping-pong's repeats differently.
    Json tag{{"name", animation->name},
             {"from", frames.size()},
             {"to", frames.size() + animation->steps.size() - 1},
             {"direction", "forward"}};
    if (!animation->loops) tag["repeat"] = "1";
    meta["frameTags"].push_back(std::move(tag));
    const std::vector<std::int64_t> times = wholeTimes(*animation, std::chrono::milliseconds(1), 1);
    for (std::size_t i = 0; i < times.size(); ++i) {
      Json frame = atlasFrameJson(atlas, animation->steps[i].picture);
      frame["duration"] = times[i];
      appendField(frames, std::to_string(frames.size()), std::move(frame));
    }
  }
  meta["slices"].push_back(pivotSliceJson(atlas.canvas));
  return {{"frames", std::move(frames)}, {"meta", std::move(meta)}};
}

Result<> writeAsepriteJson(ExportJob& job) {
  const auto atlas = flatAtlas(job, {.filePerPage = true});
  if (!atlas) return std::unexpected(atlas.error());
  const std::vector<std::string> files = claimPageFiles(job, *atlas, ".json");
  for (std::size_t page = 0; page < files.size(); ++page)
    job.folder.add(files[page], jsonDocument(asepritePageJson(*atlas, page)));
  return {};
}

}  // namespace

extern const ExportFormat asepriteJsonExport{
    .name = "aseprite",
    .title = "Aseprite JSON",
    .extension = ".json",
    .write = writeAsepriteJson,
    .purpose = "For any loader of Aseprite’s JSON, such as Phaser’s.",
};

}  // namespace fb
