#include "export/page/page_settings.hpp"

#include "base/json/json_values.hpp"

namespace fb {
namespace {

/// Whether the export has it: a clip without frames is left out.
bool isExported(const ExportJob& job, const Clip& clip) {
  return job.descriptor.findClip(clip.name) != flipbook::ClipId::None;
}

/// Lists the chaser's clip, or every clip of its direction set.
Json chaserJson(const ExportJob& job) {
  Json clips = Json::array();
  const Clip* chosen = job.project.findClip(job.project.scene.chaser);
  if (chosen == nullptr) return clips;
  for (const Shared<Clip>& clip : job.project.clips) {
    const bool belongs = clip->id == chosen->id || (chosen->set != ClipId::None && clip->set == chosen->set);
    if (belongs && isExported(job, *clip))
      clips.push_back({{"clip", clip->name}, {"eighthsOfTurn", std::to_underlying(clip->facing)}});
  }
  return clips;
}

Json sceneJson(const ExportJob& job) {
  constexpr std::array kindNames{"platformer", "topDown", "bouncing"};
  const Scene& scene = job.project.scene;
  Json json{{"kind", kindNames[std::to_underlying(scene.kind)]}};
  for (const SceneSetting& setting : sceneSettings) json[setting.key] = scene.*setting.value;
  const Clip* dummy = job.project.findClip(scene.dummy);
  json["dummy"] = dummy != nullptr && isExported(job, *dummy) ? Json(dummy->name) : Json();
  json["chaser"] = chaserJson(job);
  return json;
}

}  // namespace

std::string pageSettingsText(const ExportJob& job) {
  Json keys = Json::array();
  for (const Parameter& parameter : job.project.machine->parameters) {
    if (!parameter.key.empty() && parameter.type != ParameterType::Number)
      keys.push_back({{"parameter", parameter.name}, {"key", parameter.key}});
  }
  const auto movementJson = [](const State& state) { return Json{{"state", state.name}, {"factor", state.movement}}; };
  return jsonDocument({{"smooth", job.isSmoothArt},
                       {"artScale", job.target.scale},
                       {"scene", sceneJson(job)},
                       {"keys", keys},
                       {"movement", jsonList(job.project.machine->states, movementJson)}});
}

}  // namespace fb
