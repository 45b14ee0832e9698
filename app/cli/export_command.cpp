#include "cli/export_command.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/cached_export.hpp"
#include "cli/game_option.hpp"
#include "export/ownership/file_names.hpp"
#include "export/ownership/project_inputs.hpp"
#include "games/game_export.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

struct ProjectToExport {
  Path file;
  Project project;
  std::vector<ExportTarget> targets;
  std::optional<Error> error;
};

/// Paths that some file system takes for one have the same key.
std::string fileKey(const Path& file) { return foldedCase(utf8(realPath(file))); }

Path outputOf(const Path& project, const ExportArguments& arguments) {
  if (arguments.game) return exportFileIn(*arguments.game, utf8(project.stem()));
  return *arguments.folder / pathFromUtf8(storableName(utf8(project.stem()) + arguments.extension));
}

Result<std::vector<Path>> exportCharacter(const SharedExport::Character& character, const ExportPass& pass) {
  return pass.arguments.game ? exportIntoGame(character, pass) : exportIfNeeded(character, pass);
}

ProjectToExport loadToExport(const Path& file, const ExportPass& pass) {
  if (pass.beforeReading) pass.beforeReading(file);
  auto project = loadProject(file);
  if (!project) return {.file = file, .error = project.error()};
  ProjectToExport loaded{file, std::move(*project)};
  if (!pass.arguments.target) {
    loaded.targets = loaded.project.exports;
  } else if (auto target = pass.arguments.target(loaded.project)) {
    if (pass.arguments.folder) target->file = outputOf(file, pass.arguments);
    loaded.targets = {std::move(*target)};
  } else {
    loaded.error = fail(file, target.error()).error();
  }
  return loaded;
}

/// Neither of two projects that want one file gets it, since which one a game then loaded would be chance.
void refuseRivals(std::vector<ProjectToExport>& projects, const ExportArguments& arguments) {
  std::map<std::string, ProjectToExport*> claims;
  for (ProjectToExport& each : projects) {
    std::vector<Path> wanted;
    std::ranges::transform(each.targets, std::back_inserter(wanted), &ExportTarget::file);
    if (arguments.folder) wanted = {outputOf(each.file, arguments)};  // One that cannot be read keeps its claim.
    for (const Path& file : wanted) {
      ProjectToExport& first = *claims.try_emplace(fileKey(file), &each).first->second;
      if (&first == &each) continue;
      const auto refuse = [&](ProjectToExport& one, const ProjectToExport& other) {
        const std::string cause =
            fmt::format("is not exported, as {} would write {} too: rename one of them", utf8(other.file), utf8(file));
        if (!one.error) one.error = fail(one.file, cause).error();
      };
      refuse(first, each);
      refuse(each, first);
    }
  }
}

class ManyExports {
 public:
  ManyExports(const ProjectList& list, const ExportPass& pass) : pass_(pass), badFolders_(list.errors.size()) {
    for (const Error& error : list.errors) pass.console.notice(error);
    for (const Path& file : list.files) projects_.push_back(loadToExport(file, pass));
    refuseRivals(projects_, pass.arguments);
    if (!pass.arguments.folder) return;
    for (const ProjectToExport& each : projects_) {
      for (const Path& image : imagesOfProject(each.project)) users_.emplace(fileKey(image), each.file);
    }
  }

  Result<> exportEach() {
    std::size_t withoutExports = 0;
    for (const ProjectToExport& each : projects_) {
      const Result<> done = exportOne(each);
      if (!done && isCancelled(done.error())) return done;
      if (!done) report(each, done.error());
      if (!done || !each.targets.empty()) continue;
      ++withoutExports;
      if (!pass_.isRepeat) pass_.console.notice(each.file, "remembers no export");
    }
    if (withoutExports == projects_.size()) return fail("there is nothing to export: give -o DIR");
    if (failures_ > 0) return fail(fmt::format("{} of {} failed", failures_, counted(projects_.size(), "project")));
    return badFolders_ > 0 ? fail(counted(badFolders_, "folder") + " failed") : Result<>();
  }

  /// Leaving a bad project out would move the others to new pages, as its last export still needs the old ones.
  Result<> exportToOneAtlas() {
    SharedExport shared{*pass_.arguments.atlas};
    for (const ProjectToExport& each : projects_) {
      if (each.error) {
        report(each, *each.error);
      } else {
        shared.characters.push_back({each.file, each.project, each.targets.front()});
      }
    }
    if (failures_ + badFolders_ == 0) return exportSharedIfNeeded(shared, pass_);
    return fail(*pass_.arguments.folder / pathFromUtf8(shared.name + ".png"),
                "is not written, since an atlas needs all of its projects");
  }

 private:
  Result<> exportOne(const ProjectToExport& each) try {
    if (each.error) return std::unexpected(*each.error);
    for (const ExportTarget& target : each.targets) {
      if (const auto user = users_.find(fileKey(target.file)); user != users_.end() && user->second != each.file)
        return fail(target.file, fmt::format("is a file that {} needs", utf8(user->second)));
      const auto files = exportCharacter({each.file, each.project, target}, pass_);
      if (!files) return std::unexpected(files.error());
      for (const Path& file : *files) users_.emplace(fileKey(file), each.file);
    }
    return {};
  } catch (const std::bad_alloc&) {
    return fail("there is not enough memory for it");
  }

  void report(const ProjectToExport& each, const Error& error) {
    pass_.console.notice(errorOfProject(each.file, error));
    ++failures_;
  }

  const ExportPass& pass_;
  std::vector<ProjectToExport> projects_;
  std::map<std::string, Path> users_;  ///< From the key of an image, or of a file just exported, to its project.
  std::size_t failures_ = 0, badFolders_;
};

Result<> exportOnlyProject(const Path& file, const ExportPass& pass) {
  const ProjectToExport only = loadToExport(file, pass);
  if (only.error) return std::unexpected(*only.error);
  if (only.targets.empty()) return fail(file, "remembers no export");
  for (const ExportTarget& target : only.targets) {
    if (const auto files = exportCharacter({file, only.project, target}, pass); !files)
      return std::unexpected(files.error());
  }
  return {};
}

}  // namespace

Result<> exportProjects(const ProjectList& projects, const ExportPass& pass) {
  if (projects.files.empty()) return pass.console.noticeAllButLast(projects.errors);
  if (pass.arguments.atlas) return ManyExports(projects, pass).exportToOneAtlas();
  if (namesManyProjects(pass.arguments.inputs)) return ManyExports(projects, pass).exportEach();
  return exportOnlyProject(projects.files.front(), pass);
}

Result<> runExport(const ExportArguments& arguments, const Console& console) {
  ResultCache cache(console.host.cacheFolder);
  return exportProjects(findProjects(arguments.inputs), {arguments, console, cache});
}

}  // namespace fb
