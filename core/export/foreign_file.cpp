#include "export/foreign_file.hpp"

#include "export/formats/formats.hpp"
#include "export/ownership/folder_survey.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {

bool wouldReplaceForeignFile(const Project& project, const ExportTarget& target) {
  const auto format = findExportFormat(target.format);
  if (!format || format->movingPicture || !disk::isFile(target.file)) return false;
  const auto bytes = readFile(target.file);
  if (!bytes) return true;
  if (bytes->empty()) return false;
  if (!format->signature.empty()) return !bytes->contains(format->signature);
  if (FolderSurvey(project, target.file).hasEarlierExport(utf8(target.file.filename()))) return false;
  // A descriptor of the first release has no record, and its images may lie in another folder.
  return readNamedFiles(*bytes).format != "flipbook";
}

}  // namespace fb
