#include "editor/session/followed_edits.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace fb {

void bindToLeader(Project& project, const Leader& leader) {
  if (leader.project && leader.files.front() == project.machineFrom) bindMachine(project, *leader.project);
}

Result<> finishFollowerEdit(Project& edited, const Project& before, const Leader& leader) {
  if (edited.machineFrom.empty() || edited.machineFrom != before.machineFrom) return {};
  const auto refuse = [&](std::string_view what) {
    const Path& owner = leader.project ? leader.files.back() : edited.machineFrom;
    return fail(fmt::format("{} {}. Change them there, or choose States › Make my own copy.", what,
                            validUtf8(utf8(owner.filename()))));
  };
  if (changesMachine(edited, before)) return refuse("These states belong to");
  const bool changedClips = edited.clips != before.clips;
  bindToLeader(edited, leader);
  if (changedClips && edited.clips == before.clips) return refuse("These clips are directions for the states of");
  return {};
}

}  // namespace fb
