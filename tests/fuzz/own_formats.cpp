// Descriptors, projects and clip specs: what is accepted must also play, and save.
#include <flipbook/flipbook.hpp>

#include "bake/bake.hpp"
#include "edits/clip_edits.hpp"
#include "edits/clip_spec.hpp"
#include "fuzz/targets.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fuzz {
namespace {

void playThrough(const flipbook::Descriptor& played) {
  const auto checkEvent = [&](const flipbook::Event& event) { require(event.count > 0, "an event happens"); };
  flipbook::Outfit outfit(played);
  for (const flipbook::Layer& layer : played.layers) {
    if (!layer.parts.empty()) require(outfit.wear(layer.name, layer.parts.back().name), "a part can be worn");
  }
  for (const flipbook::Clip& clip : played.clips) {
    flipbook::Player player(played, clip.name);
    for (const double seconds : {0.0, 0.0001, 0.017, 0.2}) {
      player.advance(seconds, checkEvent);
      require(player.pose().frame == &clip.frames.at(player.frame()), "a clip shows one of its frames");
      for (const flipbook::DrawItem& item : outfit.drawList(player))
        require(static_cast<std::size_t>(item.image) < played.images.size(), "what is drawn has an image");
    }
    player.release();
    player.advance(1e6);
  }
  flipbook::LargeMachine machine(played);
  for (const flipbook::Parameter& parameter : played.machine.parameters) {
    machine.advance(0.05, checkEvent);
    machine.set(parameter.name, 1);
    machine.fire(parameter.name);
    machine.face(-1, 1);
  }
  machine.advance(0.2, checkEvent);
  machine.pose();
}

void testDescriptor(std::string_view input, const fb::Path& /*folder*/) {
  const flipbook::Loaded loaded = flipbook::parse(input);
  require(static_cast<bool>(loaded) == loaded.error.empty(), "a refusal has a cause");
  if (loaded) playThrough(*loaded);
}

std::vector<std::string> descriptorSeeds(const fb::Path& /*folder*/) {
  return {R"({"format":"flipbook","version":1,"images":[{"file":"a.png","size":[64,64]}],
"sprites":[{"image":0,"rect":[0,0,8,8],"trim":[1,2],"size":[9,12]}],
"layers":[{"name":"l","worn":"p","parts":[{"name":"p","sprites":[0]},{"name":"q","sprites":[-1]}]},{"name":"m"}],
"layerOrders":[[1,0]],"held":[{"point":"p","clip":"b"}],
"clips":[{"name":"a","intro":1,"outro":1,"direction":"pingpong","flipX":true,"frames":[
{"sprite":0,"ms":10,"events":["e"],"spans":["s"]},{"sprite":0,"ms":8.5,"pivot":[1,2],
"boxes":[{"name":"b","rect":[1,1,2,2]}],"points":[{"name":"p","at":[1,2],"angle":30,"behind":true}]},
{"sprite":0,"ms":5,"move":[1.5,-2],"values":{"e":3,"s":"t"},"layerOrder":0},{"sprite":0,"ms":7}]},
{"name":"b","repeat":2,"frames":[{"sprite":0,"ms":50}]}],
"machine":{"parameters":[{"name":"v","type":"number","value":2},{"name":"t","type":"trigger","keep":60}],"start":"a",
"states":[{"name":"a","clip":"a","speed":2},{"name":"b","clips":{"right":"a","up":"b"}}],
"transitions":[{"from":["a"],"to":"b","when":[["t","==",true],["v","<",2]],"after":10,"release":true},
{"to":"a","atEnd":true,"restart":true,"keepPhase":true,"fromFrame":1}]}})"};
}

void testProject(std::string_view input, const fb::Path& folder) {
  const fb::Path file = folder / "p.flipbook";
  const auto read = fb::projectFromText(input, file);
  if (!read) return;
  const std::string saved = fb::projectToText(*read, file);
  const auto again = fb::projectFromText(saved, file);
  require(again.has_value(), "a saved project opens: " + (again ? "" : describe(again.error())));
  require(fb::projectToText(*again, file) == saved, "opening and saving changes no byte");
  playThrough(fb::bake(*read).descriptor);
}

std::vector<std::string> projectSeeds(const fb::Path& /*folder*/) {
  std::vector<std::string> seeds{R"({"format":"flipbook-project","version":1,"sheets":[
{"id":1,"image":"a.png","size":[32,16],"key":"FF00FF","grid":{"cell":[8,8],"offset":[1,1],"spacing":[1,0]}},
{"id":2,"image":"a.ase","size":[8,8],"cells":[{"id":1,"rect":[0,0,8,8],"pivot":[4,8]}],
"source":{"frames":[{"ms":100,"hash":"00000000000000ff"}],"tags":[{"name":"a","frames":[0],"repeat":1}]}}],
"clips":[{"id":1,"name":"a","tag":"a","direction":"pingpong","loopFirst":2,"frames":[
{"id":1,"sheet":1,"cell":[1,0],"ms":10,"events":["e"],"spans":["s"],"boxes":[{"name":"b","rect":[1,1,2,2]}]},
{"id":2,"sheet":2,"free":1,"ms":8.5,"points":[{"name":"p","at":[1,2]}]},{"sheet":1,"lost":1,"ms":5}]},
{"id":2,"name":"b","mirrorOf":1}],"doubledIds":[{"clip":1,"frame":1,"had":2}],
"exports":[{"file":"../a.json","pack":{"padding":2}}]})"};
  for (const auto& file : std::filesystem::recursive_directory_iterator(fb::Path(FLIPBOOK_SOURCE_DIR) / "samples")) {
    if (file.path().extension() == fb::projectExtension) seeds.push_back(fb::readFile(file).value());
  }
  return seeds;
}

void testClipSpec(std::string_view input, const fb::Path& folder) {
  const auto spec = fb::parseClipSpec(input);
  if (!spec) return;
  fb::Project sliced;
  addSheet(sliced, {.image = folder / "a.png", .size = {64, 64}, .grid = fb::Grid{{8, 8}}});
  if (addClipFromSpec(sliced, *spec)) require(validate(sliced).has_value(), "a spec makes a valid clip");
}

std::vector<std::string> clipSpecSeeds(const fb::Path& /*folder*/) {
  return {"run=0-3,7,5:80ms:once", "å=b=9-2:12.5fps:reverse:pingpong:flipx:flipy"};
}

}  // namespace

const Target descriptor{"descriptor", testDescriptor, descriptorSeeds};
const Target project{"project", testProject, projectSeeds};
const Target clipSpec{"clip-spec", testClipSpec, clipSpecSeeds};

}  // namespace fuzz
