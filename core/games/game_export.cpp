#include "games/game_export.hpp"

#include <fmt/format.h>

#include <ranges>

#include "export/ownership/file_names.hpp"
#include "games/finding/game_files.hpp"
#include "platform/disk.hpp"

namespace fb {
namespace {

/// It need not load: one that a merge or a later Flipbook has left is an export all the same.
bool looksLikeDescriptor(std::string_view text) {
  std::string start(text.substr(0, text.find("\"images\"")));
  std::erase_if(start, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  return start.contains(R"("format":"flipbook")") || flipbook::parse(text);
}

}  // namespace

bool GameExport::hasRuntimeAfter(GameExportChoices choices) const {
  return !runtime.isAbsent() || (choices.addsRuntime && runtime.canBeWritten());
}

bool GameExport::hasSceneAfter(GameExportChoices choices) const {
  return !scene.file.empty() && hasRuntimeAfter(choices) && (scene.isThere || choices.addsScene);
}

std::vector<FileChange> GameExport::changes(GameExportChoices choices) const {
  std::vector<FileChange> all;
  if (choices.addsRuntime) {
    for (const Path& file : runtime.removals) all.push_back({file});
    for (const auto& [file, bytes] : runtime.writes) all.push_back({file, bytes});
  }
  if (writesScene(choices)) {
    for (const auto& [file, bytes] : scene.writes) all.push_back({file, bytes});
  }
  return all;
}

std::string GameExport::runtimeNote() const {
  const std::string folder = shortPath(game.runtime);
  switch (runtime.state) {
    case RuntimeState::Missing: return "The game has no Flipbook runtime, and cannot play the export without it.";
    case RuntimeState::Outdated: return fmt::format("The runtime in {} is out of date.", folder);
    case RuntimeState::Current: return fmt::format("The runtime in {} is up to date.", folder);
    case RuntimeState::Newer: return fmt::format("The runtime in {} is from a later Flipbook, and stays.", folder);
    case RuntimeState::Changed:
      return fmt::format(
          "The runtime stays as it is, since {} was changed or is not from Flipbook. For a fresh one, "
          "move {} out of the game.",
          shortPath(runtime.obstacle), folder);
    case RuntimeState::Blocked:
      return fmt::format("The runtime cannot be added, since {} is in the way and is not from Flipbook.",
                         shortPath(runtime.obstacle));
    case RuntimeState::Packaged: break;
  }
  if (game.engine == GameEngine::Godot) return fmt::format("The game has its own copy of the runtime, in {}.", folder);
  return "The game gets the runtime from its package manager.";
}

Path exportFileIn(const Game& game, std::string_view name) {
  std::string stem = fileNamePart(name.empty() ? "character" : name);
  if (stem.starts_with('.')) stem.front() = '_';  // Engines pass over a hidden file.
  return game.exports / pathFromUtf8(storableName(stem + ".json"));
}

const ExportTarget* rememberedExport(const Project& project, GameEngine engine, const Path& root) {
  for (const ExportTarget& target : project.exports | std::views::reverse) {
    if (target.format != ExportTarget().format || lowerExtension(target.file) != ".json") continue;
    const auto game = findGame(engine, target.file.parent_path());
    if (game && canLoadFrom(*game, target.file.parent_path()) && (root.empty() || isSameFile(game->root, root)))
      return &target;
  }
  return nullptr;
}

Result<GameExport> planGameExport(const Project& project, const Game& game, const ExportTarget& target) {
  GameExport plan{game, target, isNameTaken(target.file)};
  const bool isEmptyFile = disk::isFile(target.file) && disk::statusOf(target.file).size == 0;
  if (plan.replacesExport && !isEmptyFile && !looksLikeDescriptor(readGameText(target.file)))
    return fail(target.file, "is there already, and is not a Flipbook export: choose another folder of the game");
  if (!game.hasPackagedRuntime) plan.runtime = planRuntime(game.runtime, carriedRuntime(game.engine));
  const CharacterFacts character = factsOf(project, target, game);
  if (game.engine == GameEngine::Web) plan.lines = webLines(character, game);
  if (game.engine == GameEngine::Unity) plan.lines = {unityLines(character)};
  if (game.engine == GameEngine::Godot) {
    plan.lines = {godotLines(character)};
    plan.scene = planGodotScene(project, target, game);
  }
  return plan;
}

Result<GameExport> planExportToFolder(const Project& project, std::string_view name, GameEngine engine,
                                      const Path& folder) {
  const auto game = findGame(engine, folder);
  if (!game) return std::unexpected(game.error());
  const ExportTarget* remembered = rememberedExport(project, engine, game->root);
  ExportTarget target = remembered != nullptr ? *remembered : ExportTarget{};
  const bool namesPlace = liesIn(absolutePath(folder), game->exports);
  if (remembered == nullptr || (namesPlace && !isSameFile(target.file.parent_path(), game->exports))) {
    target.file = exportFileIn(*game, name);
    return planGameExport(project, *game, target);
  }
  // The project may reach the same game by another path, through a link.
  return planGameExport(project, findGame(engine, target.file.parent_path()).value_or(*game), target);
}

}  // namespace fb
