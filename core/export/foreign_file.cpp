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
  // A descriptor says what it is, even without a record. That spares a survey, which reads the files around it.
  if (readNamedFiles(*bytes).format == "flipbook") return false;
  return !FolderSurvey(project, target.file).hasEarlierExport(utf8(target.file.filename()));
}

}  // namespace fb
