// `export`, of one project or many. cli.cpp has already checked its arguments.
#pragma once

#include "cli/cli_commands.hpp"
#include "cli/project_list.hpp"
#include "cli/result_cache.hpp"
#include "export/ownership/survey_memory.hpp"
#include "games/finding/game.hpp"

namespace fb {

struct ExportArguments {
  std::vector<Path> inputs;  ///< Projects, and folders of them.
  /// Gives a project the target that the options ask for. Without it, each has the exports that it remembers.
  std::function<Result<ExportTarget>(const Project&)> target;
  /// If there is one, each project is written there under its own name and `extension`, whatever its target's file.
  std::optional<Path> folder;
  std::string extension;
  std::optional<std::string> atlas;  ///< The name of the pages that all share. It needs a `folder`.
  bool force = false;
  std::optional<Game> game;  ///< For `--for`. `folder` is then the game's own for exports.
  bool addsRuntime = false;
};

/// One pass over the projects, of which `--watch` makes many.
struct ExportPass {
  const ExportArguments& arguments;
  const Console& console;
  ResultCache& cache;
  bool isRepeat = false;  ///< It says nothing of what is up to date, and forces nothing.
  /// If set, this is told of each input before its content counts.
  std::function<void(const Path&)> beforeReading;
  mutable SurveyMemory memory;
  mutable bool hasNotedRuntime = false;
};

/// Of many projects, each that fails is named as it does, and the error that is returned counts them.
Result<> exportProjects(const ProjectList& projects, const ExportPass& pass);

Result<> runExport(const ExportArguments& arguments, const Console& console);
/// Exports again after each change, and ends well on Ctrl+C, whatever errors there were.
Result<> watchAndExport(const ExportArguments& arguments, const Console& console);

}  // namespace fb
