#include "editor/files/export_place.hpp"

#include "base/text.hpp"
#include "export/formats/formats.hpp"
#include "export/ownership/folder_survey.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {

ExportPlace examineExportPlace(const Project& project, const ExportTarget& target) {
  if (!disk::isFolder(target.file.parent_path())) return ExportPlace::FolderGone;
  const auto format = findExportFormat(target.format);
  if (!format || format->movingPicture || !disk::isFile(target.file)) return ExportPlace::Ready;
  // Most exports name Flipbook somewhere, even those without a record. The rest are known by the files beside them.
  const std::string bytes = readFile(target.file).value_or("");
  const bool isOurs = bytes.empty() || lowerAscii(bytes).contains("flipbook") ||
                      FolderSurvey(project, target.file).hasEarlierExport(utf8(target.file.filename()));
  return isOurs ? ExportPlace::Ready : ExportPlace::ForeignFile;
}

}  // namespace fb
