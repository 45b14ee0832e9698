// Aseprite files and atlas texts: what is accepted must make a valid project.
#include "edits/source_layers.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/valid_import.hpp"
#include "image/image_file.hpp"
#include "import/aseprite/layers.hpp"
#include "import/atlas/atlas_source.hpp"
#include "import/formats/source_formats.hpp"
#include "import/layered_sources.hpp"
#include "platform/files.hpp"
#include "support/test_sources.hpp"

namespace fuzz {
namespace {

/// Large frames that are within the limits would only slow the search.
bool isSlowToDraw(double pixels) { return pixels > 1e5 && pixels <= fb::maxImagePixels; }

/// Layers that are accepted must make a valid project too, and fit the frames.
void testAsepriteLayers(std::string_view input, fb::Result<fb::Source> source, const fb::Path& file) {
  auto layered = fb::ase::LayeredFile::parse(std::string(input));
  if (!source || !layered || !layered->describeLayers(source->outline)) return;
  for (const fb::SourceLayer& layer : source->outline.layers) {
    const auto pixels = layered->paint(layer.name);  // A hidden layer may be damaged.
    require(!pixels || pixels->size() == source->pixels.size(), "a layer is laid out like the frames");
  }
  fb::Project project;
  fb::Sheet sheet{.image = file};
  takeSource(sheet, std::move(*source));
  const fb::SheetId id = addSheet(project, sheet);
  addTagClips(project, id, sheet.source->tags);
  addLayersOfSheets(project, {&id, 1});
  orderNewFramesAsSource(project, {});
  require(project.stack->layers.size() == sheet.source->layers.size(), "each layer is kept");
  require(validate(project).has_value(), "an import with layers is a valid project");
}

void testAseprite(std::string_view input, const fb::Path& folder) {
  const auto document = fb::ase::parse(input);
  if (!document || isSlowToDraw(1.0 * document->size.w * document->size.h * document->frames.size())) return;
  const auto format = std::ranges::find(fb::sourceFormats(), ".ase", &fb::SourceFormat::extension);
  requireValidImport(format->read(input, folder / "a.ase"), folder / "a.ase");
  testAsepriteLayers(input, format->read(input, folder / "a.ase"), folder / "a.ase");
}

std::vector<std::string> asepriteSeeds(const fb::Path& /*folder*/) {
  using namespace support;
  using namespace support::ase;
  const std::string pixels = bytesOf(drawn("RG/B."));
  const std::string raw = u16(2) + u16(2) + pixels;
  const std::string tileset = chunk(0x2023, u32(0) + u32(2) + u32(2) + u16(2) + u16(1) + zeros(16) + text("") +
                                                u32(std::ssize(zlib(pixels))) + zlib(pixels));
  const std::string map = u16(2) + u16(1) + u16(32) + u32(0xFF) + u32(0x100) + u32(0x200) + u32(0x400) + zeros(10) +
                          zlib(u32(0x701) + u32(0));
  const std::vector<Frame> frames{
      {{chunk(0x0004, u16(1) + u8(0) + u8(1) + "abc"), layer({.flags = 9}),
        layer({.kind = 1, .opacity = 99, .name = "group"}), layer({.level = 1, .blend = 12}),
        tags({{"a", 0, 1, 2, 3}, {"b", 1, 1, 1, 2}}), slice("s", {{0, 1, 1, 2, 2, 1, 1}}), cel({}, 0, raw),
        cel({.layer = 2, .x = 1, .z = -3}, 0, raw)}},
      {{chunk(0x2019, u32(1) + zeros(18) + "abcd"), cel({}, 1, u16(0))}}};
  return {
      file({{3, 3}, 32, 3}, frames), file({{3, 3}, 16}, frames), file({{3, 3}, 8}, frames),
      file({{4, 2}},
           {{{tileset, layer({.kind = 2}), layer({.flags = 0}), cel({}, 3, map), cel({.layer = 1, .z = -1}, "RG")}}})};
}

void testAtlas(std::string_view input, const fb::Path& folder) {
  for (const fb::SourceFormat& format : fb::sourceFormats()) {
    if (format.parseAtlas == nullptr) continue;
    auto text = format.parseAtlas(input);
    if (!text) continue;
    double pixels = 0;
    for (const fb::AtlasRegion& region : text->regions) {
      // A canvas grows to hold a region that sticks out of it.
      pixels += (std::max({1, region.untrimmed.w, region.size.w}) + std::abs(1.0 * region.trim.x)) *
                (std::max({1, region.untrimmed.h, region.size.h}) + std::abs(1.0 * region.trim.y));
    }
    if (isSlowToDraw(pixels)) continue;
    // An input must not open other files.
    for (fb::AtlasSourcePage& page : text->pages) page.image = "page.png";
    for (std::string& name : text->related) name = name.size() % 2 == 0 ? "other.json" : "missing.json";
    requireValidImport(fb::unpackAtlas(std::move(*text), folder / "pages/a.atlas"), folder / "pages/a.atlas");
  }
}

/// A sheet from Aseprite with frames of these names. With `split`, they are the tiles of a grid.
std::string asepriteSheetSeed(const std::vector<std::string>& names, const std::string& moreTags = "",
                              bool split = false) {
  std::string text = R"({"frames":{)";
  for (std::size_t i = 0; i < names.size(); ++i) {
    text += (i > 0 ? ",\"" : "\"") + names[i] + R"(":{"frame":{"x":1,"y":1,"w":2,"h":2})";
    text += split && i % 2 == 1 ? R"(,"spriteSourceSize":{"x":2,"y":0}})" : "}";
  }
  return text + R"(},"meta":{"app":"aseprite","layers":[{"name":"g"},{"name":"low","group":"g","opacity":9},
{"name":"top","blendMode":"multiply","cels":[{"frame":0,"zIndex":-2}]}],
"slices":[{"name":"s","keys":[{"frame":1,"bounds":{"x":0,"y":0,"w":1,"h":1}}]}],
"frameTags":[{"name":"a-run","from":0,"to":2,"direction":"pingpong"},{"name":"hit","from":1,"to":2,"repeat":"2"})" +
         moreTags + "]}}";
}

std::vector<std::string> atlasSeeds(const fb::Path& folder) {
  fb::Bitmap page({16, 16});
  page.fill({1, 1, 12, 12}, {9, 99, 200, 128});
  require(fb::writeFile(folder / "pages/page.png", fb::encodePng(page)).has_value(), "the page can be written");
  const std::string other = R"({"frames":{"a2":{"frame":{"x":1,"y":1,"w":2,"h":2}}},"animations":{"a":["a2"]},
"meta":{"image":"page.png","related_multi_packs":["other.json"]}})";
  require(fb::writeFile(folder / "pages/other.json", other).has_value(), "the second text can be written");
  return {
      asepriteSheetSeed({"a (low) 0.ase", "a (low) 2.ase", "a (top) 0.ase"}),
      asepriteSheetSeed({"a g low #run 0", "a top #run 0", "a top #hit 1"}),
      asepriteSheetSeed({"a 1", "a 3", "b 1", "b 2"}, R"(,{"name":"hit","from":0,"to":1})"),
      asepriteSheetSeed({"0", "1", "2", "0", "1"}),
      asepriteSheetSeed({"a 0", "a 1"}),
      asepriteSheetSeed({"a 0", "a 0", "a 2", "a 2"}, "", true),
      R"({"frames":{"a1":{"frame":{"x":1,"y":1,"w":5,"h":4},"verticesUV":[[1,1],[6,1.5],[1,5]],"triangles":[[0,1,2]]},
"a1":{"frame":{"x":1,"y":1,"w":5,"h":4},"rotated":true,"vertices":[[0,0],[5,0],[0,4]],"triangles":[[0,1,2]]}},
"animations":{"a":["a1","a1"],"b":["a2"]},"meta":{"related_multi_packs":["ab","c"]}})",
      R"(<TextureAtlas><Animation name="w1" fps="12" loop="false"/>
