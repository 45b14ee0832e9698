// The commands that write a project, and what they share.
#pragma once

#include "cli/cli_commands.hpp"
#include "edits/clip_spec.hpp"

namespace fb {

struct NewArguments {
  std::vector<Path> inputs;
  Path project;
  ImportOptions slicing;
  std::vector<ClipSpec> clips;
  bool facesLeft = false;
};

struct MergeArguments {
  Path base, ours, theirs;
  std::optional<Path> path;  ///< Where the project really is. Git passes copies under other names.
};

Result<> runNew(const NewArguments& arguments, const Console& console);
Result<> runRelink(const Path& file, const Console& console);
/// `arguments.project` exists, and is saved in place.
Result<> runAdd(const NewArguments& arguments, const Console& console);
/// Writes the merged project to `arguments.ours`, and then fails if there are conflicts.
Result<> runMerge(const MergeArguments& arguments, const Console& console);

/// Adds the clips that were asked for, from the cells of `sheets`. If none was, each row of a plain sheet makes one.
Result<> addRequestedClips(Project& project, std::span<const Shared<Sheet>> sheets, const SheetPixels& pixels,
                           const NewArguments& arguments);
void noticeImported(const Imported& imported, const Path& project, const Console& console);
void noticeLostFrames(const Project& project, const Path& file, const Console& console);

}  // namespace fb
