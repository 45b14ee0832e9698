// What `new` and `add` share: the parts and clips that their arguments ask for.
#pragma once

#include "cli/project_commands.hpp"

namespace fb {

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

}  // namespace fb
