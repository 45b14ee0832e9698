// The commands that write a project, and what they share.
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

std::vector<SheetId> sheetIdsOf(const Project& project);
/// Returns text such as `, 2 layers, 3 parts`, or none if no part was added.
std::string layersAddedText(const Project& before, const Project& after);
/// Adds the parts that were asked for, to `sheets`. `imported` has those that are new, under their ids in `project`.
Result<> addRequestedParts(Project& project, std::span<const SheetId> sheets, Imported& imported,
                           const NewArguments& arguments);
/// Adds the clips that were asked for, from the cells of `sheets`. If none was, a plain sheet without clips gets
/// those of its known layout, or one for each row.
Result<> addRequestedClips(Project& project, std::span<const Shared<Sheet>> sheets, const SheetPixels& pixels,
                           const NewArguments& arguments, std::vector<std::string>& notes);
/// Drops the imported clips that the arguments replace.
void dropUnwantedClips(Project& imported, const NewArguments& arguments);
void noticeImported(const Imported& imported, const Path& project, const Console& console);
void noticeLostFrames(const Project& project, const Path& file, const Console& console);

}  // namespace fb
