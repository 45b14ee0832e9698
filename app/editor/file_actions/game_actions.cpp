#include "editor/file_actions/game_actions.hpp"

#include <fmt/format.h>

#include "editor/file_actions/export_actions.hpp"
#include "editor/file_actions/locate_actions.hpp"
#include "editor/file_actions/open_actions.hpp"
#include "export/export.hpp"
#include "platform/disk.hpp"

namespace fb {
namespace {

GameExportRequest likelyGame(const Editor& editor, GameEngine engine) {
  const ExportTarget* remembered = rememberedExport(editor.project(), engine);
  const Path near = remembered != nullptr ? remembered->file.parent_path() : editor.document().folder();
  if (!near.empty() && (remembered != nullptr || !isSample(editor, near))) {
    if (const auto game = findGame(engine, near)) return {engine, game->root};
  }
  if (engine != GameEngine::Godot) return {engine};
  return {engine, lastGodotProject(editor.paths().godotProjects), true};
}

}  // namespace

void askToExportForGame(Editor& editor, GameEngine engine) {
  editor.session().endGesture();
  editor.dialog = likelyGame(editor, engine);
}

void browseForGame(Editor& editor, GameEngine engine, const Path& folder) {
  editor.dialog = FileRequest{
      .title = fmt::format("Choose the {}’s folder, or a folder in it", wordsOf(engine).game),
      .verb = "Choose",
      .folder = disk::isFolder(folder) ? folder : startFolder(editor),
      .extensions = {".godot", ".html"},
      .then = [engine](Editor& e,
                       const std::vector<Path>& files) { e.dialog = GameExportRequest{engine, files.front()}; },
      .choosesFolder = true};
}

void exportForGame(Editor& editor, GameEngine engine, const Path& folder, GameExportChoices choices) {
  const auto write = [project = editor.project(), pixels = editor.document().pixels(), name = editor.document().name(),
                      engine, folder, choices](const Progress& progress) -> Action {
    // The game may have changed while the dialog was open, so this looks at it again.
    auto plan = planExportToFolder(project, name, engine, folder);
    if (!plan) return errorAction("Could not export", plan.error());
    const std::vector<FileChange> changes = plan->changes(choices);
    const auto written = exportProject(project, plan->target, pixels, progress, {.alsoChanges = changes});
    if (!written && isCancelled(written.error())) return [](Editor& e) { reportCancelledExport(e); };
    if (!written) return fileErrorAction("Could not export", written.error());
    const auto report =
        std::make_shared<const GameExportReport>(GameExportReport{std::move(*plan), choices, written->notes});
    return [report](Editor& e) {
      rememberExport(e, report->plan.target);
      e.dialog = GameExportDone{report};
    };
  };
  editor.runJob("Exporting", write, JobKind::Writing);
}

}  // namespace fb
