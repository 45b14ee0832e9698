#include <fmt/format.h>

#include <ostream>

#include "base/json/json_values.hpp"
#include "base/text.hpp"
#include "check/check.hpp"
#include "cli/cli_commands.hpp"
#include "edits/frame_edits.hpp"
#include "import/sheet_loading.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

Json findingJson(const Project& project, const Finding& finding) {
  Json json{{"rule", finding.rule}, {"message", finding.message}, {"clip", nullptr}, {"frame", nullptr}};
  if (const Clip* clip = project.findClip(finding.place.clip)) {
    json["clip"] = clip->name;
    if (const auto frame = frameIndex(clip->motion, finding.place.frame)) json["frame"] = *frame;
  }
  if (const State* state = project.machine->findState(finding.place.state)) json["state"] = state->name;
  return json;
}

}  // namespace

Result<> runCheck(const Path& file, bool json, const Console& console) {
  auto project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  const SheetPixels pixels = loadReadablePixels(*project);
  for (const auto& [sheet, bitmap] : pixels) project->editSheet(sheet)->size = bitmap->size();
  const std::vector<Finding> findings = check(*project, pixels);
  if (json) {
    console.out << jsonDocument({{"findings", jsonList(findings, std::bind_front(findingJson, std::cref(*project)))}});
  } else {
    for (const Finding& finding : findings)
      console.out << describe({.place = std::string(finding.rule), .cause = finding.message}) << '\n';
  }
  return findings.empty() ? Result<>() : fail(file, counted(findings.size(), "finding"));
}

}  // namespace fb
