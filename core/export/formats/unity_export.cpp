// Textures with their sprites in a .meta, and an .anim for each clip. Unity's y points up.
#include <fmt/format.h>
#include <xxhash.h>

#include <bit>

#include "base/cancellation.hpp"
#include "export/flatten/even_steps.hpp"
#include "export/flatten/flat_json.hpp"
#include "export/formats/formats.hpp"
#include "export/formats/unity_export_templates.hpp"
#include "export/ownership/engine_settings.hpp"
#include "platform/files.hpp"

namespace fb {
namespace {

std::string unityGuid(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

/// A JSON string is a YAML string too. Names that need no quotes get none, as in Unity's own files.
std::string yamlText(const std::string& text) {
  const auto isPlain = [](unsigned char c) { return c == '_' || (c < 128 && std::isalnum(c) != 0); };
  const bool plain = std::ranges::all_of(text, isPlain) && text.contains('_') && std::isalpha(text.front()) != 0;
  return plain ? text : jsonLine(text);
}

/// Tells this export from all others, and is the same on every machine: its path from `Assets` or else from the art.
std::string placeOfUnityExport(const ExportJob& job) {
  const std::string file = utf8(realPath(absolutePath(job.target.file.parent_path())) / job.target.file.filename());
  if (const std::size_t assets = file.rfind("/Assets/"); assets != std::string::npos) return file.substr(assets);
  const std::vector<Path> art = sheetFiles(job.sheets.front());
  if (art.empty()) return "";
  const Path fromArt = relativePath(pathFromUtf8(file), realPath(art.front()));
  return fromArt.empty() ? file : utf8(fromArt);  // No way leads from another drive.
}

class UnityAssets {
 public:
  UnityAssets(ExportJob& job, const FlatAtlas& atlas) : job_(job), atlas_(atlas), names_(atlas.regions.size()) {
    for (const Animation& animation : atlas.animations) {
      for (std::size_t i = 0; i < animation.steps.size(); ++i) {
        std::string& name = names_[animation.steps[i].picture];
        if (name.empty()) name = fmt::format("{}_{}", animation.name, i);
      }
    }
    for (std::size_t page = 0; page < atlas.pages.size(); ++page) addTextureMeta(page);
  }

  /// Returns the name of its file.
  std::string addClip(const Animation& animation) {
    // Unity ends a clip one sample after its last key, so a longer last frame has its key again.
    const double rate = std::max(60.0, std::ceil(1 / secondsOf(shortestStep(animation))));
    std::string keys, mapping;
    const auto addKey = [&](double time, std::size_t region) {
      checkpoint(512);
      const std::string sprite =
          fmt::format("{{fileID: {}, guid: {}, type: 3}}", spriteId(region), guids_[atlas_.regions[region].page]);
      keys += fmt::format("    - time: {}\n      value: {}\n", tidyNumber(time), sprite);
      mapping += fmt::format("    - {}\n", sprite);
    };
    Flicks end{};
    for (const auto [picture, duration] : animation.steps)
      addKey(secondsOf(std::exchange(end, end + duration)), picture);
    const Animation::Step last = animation.steps.back();
    if (secondsOf(last.duration) * rate > 1.001) addKey(secondsOf(end) - (1 / rate), last.picture);

    // Unity warns of an asset whose name is not that of its file.
    const auto textFor = [&](const std::string& name) {
      return fmt::format(unityClipTemplate, fmt::arg("name", yamlText(name)), fmt::arg("keys", keys),
                         fmt::arg("rate", rate), fmt::arg("mapping", mapping),
                         fmt::arg("length", tidyNumber(secondsOf(end))), fmt::arg("loops", animation.loops ? 1 : 0));
    };
    const std::string wanted = job_.folder.stem() + '_' + fileNamePart(animation.name);
    std::string file = job_.folder.claim({wanted, ".anim"}, textFor(wanted));
    job_.folder.add(file, textFor(file.substr(0, file.rfind('.'))));
    const auto guid = readMetaValue(earlierMeta(file), "guid");
    job_.folder.add(file + ".meta", fmt::format(unityClipMetaTemplate,
                                                fmt::arg("guid", guid.value_or(unityGuid(guids_.front() + file))),
                                                fmt::arg("clip", yamlText(animation.name))));
    return file;
  }

 private:
  /// Scenes refer to its guid, and the user may have changed its settings.
  std::string earlierMeta(const std::string& file) const {
    return readEarlierFile(job_.folder.earlierPathOf(file + ".meta"));
  }

  /// The id depends only on the name, so that it survives a change of the layout.
  std::int64_t spriteId(std::size_t region) const {
    return static_cast<std::int64_t>(XXH3_64bits(names_[region].data(), names_[region].size()) >> 1U);
  }

  std::string spriteEntry(std::size_t region) const {
    const auto [page, rect, trim] = atlas_.regions[region];
    const PointF pivot = atlas_.canvas.pivot - toFloat(trim);
    return fmt::format(unitySpriteTemplate, fmt::arg("name", yamlText(names_[region])), fmt::arg("x", rect.x),
                       fmt::arg("y", atlas_.pages[page].size.h - rect.y - rect.h), fmt::arg("w", rect.w),
                       fmt::arg("h", rect.h), fmt::arg("pivotX", tidyNumber(static_cast<double>(pivot.x) / rect.w)),
                       fmt::arg("pivotY", tidyNumber(1 - (static_cast<double>(pivot.y) / rect.h))),
                       fmt::arg("guid", unityGuid(guids_[page] + names_[region])), fmt::arg("id", spriteId(region)));
  }

  void addTextureMeta(std::size_t page) {
    const auto& [file, size, skinFiles] = atlas_.pages[page];
    const std::string old = earlierMeta(file);
    // The pixels count too, since files may be exported to one place in turn, and moved from there.
    const std::span<const Rgba> pixels = job_.pictures[page]->pixels();
    const std::string seed =
        fmt::format("{}|{}|{}", placeOfUnityExport(job_), file, XXH3_64bits(pixels.data(), pixels.size_bytes()));
    guids_.push_back(readMetaValue(old, "guid").value_or(unityGuid(seed)));

    std::string namesById, sprites, idsByName;
    for (std::size_t region = 0; region < atlas_.regions.size(); ++region) {
      checkpoint(512);
      if (atlas_.regions[region].page != page) continue;
      const std::string name = yamlText(names_[region]);
      namesById += fmt::format("  - first:\n      213: {}\n    second: {}\n", spriteId(region), name);
      sprites += spriteEntry(region);
      idsByName += fmt::format("      {}: {}\n", name, spriteId(region));
    }
    job_.folder.add(file + ".meta",
                    fmt::format(unityTextureTemplate, fmt::arg("guid", guids_.back()), fmt::arg("namesById", namesById),
                                fmt::arg("side", std::bit_ceil<unsigned>(std::max({size.w, size.h, 2048}))),
                                fmt::arg("filter", readMetaValue(old, "filterMode").value_or("0")),
                                fmt::arg("pixelsPerUnit", readMetaValue(old, "spritePixelsToUnits").value_or("100")),
                                fmt::arg("sprites", sprites), fmt::arg("idsByName", idsByName)));
  }

  ExportJob& job_;
  const FlatAtlas& atlas_;
  std::vector<std::string> names_;  ///< The name of each region's sprite.
  std::vector<std::string> guids_;  ///< The guid of each page.
};

Result<> writeUnity(ExportJob& job) {
  job.firstPageIsMain = job.folder.mainIsPng();
  job.folder.leaveRoomFor(".meta");
  job.folder.keepImageNames();
  const Path meta = job.folder.pathOf(job.folder.mainName() + ".meta");
  if (const std::string old = readEarlierFile(meta); job.firstPageIsMain && !old.empty() && !old.contains("guid:"))
    return fail(meta, "is not Unity's, and would be replaced: export under another name");
  const auto atlas = flatAtlas(job, {.ownImages = true});  // A sheet's own .meta is the user's.
  if (!atlas) return std::unexpected(atlas.error());
  UnityAssets assets(job, *atlas);
  Json clips = Json::array();
  for (const Animation& animation : atlas->animations) {
    clips.push_back({{"name", animation.name}, {"file", assets.addClip(animation)}});
  }
  if (!job.firstPageIsMain) job.folder.addMain(jsonDocument({{"clips", std::move(clips)}}));
  job.notes.emplace_back("experimental: these files have not been tried in Unity");
  return {};
}

}  // namespace

extern const ExportFormat unityExport{
    .name = "unity",
    .title = "Unity sprites and clips",
    .extension = ".png",
    .write = writeUnity,
    .purpose = "A sliced texture, and an animation for each clip. Export into Assets.",
    .experimental = true,
};

}  // namespace fb
