#include "cli/game_option.hpp"

#include <ostream>

#include "cli/cached_export.hpp"
#include "games/game_export.hpp"

namespace fb {
namespace {

void printNextSteps(const GameExport& plan, GameExportChoices choices, const Console& console) {
  if (plan.hasSceneAfter(choices))
    console.notice(plan.scene.file,
                   "open this scene in Godot, and press F6" + (plan.scene.keys.empty() ? "" : ". " + plan.scene.keys));
  if (plan.game.engine == GameEngine::Godot && plan.scene.file.empty()) {
    console.notice(Path(plan.target.file).replace_extension(".tscn"),
                   "is not written, as a scene or script of that name is there already");
  }
  console.err << '\n' << plan.lines.front().where << "\n\n" << plan.lines.front().code;
}

}  // namespace

Result<std::vector<Path>> exportIntoGame(const SharedExport::Character& character, const ExportPass& pass) {
  const auto plan = planGameExport(character.project, *pass.arguments.game, character.target);
  if (!plan) return std::unexpected(plan.error());
  if (pass.isRepeat) return exportIfNeeded(character, pass);

  const GameExportChoices choices{.addsRuntime = pass.arguments.addsRuntime};
  const RuntimePlan& runtime = plan->runtime;
  if (choices.addsRuntime && !runtime.obstacle.empty()) return fail(plan->game.root, plan->runtimeNote());
  const std::vector<FileChange> changes = plan->changes(choices);
  auto files = exportIfNeeded(character, pass, changes);
  if (!files) return files;

  const Console& console = pass.console;
  if (plan->writesScene(choices)) {
    for (const FileContent& content : plan->scene.writes) console.out << utf8(content.file) << '\n';
  }
  if (choices.addsRuntime && runtime.canBeWritten()) {
    console.out << utf8(plan->game.runtime) << '\n';
  } else if (runtime.state != RuntimeState::Current && !std::exchange(pass.hasNotedRuntime, true)) {
    console.notice(plan->game.root,
                   plan->runtimeNote() + (runtime.canBeWritten() ? " --add-runtime writes this one." : ""));
  }
  console.out.flush();
  if (!namesManyProjects(pass.arguments.inputs)) printNextSteps(*plan, choices, console);
  return files;
}

}  // namespace fb
