#include "scene.hpp"

#include <fmt/core.h>

#include "project.hpp"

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
  if (scene.chaser != ClipId::None && project.findClip(scene.chaser) == nullptr) {
    return refuse("chaser", fmt::format("no clip has the id {}", std::to_underlying(scene.chaser)));
  }
  return {};
}

}  // namespace fb
