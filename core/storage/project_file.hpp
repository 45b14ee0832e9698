#pragma once

#include "model/project.hpp"

namespace fb {

constexpr std::string_view projectExtension = ".flipbook";

/// `file` is where the text belongs: stored paths are relative to its folder.
std::string projectToText(const Project& project, const Path& file);
Result<Project> projectFromText(std::string_view text, const Path& file);

Result<std::string> readProjectText(const Path& file);
Result<Project> loadProject(const Path& file);
Result<> saveProject(const Project& project, const Path& file);
/// Judges by the content, whatever the file's name. A damaged project counts as one.
bool isProjectFile(const Path& file);

}  // namespace fb
