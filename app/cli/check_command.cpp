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

Json warningJson(const Project& project, const Warning& warning) {
  Json json{{"rule", warning.rule}, {"message", warning.message}, {"clip", nullptr}, {"frame", nullptr}};
  if (const Clip* clip = project.findClip(warning.place.clip)) {
    json["clip"] = clip->name;
    if (const auto frame = frameIndex(clip->motion, warning.place.frame)) json["frame"] = *frame;
  }
  if (const State* state = project.machine->findState(warning.place.state)) json["state"] = state->name;
  return json;
}

}  // namespace

Result<> runCheck(const Path& file, bool json, const Console& console) {
  auto project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  const SheetPixels pixels = loadReadablePixels(*project);
  for (const auto& [sheet, bitmap] : pixels) project->editSheet(sheet)->size = bitmap->size();
  const std::vector<Warning> warnings = check(*project, pixels);
  if (json) {
    console.out << jsonDocument({{"findings", jsonList(warnings, std::bind_front(warningJson, std::cref(*project)))}});
  } else {
    for (const Warning& warning : warnings)
      console.out << describe({.place = std::string(warning.rule), .cause = warning.message}) << '\n';
  }
  return warnings.empty() ? Result<>() : fail(file, counted(warnings.size(), "finding"));
}

}  // namespace fb
