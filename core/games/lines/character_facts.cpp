#include "games/lines/character_facts.hpp"

#include "bake/bake.hpp"
#include "import/sheet_loading.hpp"
#include "model/frame_picture.hpp"

namespace fb {
namespace {

using Control = CharacterFacts::Control;

constexpr std::size_t mostClips = 4;

Control controlOf(const Parameter& parameter, double walkingSpeed) {
  if (parameter.type == ParameterType::Number) {
    const bool isSpeed = parameter.name == "speed" || parameter.name == "vx";
    return {Control::Kind::Number, parameter.name, isSpeed ? walkingSpeed : parameter.value};
  }
  const char key = parameter.key.size() == 1 ? parameter.key.front() : '\0';
  const bool isPlainKey = (key >= 'A' && key <= 'Z') || (key >= '0' && key <= '9');
  return {parameter.type == ParameterType::Trigger ? Control::Kind::Trigger : Control::Kind::Bool, parameter.name,
          parameter.name == "onGround" ? 1 : parameter.value, isPlainKey ? key : '\0'};
}

/// Gives a digit to each trigger and clip that has no key of its own, and drops those for which none is left.
void assignKeys(std::vector<Control>& controls) {
  for (auto control = controls.begin(); control != controls.end(); ++control) {
    if (control->kind == Control::Kind::Number || control->kind == Control::Kind::Bool) continue;
    if (control->key != 0 && std::ranges::count(controls.begin(), control, control->key, &Control::key) == 0) continue;
    char digit = '1';
    while (std::ranges::count(controls, digit, &Control::key) > 0) ++digit;
    control->key = digit <= '9' ? digit : '\0';
  }
  std::erase_if(controls,
                [](const Control& control) { return control.kind == Control::Kind::Trigger && control.key == 0; });
}

}  // namespace

CharacterFacts factsOf(const Project& project, const ExportTarget& target, const Game& game,
                       std::size_t mostParameters) {
  const flipbook::Descriptor descriptor = bake(project).descriptor;
  CharacterFacts facts{.name = utf8(target.file.stem()),
                       .path = utf8(relativePath(target.file, game.assets)),
                       .hasMachine = !descriptor.machine.states.empty(),
                       .facesLeft = project.facesLeft,
                       .walksInFourDirections = project.scene.kind != SceneKind::Platformer,
                       .jumps = project.scene.kind == SceneKind::Platformer,
                       .jumpSpeed = project.scene.jumpSpeed,
                       .gravity = project.scene.gravity};
  facts.walkingSpeed = facts.walksInFourDirections ? project.scene.walkSpeed : project.scene.runSpeed;
  for (const Parameter& parameter : project.machine->parameters) {
    if (facts.hasMachine && facts.controls.size() < mostParameters)
      facts.controls.push_back(controlOf(parameter, facts.walkingSpeed));
  }
  for (const State& state : project.machine->states) {
    if (state.movement != 1) facts.slowStates.emplace_back(state.name, state.movement);
  }
  for (const flipbook::Clip& clip : descriptor.clips) {
    if (!facts.hasMachine && facts.controls.size() < mostClips) facts.controls.push_back({.name = clip.name});
    for (const flipbook::Frame& frame : clip.frames) {
      facts.hasEvents = facts.hasEvents || !frame.events.empty();
      facts.hasRootMotion = facts.hasRootMotion || frame.move.x != 0 || frame.move.y != 0;
    }
  }
  assignKeys(facts.controls);
  if (!descriptor.sprites.empty())
    facts.height = std::max(1, static_cast<int>(descriptor.sprites.front().size.h * target.scale));
  return facts;
}

RectF startingInkOf(const Project& project, const ExportTarget& target) {
  constexpr Rect unknown{-8, -32, 16, 32};
  Rect ink;
  if (const Motion* motion = startingMotion(project)) {
    const Sheet* sheet = project.findSheet(motion->frames.front().cell.sheet);
    if (const auto pixels = sheet != nullptr ? loadSheetPixels(*sheet).value_or(nullptr) : nullptr)
      ink = FramePicture(project, {{sheet->id, pixels}}, *motion, motion->frames.front()).bounds();
  }
  const RectF found = toFloat(ink.h > 0 ? ink : unknown);
  const auto scale = static_cast<float>(target.scale);
  return {found.x * scale, found.y * scale, found.w * scale, found.h * scale};
}

}  // namespace fb
