#include "games/finding/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "games/finding/game_files.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

bool isRootOf(GameEngine engine, const Path& folder) {
  if (engine == GameEngine::Godot) return isGameFile(folder / "project.godot");
  if (engine == GameEngine::Unity) return isGameFolder(folder / "Assets") && isGameFolder(folder / "ProjectSettings");
  return isGameFile(folder / "package.json") || isGameFile(folder / "index.html");
}

Result<Path> findRoot(GameEngine engine, const Path& start) {
  const GameEngineWords& words = wordsOf(engine);
  const Path home = homeFolder();
  for (Path folder = start; !isRoot(folder); folder = folder.parent_path()) {
    // A home folder often has a stray package.json, which makes no game of all below it.
    if (folder == home && folder != start) break;
    if (isRootOf(engine, folder)) return folder;
    for (const GameEngine other : {GameEngine::Godot, GameEngine::Unity}) {
      if (isRootOf(other, folder))
        return fail(folder, fmt::format("is a {}, not a {}", wordsOf(other).game, words.game));
    }
  }
  return fail(start, fmt::format("is not a {}: neither it nor a folder above it has {}", words.game, words.markers));
}

/// Godot lists its scripts' classes in a cache, so that says where an addon is that has been moved.
Path movedGodotAddon(const Path& root) {
  constexpr std::string_view start = R"("path": "res://)", end = "/flipbook_sprite_2d.gd\"";
  const std::string classes = readGameText(root / ".godot/global_script_class_cache.cfg");
  for (const std::string_view line : split(classes, '\n')) {
    if (!line.starts_with(start) || !line.ends_with(end)) continue;
    const Path script = root / pathFromUtf8(line.substr(start.size(), line.size() - start.size() - 1));
    if (isGameFile(script)) return script.parent_path();
  }
  return {};
}

Result<Game> godotGame(const Path& root) {
  constexpr int firstConfigOfGodot4 = 5;
  const std::optional<int> config = readWholeSetting(readGameText(root / "project.godot"), "config_version");
  if (config && *config < firstConfigOfGodot4)
    return fail(root, "is a project of Godot 3, and the runtime needs Godot 4. The format godot3 has the frames alone");
  Game game{GameEngine::Godot, root, root, root / "characters", root / "addons/flipbook"};
  if (const Path moved = movedGodotAddon(root); !moved.empty() && moved != game.runtime) {
    game.runtime = moved;
    game.hasPackagedRuntime = true;
  }
  return game;
}

Game unityGame(const Path& root) {
  const std::string package = "com.flipbook.runtime";
  Game game{GameEngine::Unity, root, root / "Assets", root / "Assets/Characters", root / "Packages" / package};
  game.hasPackagedRuntime = readDependencies(root / "Packages/manifest.json").contains(package);
  return game;
}

/// The names that web projects give the folder whose files are served as they are.
constexpr std::array servedFolderNames{"public", "static", "www"};

/// A page in `public` or `src` is part of the package above it.
Path wholeWebRoot(const Path& found) {
  const std::string name = utf8(found.filename());
  const bool isPart =
      name == "src" || name == "dist" || name == "build" || std::ranges::count(servedFolderNames, name) > 0;
  const bool hasOwnPackage = isGameFile(found / "package.json");
  return isPart && !hasOwnPackage && isGameFile(found.parent_path() / "package.json") ? found.parent_path() : found;
}

Path servedFolder(const Path& root, bool usesBundler, bool usesVite) {
  if (!usesBundler && isGameFile(root / "index.html")) return root;
  for (const char* name : servedFolderNames) {
    if (isGameFolder(root / name)) return root / name;
  }
  return usesVite ? root / "public" : root;
}

