// A project that follows another's machine: reading that leader, and bringing the follower up to date.
#pragma once

#include <memory>

#include "edits/machine_binding.hpp"

namespace fb {

/// Where `Project::machineFrom` leads. In a chain, the machine is that of the last project.
struct Leader {
  /// Every project file on the way, the nearest first, and one that cannot be read too. A change of any of them can
  /// change the follower.
  std::vector<Path> files;
  std::shared_ptr<const Project> project;  ///< The one that owns the machine. Null if there is an `error`.
  std::optional<Error> error;              ///< Names the file that cannot be read, or that closes a circle.
  bool isCircle = false;
};

/// Returns an empty leader for an empty path. `follower` is the follower's own file, if it has one: a chain that comes
/// back to it is then a circle, whatever is saved there now.
Leader readLeader(const Path& machineFrom, const Path& follower = {});

struct Following {
  Leader leader;
  std::vector<UnboundState> unbound;

  /// Returns text such as `there is no clip "run" for the state "run" of hero.flipbook, so that state is left out`.
  std::string describe(const UnboundState& state) const;
  /// Returns a line for each unbound state.
  std::vector<std::string> notes() const;
};

/// Gives `project` today's machine of its leader, if it has one. After an error it keeps the machine as last seen.
/// `check` and `exportProject` do this themselves, and report what goes wrong.
Following followMachine(Project& project, const Path& file = {});
/// As `followMachine`, but fails if the leader cannot be read, and adds a note for each unbound state.
Result<> followBeforeExport(Project& project, std::vector<std::string>& notes);
/// Makes `project` follow `leader`, in the leader's kind of scene. A failure changes nothing.
Result<Following> startFollowing(Project& project, Leader leader);

struct FollowingProject {
  Project project;
  Following following;
};

/// Calls `loadProject` and `followMachine`. It fails only if `file` itself cannot be read.
Result<FollowingProject> loadAndFollow(const Path& file);

/// Refuses a `file` that `project` gets its machine from.
Result<> checkSparesLeader(const Project& project, const Path& file);

}  // namespace fb
