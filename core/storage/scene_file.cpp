#include "storage/scene_file.hpp"

namespace fb {
namespace {

constexpr std::array<std::string_view, 3> sceneKindNames{"platformer", "top_down", "bouncing"};

}  // namespace

Json writeScene(const Scene& scene) {
  const Scene usual;
  Json json{{"kind", sceneKindNames[static_cast<std::size_t>(scene.kind)]}};
  if (scene.dummy != ClipId::None) json["dummy"] = scene.dummy;
  if (scene.chaser != ClipId::None) json["chaser"] = scene.chaser;
  for (const SceneSetting& setting : sceneSettings) {
    if (scene.*setting.value != usual.*setting.value) json[setting.key] = scene.*setting.value;
  }
  return json;
}

Scene readScene(const JsonReader& json) {
  Scene scene;
  if (json["kind"]) scene.kind = static_cast<SceneKind>(json["kind"].choice(sceneKindNames));
  if (json["dummy"]) scene.dummy = static_cast<ClipId>(json["dummy"].integer());
  if (json["chaser"]) scene.chaser = static_cast<ClipId>(json["chaser"].integer());
  for (const SceneSetting& setting : sceneSettings) {
    if (json[setting.key]) scene.*setting.value = json[setting.key].number();
  }
  return scene;
}

}  // namespace fb
