// The first release kept no record, so what its exports wrote is told from the files themselves.
#pragma once

#include "export/ownership/file_record.hpp"
#include "export/ownership/folder_listing.hpp"
#include "model/project.hpp"

namespace fb {

/// Returns the record that the export in `mainName` would have kept. A file gets a hash only on evidence that the
/// export wrote it and that nobody has painted on it since. `project` is the one that is now exported there.
FileRecord inferRecord(const FolderListing& listing, const std::string& mainName, std::string_view mainBytes,
                       const Project& project);

/// Ignores the colours of fully transparent pixels.
bool looksTheSame(const Bitmap& a, const Bitmap& b);

}  // namespace fb
