#include <fmt/format.h>

#include <ostream>

#include "base/json/json_values.hpp"
#include "base/text.hpp"
#include "check/check.hpp"
#include "cli/cli_commands.hpp"
#include "cli/project_list.hpp"
#include "cli/result_cache.hpp"
#include "edits/frame_edits.hpp"
#include "export/ownership/project_inputs.hpp"
#include "export/shared_export.hpp"
#include "import/sheet_loading.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

Json warningJson(const Project& project, const Warning& warning) {
  Json json{{"rule", warning.rule}, {"message", warning.message}, {"clip", nullptr}, {"frame", nullptr}};
  if (const Clip* clip = project.findClip(warning.place.clip)) {
    json["clip"] = clip->name;
    if (const auto frame = frameIndex(clip->motion, warning.place.frame)) json["frame"] = *frame;
  }
  if (!warning.missingClip.empty()) json["clip"] = warning.missingClip;
  if (const State* state = project.machine->findState(warning.place.state)) json["state"] = state->name;
  return json;
}

struct CheckedProject {
  std::vector<std::string> findings;  ///< Each is a line of JSON.
  bool wasUpToDate = false;
};

Result<CheckedProject> checkIfNeeded(const Path& file, bool force, ResultCache& cache) {
  auto project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  const std::string key = "check " + utf8(absolutePath(file));
  Recipe recipe;
  recipe.add(*project, file, inputsOfProject(*project, file));
  if (auto known = force ? std::nullopt : cache.find(key, recipe); known && known->lists.size() == 1)
    return CheckedProject{std::move(known->lists.front()), true};

  const FileHashes pages = hashFiles(currentAtlasPages(*project));
  const SheetPixels pixels = loadReadablePixels(*project);
  for (const auto& [sheet, bitmap] : pixels) project->editSheet(sheet)->size = bitmap->size();
  CheckedProject checked;
  for (const Warning& warning : check(*project, pixels))
    checked.findings.push_back(jsonLine(warningJson(*project, warning)));
  // An image may be unreadable for a reason that passes, such as a lack of memory.
  if (pixels.size() == project->sheets.size()) cache.store(key, recipe, {pages, {checked.findings}});
  return checked;
}

/// One project that is too large must not stop the others.
Result<CheckedProject> checkOneOfMany(const Path& file, bool force, ResultCache& cache) try {
  return checkIfNeeded(file, force, cache);
} catch (const std::bad_alloc&) {
  return fail("there is not enough memory for it");
}

void printFindings(const Json& findings, bool json, const Console& console) {
  if (json) {
    console.out << jsonDocument({{"findings", findings}});
    return;
  }
  for (const Json& finding : findings) {
    const auto text = [&](const char* key) { return finding.value(key, std::string()); };
    console.out << describe({text("project"), text("rule"), text("message")}) << '\n';
  }
}

/// `named` holds the fields that each finding starts with.
void addFindings(const CheckedProject& checked, const Json& named, Json& findings) {
  for (const std::string& line : checked.findings) {
    findings.push_back(named);
    findings.back().update(parseJson(line).value_or(Json::object()));
  }
}

Result<> checkOnlyProject(const CheckArguments& arguments, ResultCache& cache, const Console& console) {
  const Path& file = arguments.inputs.front();
  const auto checked = checkIfNeeded(file, arguments.force, cache);
  if (!checked) return std::unexpected(checked.error());
  Json findings = Json::array();
  addFindings(*checked, Json::object(), findings);
  printFindings(findings, arguments.json, console);
  return findings.empty() ? Result<>() : fail(file, counted(findings.size(), "finding"));
}

Result<> checkManyProjects(const CheckArguments& arguments, ResultCache& cache, const Console& console) {
  auto [files, errors] = findProjects(arguments.inputs);
  Json findings = Json::array();
  std::size_t upToDate = 0;
  for (const Path& file : files) {
    const auto checked = checkOneOfMany(file, arguments.force, cache);
    if (!checked) {
      errors.push_back(errorOfProject(file, checked.error()));
      continue;
    }
    addFindings(*checked, {{"project", validUtf8(utf8(file))}}, findings);
    upToDate += checked->wasUpToDate ? 1 : 0;
    if (!checked->findings.empty()) errors.push_back(fail(file, counted(checked->findings.size(), "finding")).error());
  }
  printFindings(findings, arguments.json, console);
  if (upToDate > 0)
    console.notice({.cause = fmt::format("up to date: {} of {}", upToDate, counted(files.size(), "project"))});
  return errors.empty() ? Result<>() : console.noticeAllButLast(errors);
}

}  // namespace

Result<> runCheck(const CheckArguments& arguments, const Console& console) {
  ResultCache cache(console.host.cacheFolder);
  return (namesManyProjects(arguments.inputs) ? checkManyProjects : checkOnlyProject)(arguments, cache, console);
}

}  // namespace fb
