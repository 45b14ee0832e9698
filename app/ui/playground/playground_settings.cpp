// The scene's kind and numbers.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "edits/root_motion.hpp"
#include "ui/panel/clip_controls.hpp"
#include "ui/playground/playground_parts.hpp"
#include "ui/widgets/fields.hpp"

namespace fb {
namespace {

constexpr float sceneFieldWidth = 150;

void sceneClip(Ui& ui, const char* id, std::string_view name, ClipId Scene::* member, std::string_view none) {
  property(name);
  if (const auto chosen = clipChoice(ui, id, ui.editor.project().scene.*member, none, px(sceneFieldWidth))) {
    ui.edit("Change scene", [=](Project& project) { project.scene.*member = *chosen; });
  }
}

void sceneNumber(Ui& ui, const SceneSetting& setting) {
  const bool isScale = setting.value == &Scene::scale;
  const NumberField field{.id = setting.key,
                          .width = px(sceneFieldWidth),
                          .least = isScale ? 0.05 : setting.least,
                          .most = setting.most,
                          .decimals = setting.value == &Scene::balls ? 0 : 2,
                          .step = setting.step,
                          .suffix = setting.unit};
  const double value = isScale ? ui.editor.playground().figures()[0].scale : ui.editor.project().scene.*setting.value;
  property(setting.label);
  if (const auto typed = numberField(field, value)) {
    ui.gesture("Change scene", [member = setting.value, typed](Project& p) { p.scene.*member = *typed; });
  }
  if (isScale) tooltip("How large the character is in the scene");
}

void sceneSettingsPopup(Ui& ui) {
  const Scene& scene = ui.editor.project().scene;
  for (const SceneSetting& setting : sceneSettings) {
    if (setting.kind.value_or(scene.kind) != scene.kind) continue;
    if (setting.value == &Scene::chaserSpeed) sceneClip(ui, "chaser", "Chaser", &Scene::chaser, "Nobody");
    sceneNumber(ui, setting);
  }
  if (scene.kind == SceneKind::Platformer) {
    sceneClip(ui, "dummy", "Dummy", &Scene::dummy, "A plain post");
    tooltip("What a box named hit can hit. Its clip plays at each hit.");
  }
  if (checkbox("The art faces left", ui.editor.project().facesLeft)) ui.run("clip.facesLeft");
  tooltip("Tick this if the character runs backwards");
  const std::string fed = fmt::format("{}", fmt::join(rulesOf(scene.kind).feeds, ", "));
  paragraph(fmt::format("The scene sets the parameters named {}.", fed));
  if (std::ranges::any_of(ui.editor.project().clips, [](const auto& clip) { return hasRootMotion(clip->motion); }))
    paragraph("A clip with root motion travels by that, and not at these speeds.");
  if (!button("Copy inputs as a script", ButtonStyle::Plain, freeWidth())) {
    tooltip("All since the last start, for flipbook-cli play");
    return;
  }
  ImGui::SetClipboardText(ui.editor.playground().scriptOfRecording().c_str());
  ui.post([](Editor& e) { e.showNotice("Copied the inputs. Give them to flipbook-cli play."); });
  ImGui::CloseCurrentPopup();
}

}  // namespace

void sceneControls(Ui& ui) {
  static constexpr std::array kinds{"Platformer", "Top-down", "Bouncing"};
  if (const auto chosen = choice("scene", kinds, static_cast<int>(ui.editor.project().scene.kind), px(108))) {
    ui.edit("Change scene", [chosen](Project& p) { p.scene.kind = static_cast<SceneKind>(*chosen); });
  }
  tooltip("The kind of scene");
  ImGui::SameLine(0, px(2));
  if (iconButton(icon::sliders, "Scene settings")) ImGui::OpenPopup("scene settings");
  if (!ImGui::IsPopupOpen("scene settings")) return;
  ImGui::SetNextWindowPos(vec(bottomRight(itemRect()) + PointF{0, px(2)}), ImGuiCond_Always, {1, 0});
  ImGui::SetNextWindowSize({px(sceneFieldWidth + 62) + ImGui::GetStyle().ItemSpacing.x + px(20), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 10));
  const bool open = ImGui::BeginPopup("scene settings");
  ImGui::PopStyleVar();
  if (!open) return;
  sceneSettingsPopup(ui);
  ImGui::EndPopup();
}

}  // namespace fb
