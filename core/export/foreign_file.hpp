// Whether the file that an export would replace is itself an export.
#pragma once

#include "model/project.hpp"

namespace fb {

/// False if there is no file, if it is empty, or if it is a moving picture, which bears no sign of its maker.
bool wouldReplaceForeignFile(const Project& project, const ExportTarget& target);

}  // namespace fb
