#include "editor/files/export_place.hpp"

#include "export/foreign_file.hpp"
#include "platform/disk.hpp"

namespace fb {

ExportPlace examineExportPlace(const Project& project, const ExportTarget& target) {
  if (!disk::isFolder(target.file.parent_path())) return ExportPlace::FolderGone;
  return wouldReplaceForeignFile(project, target) ? ExportPlace::ForeignFile : ExportPlace::Ready;
}

}  // namespace fb