<SubTexture name="w1_0000" x="1" y="1" width="2" height="2" frameX="1" frameY="-3" frameWidth="2" frameHeight="2"/>
<SubTexture name="a10000" x="1" y="1" width="1" height="1"/><SubTexture name="a20001" x="1" y="1" width="1" height="1"/>
<SubTexture name="0_b1_8x9@1.5x_delay-0.1s" x="1" y="1" width="1" height="1"/>
<SubTexture name="1_b2_9x9 (70ms)@1.5x" x="1" y="1" width="1" height="1"/></TextureAtlas>)",
      R"({"frames":{"a1.png":{"frame":{"x":1,"y":1,"w":5,"h":4},"rotated":true,"duration":50,"pivot":{"x":0.5,"y":1},
"spriteSourceSize":{"x":1,"y":3,"w":3,"h":2},"sourceSize":{"w":8,"h":6}}},"animations":{"a":["a1.png"]},
"meta":{"image":"a.png","size":{"w":16,"h":16},"frameTags":[{"name":"t","from":0,"to":0,"direction":"pingpong","repeat":"3"}],
"slices":[{"name":"s","keys":[{"frame":0,"bounds":{"x":2,"y":4,"w":4,"h":2},"pivot":{"x":2,"y":2}}]}]}})",
      R"({"textures":[{"image":"a.png","frames":[{"filename":"a/1","frame":{"x":1,"y":1,"w":5,"h":4}}]}]})",
      R"(<TextureAtlas imagePath="a.png"><SubTexture name="a0" x="1" y="1" width="5" height="2" frameX="-1" frameY="-3"
frameWidth="8" frameHeight="6" rotated="true" pivotX="1" pivotY="2.5" flipX="true"/></TextureAtlas>)",
      R"(a.png
size: 16, 16
pma: true
w
 rotate: true
 xy: 1, 1
 size: 5, 2
 orig: 8, 6
 offset: 1, 1
 index: 0

b.png
w
index:1
bounds:1,1,5,2
offsets:1,1,8,6
rotate:180
)"};
}

}  // namespace

const Target aseprite{"aseprite", testAseprite, asepriteSeeds};
const Target atlas{"atlas", testAtlas, atlasSeeds};

}  // namespace fuzz
