#pragma once

#include "model/project.hpp"

namespace fb {

constexpr std::string_view projectExtension = ".flipbook";

/// `file` is where the text belongs: stored paths are relative to its folder.
std::string projectToText(const Project& project, const Path& file);
Result<Project> projectFromText(std::string_view text, const Path& file);

/// These leave paths as the text has them, for a copy that lies away from its project's folder. `file` only names it.
Result<Project> projectAsStored(std::string_view text, const Path& file);
std::string projectToStoredText(const Project& project);
Result<> saveProjectAsStored(const Project& project, const Path& file);

Result<std::string> readProjectText(const Path& file);
Result<Project> loadProject(const Path& file);
Result<> saveProject(const Project& project, const Path& file);
/// Judges by the content, whatever the file's name. A damaged project counts as one.
bool isProjectFile(const Path& file);

}  // namespace fb
