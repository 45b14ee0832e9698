#include "games/carried_runtimes.hpp"

#include <fmt/format.h>
#include <embedded/godotAddon.hpp>
#include <embedded/unityPackage.hpp>
#include <embedded/webBundles.hpp>
#include <embedded/webSources.hpp>

namespace fb {
namespace {

namespace embedded = flipbook::embedded;

RuntimeFiles filesOf(std::span<const embedded::File> table) {
  RuntimeFiles files;
  for (const embedded::File& file : table) files.emplace(file.path, file.bytes);
  return files;
}

/// The types come from the sources, so that building Flipbook needs no TypeScript compiler. A game's compiler reads
/// them and does not judge them: it may have other rules, and has at most one of Phaser and PixiJS.
RuntimeFiles webRuntime() {
  RuntimeFiles files = filesOf(embedded::webBundles());
  for (const embedded::File& file : embedded::webSources())
    files[fmt::format("source/{}", file.path)] = fmt::format("// @ts-nocheck\n{}", file.bytes);
  files["index.d.ts"] = "export * from \"./source/index.js\";\n";
  for (const char* entry : {"element", "phaser", "pixi"})
    files[fmt::format("{}.d.ts", entry)] = fmt::format("export * from \"./source/{}/index.js\";\n", entry);
  return files;
}

}  // namespace

const RuntimeFiles& carriedRuntime(GameEngine engine) {
  static const std::array runtimes{filesOf(embedded::godotAddon()), webRuntime(), filesOf(embedded::unityPackage())};
  return runtimes[std::to_underlying(engine)];
}

}  // namespace fb
