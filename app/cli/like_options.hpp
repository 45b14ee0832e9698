// What `--like` and `--follow` add to the commands that write a project.
#pragma once

#include "cli/project_commands.hpp"

namespace fb {

/// Imports the inputs. With `arguments.like` they are made like that project, which is left in `model`.
Result<Imported> importContent(const NewArguments& arguments, std::optional<Project>& model);
/// Makes the project follow `arguments.follow`, or else brings a machine that it already follows up to date.
Result<> followAsAsked(Project& project, const NewArguments& arguments, std::vector<std::string>& notes);

}  // namespace fb
