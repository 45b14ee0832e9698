// The files that a project is made from.
#pragma once

#include <set>

#include "model/project.hpp"

namespace fb {

/// The real paths of the files of its sheets, skins and parts.
std::set<Path> imagesOfProject(const Project& project);
/// Every file that an export or a check of the project reads, whether it exists or not: `file`, the images, and the
/// projects whose machine it follows. Links are not followed, since they may come to lead elsewhere.
std::set<Path> inputsOfProject(const Project& project, const Path& file);
/// An atlas of another tool may name other pages by now than the project remembers. Finding them decodes them.
std::set<Path> currentAtlasPages(const Project& project);

}  // namespace fb
