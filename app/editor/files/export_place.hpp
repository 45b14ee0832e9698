// Whether the place of a remembered export is still as it was left.
#pragma once

#include "model/project.hpp"

namespace fb {

enum class ExportPlace : std::uint8_t {
  Ready,
  FolderGone,   ///< The game may have moved.
  ForeignFile,  ///< No export wrote the file that is there.
};

ExportPlace examineExportPlace(const Project& project, const ExportTarget& target);

}  // namespace fb
