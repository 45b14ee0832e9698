// The commands that write a project.
#pragma once

#include "cli/cli_commands.hpp"
#include "edits/clip_spec.hpp"
#include "import/part_adding.hpp"

namespace fb {

/// What makes the clips of a sheet when none is asked for.
enum class ClipsBy : std::uint8_t { Guess, Layout, Rows, Columns };
enum class NewArt : std::uint8_t { Offer, Take, Decline };

struct NewArguments {
  std::vector<Path> inputs;
  Path project;
  ImportOptions slicing;
  std::vector<ClipSpec> clips;
  std::vector<PartSpec> parts;
  std::optional<Path> like, follow;
  std::optional<bool> facesLeft;  ///< Without it, the art faces right, or as that of `like` does.
  ClipsBy clipsBy = ClipsBy::Guess;
};

struct MergeArguments {
  Path base, ours, theirs;
  std::optional<Path> path;  ///< Where the project really is. Git passes copies under other names.
};

Result<> runNew(const NewArguments& arguments, const Console& console);
Result<> runRelink(const Path& file, NewArt newArt, const Console& console);
/// `arguments.project` exists, and is saved in place.
Result<> runAdd(const NewArguments& arguments, const Console& console);
/// Writes the merged project to `arguments.ours`, and then fails if there are conflicts.
Result<> runMerge(const MergeArguments& arguments, const Console& console);

void noticeLostFrames(const Project& project, const Path& file, const Console& console);

}  // namespace fb
