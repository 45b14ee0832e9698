// What `--like` and `--follow` add to the commands that write a project.
#pragma once

#include "cli/project_commands.hpp"

namespace fb {

/// A new project's content, and the model that it is like, if there is one.
struct NewContent {
  Imported imported;
  std::optional<Project> model;
};

/// Imports the inputs, like `arguments.like` if that is given.
Result<NewContent> importContent(const NewArguments& arguments);
/// Makes the project follow `arguments.follow`, or else brings a machine that it already follows up to date.
Result<> followAsAsked(Project& project, const NewArguments& arguments, std::vector<std::string>& notes);

}  // namespace fb