Game webGame(const Path& root) {
  constexpr std::array bundlers{"vite",  "webpack", "esbuild",       "rollup",       "parcel",
                                "astro", "next",    "react-scripts", "@rspack/core", "@angular/cli"};
  const std::set<std::string> packages = readDependencies(root / "package.json");
  Game game{GameEngine::Web, root};
  game.usesBundler = std::ranges::any_of(bundlers, [&](const char* name) { return packages.contains(name); });
  game.assets = servedFolder(root, game.usesBundler, packages.contains("vite"));
  game.exports = game.assets / "characters";
  const Path sources = isGameFolder(root / "src") ? root / "src" : root;
  game.runtime = (game.usesBundler ? sources : game.assets) / "flipbook";
  game.hasPackagedRuntime = game.usesBundler && packages.contains("flipbook-runtime");

  const std::string page = lowerAscii(readGameText(game.assets / "index.html"));
  if (packages.contains("pixi.js") || page.contains("pixi")) game.library = WebLibrary::Pixi;
  if (packages.contains("phaser") || page.contains("phaser")) game.library = WebLibrary::Phaser;
  return game;
}

/// Two folders whose names differ only in case would be one for a teammate on Windows or macOS.
Path spelledAsOnDisk(const Path& folder) {
  const std::vector<disk::Entry> entries = disk::entries(folder.parent_path());
  if (std::ranges::find(entries, folder, &disk::Entry::path) != entries.end()) return folder;
  const std::string name = lowerAscii(utf8(folder.filename()));
  for (const disk::Entry& entry : entries) {
    if (lowerAscii(utf8(entry.path.filename())) == name) return entry.path;
  }
  return folder;
}

Result<Game> gameAt(GameEngine engine, const Path& root) {
  if (engine == GameEngine::Godot) return godotGame(root);
  return engine == GameEngine::Unity ? unityGame(root) : webGame(wholeWebRoot(root));
}

/// Engines pass over some folders, and others are not the game's to fill.
bool isUnfitForExports(GameEngine engine, const Path& folder) {
  const std::string name = utf8(folder.filename());
  if (name.starts_with('.')) return true;
  if (engine == GameEngine::Godot) return name == "addons" || isGameFile(folder / ".gdignore");
  if (engine == GameEngine::Unity) return name == "StreamingAssets" || name == "Editor" || name.ends_with('~');
  return name == "node_modules" || name == "dist";
}

}  // namespace

Result<Game> findGame(GameEngine engine, const Path& folder) {
  Path chosen = disk::spelling(absolutePath(folder));  // A game on the web or on Linux loads by the exact name.
  if (!chosen.has_filename() || isGameFile(chosen)) chosen = chosen.parent_path();
  if (lowerExtension(chosen) == ".json" && !isGameFolder(chosen))
    return fail(chosen, "is a file's name: give a folder of the game");
  const auto root = findRoot(engine, chosen);
  const bool isMissing = !isGameFolder(root ? chosen.parent_path() : chosen);
  if (isMissing) return fail(chosen, "does not exist");
  if (!root) return std::unexpected(root.error());
  auto game = gameAt(engine, *root);
  if (game)
    game->exports = chosen != game->assets && canLoadFrom(*game, chosen) ? chosen : spelledAsOnDisk(game->exports);
  return game;
}

bool canLoadFrom(const Game& game, const Path& folder) {
  if (!liesIn(folder, game.assets) || liesIn(folder, game.runtime)) return false;
  if (game.usesBundler && liesIn(folder, game.root / "src")) return false;
  for (Path part = folder; part != game.assets; part = part.parent_path()) {
    if (isUnfitForExports(game.engine, part)) return false;
  }
  return true;
}

Path lastGodotProject(const Path& projectList) {
  const std::string list = readGameText(projectList);
  Path last;
  std::int64_t lastTime = 0;
  for (const std::string_view line : split(list, '\n')) {
    if (!line.starts_with('[') || !line.ends_with(']')) continue;
    const Path root = pathFromUtf8(line.substr(1, line.size() - 2));
    // Godot touches this file whenever it opens the project, and sorts its own list by it.
    const auto [kind, size, time] = disk::statusOf(root / "project.godot");
    if (kind == disk::Kind::Missing || time < lastTime || !findGame(GameEngine::Godot, root)) continue;
    last = root;
    lastTime = time;
  }
  return last;
}

}  // namespace fb
