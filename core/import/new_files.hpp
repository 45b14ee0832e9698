// Images that have come into the folders of a project's loose frames, or of its strips.
#pragma once

#include "import/import.hpp"

namespace fb {

/// Returns the folders to watch for new files. It does not read the disk.
std::vector<Path> foldersOfFramesAndStrips(const Project& project);
/// Returns the images there that the project neither has nor has passed over, in natural order. In a folder that is
/// mostly not the project's, only further frames of its clips count.
std::vector<Path> findNewFiles(const Project& project);
/// Returns text such as `run_8.png, run_9.png, jump_0.png and 4 more`.
std::string listFileNames(std::span<const Path> files);
/// Keeps them from being offered again.
void passOverFiles(Project& project, std::span<const Path> files);

struct TakenFiles {
  SheetPixels pixels;         ///< Of the sheets that are new or have more frames.
  std::vector<ClipId> clips;  ///< Those that are new or have more frames.
};

/// A frame joins the clip of the files that are named like it, or starts one. A strip becomes a sheet with its clip.
/// A failure changes nothing.
Result<TakenFiles> takeNewFiles(Project& project, std::span<const Path> files);

}  // namespace fb
