// The projects that a command is given, by name or by folder.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "base/path.hpp"

namespace fb {

struct ProjectList {
  std::vector<Path> files;    ///< In the order of the inputs, and by name within a folder. None is there twice.
  std::vector<Error> errors;  ///< For each folder that cannot be read, or is named and holds no project.
};

/// False for one file, for which `export` and `check` need not say which project they mean.
bool namesManyProjects(std::span<const Path> inputs);

/// Searches folders to any depth, passing over hidden folders and files. Any other input is taken for a project.
/// `beforeListing` is told of each folder.
ProjectList findProjects(std::span<const Path> inputs, const std::function<void(const Path&)>& beforeListing = {});

}  // namespace fb
