#include "model/scene.hpp"

#include <fmt/format.h>

#include "model/project.hpp"

namespace fb {

Result<> validateScene(const Project& project) {
  const auto refuse = [](std::string_view key, std::string cause) {
    return std::unexpected(Error{.place = fmt::format("scene.{}", key), .cause = std::move(cause)});
  };
  const Scene& scene = project.scene;
  for (const SceneSetting& setting : sceneSettings) {
    const double value = scene.*setting.value;
    if (value >= setting.least && value <= setting.most) continue;
    return refuse(setting.key, fmt::format("must be from {} to {}", setting.least, setting.most));
  }
  if (scene.balls != std::floor(scene.balls)) return refuse("balls", "must be a whole number");
  for (const auto& [key, clip] : {std::pair("chaser", scene.chaser), {"dummy", scene.dummy}}) {
    if (clip != ClipId::None && !project.findClip(clip))
      return refuse(key, fmt::format("no clip has the id {}", std::to_underlying(clip)));
  }
  return {};
}

}  // namespace fb
