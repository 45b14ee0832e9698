// What an export finds in its folder: any bytes must be read safely, and must never make it claim a file of others.
#include "export/ownership/engine_settings.hpp"
#include "export/ownership/folder_survey.hpp"
#include "fuzz/targets.hpp"
#include "image/image_file.hpp"
#include "platform/files.hpp"

namespace fuzz {
namespace {

constexpr std::string_view emptyExport = "{\n  \"a\": 1\n}\n";

void testEarlierExport(std::string_view input, const fb::Path& folder) {
  if (const auto record = fb::readRecord(input)) {
    require(fb::readRecord(fb::withRecord(emptyExport, *record)) == record, "a record that was read can be written");
  }
  fb::contentHash(input);
  fb::readNamedFiles(input);
  require(!fb::readGodotSettings(input).uid.contains('"'), "a uid needs no escapes");
  require(!fb::readMetaValue(input, "guid").value_or("").contains('\n'), "a guid is one word");

  const fb::Path game = folder / "game";
  require(fb::writeFile(game / "hero.json", std::string(input)).has_value(), "the input can be written");
  for (const char* main : {"hero.json", "other.json"}) {
    const fb::FolderSurvey survey({}, game / main);
    for (const fb::RecordedFile& file : survey.replaceableFiles())
      require(survey.listing().hasFile(file.name), "only a file of the folder is replaced");
    require(!survey.mayReplace("art.png"), "art is never replaced");
  }
}

std::vector<std::string> earlierExportSeeds(const fb::Path& folder) {
  const std::string png = fb::encodePng(fb::Bitmap({2, 2}));
  require(fb::writeFile(folder / "game/hero.atlas.png", png) && fb::writeFile(folder / "game/art.png", png + "art"),
          "the images can be written");
  std::vector<std::string> seeds{
      R"({"format": "flipbook", "images": [{"file": "hero.atlas.png"}, {"file": "art.png"}]})",
      R"({"frames": {}, "meta": {"app": "Flipbook", "image": "./art.png", "related_multi_packs": ["hero_2.json"]}})",
      R"({"textures": [{"image": "hero.phaser_2.png"}]})",
      R"({"pivot": [1, 2], "image": "a.png", "clips": [{"files": ["hero.atlas.png"], "file": "hero_run.anim"}]})",
      "\nart.png\nsize: 2, 2\nformat: RGBA8888\n",
      "guid: 00112233445566778899aabbccddeeff\r\nTextureImporter:\r\n  filterMode: 1\r\n"};
  const fb::FileRecord record{"", {{"hero.atlas.png", fb::contentHash(png)}, {"häst 2.png"}}};
  for (const std::string& file : std::vector<std::string>{
           png, std::string(emptyExport),
           "<?xml version=\"1.0\"?>\n<TextureAtlas imagePath=\"art.png\"><Animation/></TextureAtlas>\n",
           "[gd_resource type=\"SpriteFrames\" format=3 uid=\"uid://b7x\"]\n[ext_resource "
           "path=\"res://game/art.png\"]\n"
           "[sub_resource type=\"CanvasTexture\"]\ntexture_filter = 1\n[resource]\n"}) {
    seeds.insert(seeds.end(), {file, fb::withRecord(file, record)});
  }
  return seeds;
}

}  // namespace

const Target earlierExport{"earlier-export", testEarlierExport, earlierExportSeeds};

}  // namespace fuzz
