#include "storage/followed_machine.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "base/text.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

std::string leaderFileName(const Path& file) { return validUtf8(utf8(file.filename())); }

/// `chain` ends with a file that is in it twice.
Error circleError(std::span<const Path> chain) {
  const auto start = std::ranges::find_if(chain, [&](const Path& file) { return isSameFile(file, chain.back()); });
  std::vector<std::string> names;
  std::transform(start, chain.end(), std::back_inserter(names), leaderFileName);
  return fail(chain.back(), fmt::format("the states are followed in a circle: {}", fmt::join(names, " follows ")))
      .error();
}

}  // namespace

Leader readLeader(const Path& machineFrom, const Path& follower) {
  Leader leader;
  std::set<Path> seen;
  for (Path next = machineFrom; !next.empty();) {
    leader.files.push_back(absolutePath(next));
    const bool isFollower = !follower.empty() && isSameFile(next, follower);
    if (isFollower || !seen.insert(realPath(next)).second) {
      std::vector<Path> chain = leader.files;
      if (isFollower) chain.insert(chain.begin(), follower);
      leader.error = circleError(chain);
      leader.isCircle = true;
      break;
    }
    auto project = loadProject(next);
    if (!project) {
      leader.error = project.error();
      break;
    }
    next = project->machineFrom;
    if (next.empty()) leader.project = std::make_shared<const Project>(std::move(*project));
  }
  return leader;
}

std::string Following::describe(const UnboundState& state) const {
  return fmt::format(R"(there is no clip "{}" for the state "{}" of {}, so {})",
                     fmt::join(state.missingClips, R"(" or ")"), state.name, leaderFileName(leader.files.back()),
                     state.isLeftOut ? "that state is left out" : "the nearest direction plays");
}

std::vector<std::string> Following::notes() const {
  std::vector<std::string> lines(unbound.size());
  std::ranges::transform(unbound, lines.begin(), [&](const UnboundState& state) { return describe(state); });
  return lines;
}

Following followMachine(Project& project, const Path& file) {
  Following following{readLeader(project.machineFrom, file)};
  if (following.leader.project) following.unbound = bindMachine(project, *following.leader.project);
  return following;
}

Result<> followBeforeExport(Project& project, std::vector<std::string>& notes) {
  const Following following = followMachine(project);
  if (std::optional<Error> error = following.leader.error) {
    if (!following.leader.isCircle) error->cause += " (the project follows its states)";
    return std::unexpected(*error);
  }
  std::ranges::move(following.notes(), std::back_inserter(notes));
  return {};
}

Result<Following> startFollowing(Project& project, Leader leader) {
  if (leader.error) return std::unexpected(*leader.error);
  if (!leader.project) return fail("the project to follow needs a name");
  project.machineFrom = leader.files.front();
  project.scene.kind = leader.project->scene.kind;
  std::vector<UnboundState> unbound = bindMachine(project, *leader.project);
  return Following{std::move(leader), std::move(unbound)};
}

Result<FollowingProject> loadAndFollow(const Path& file) {
  auto project = loadProject(file);
  if (!project) return std::unexpected(project.error());
  Following following = followMachine(*project, file);
  return FollowingProject{std::move(*project), std::move(following)};
}

Result<> checkSparesLeader(const Project& project, const Path& file) {
  const Leader leader = readLeader(project.machineFrom);
  // The members of a circle own no machine that could be lost, and must stay able to save their other work.
  if (leader.isCircle || std::ranges::none_of(leader.files, [&](const Path& each) { return isSameFile(each, file); }))
    return {};
  return fail(file, "is a project whose states this one follows: save under another name");
}

}  // namespace fb
