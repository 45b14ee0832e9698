#include "editor/files/stored_file.hpp"

#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {

StoredFile StoredFile::fromDisk(const Path& path) {
  return {path, std::hash<std::string>()(readFile(path).value_or(""))};
}

FileState StoredFile::state() const {
  if (path.empty()) return FileState::Unchanged;
  const auto text = readFile(path);
  if (!text) return FileState::Gone;
  return std::hash<std::string>()(*text) == hash ? FileState::Unchanged : FileState::Changed;
}

Result<StoredProject> readStoredProject(const Path& file) {
  const auto text = readProjectText(file);
  if (!text) return std::unexpected(text.error());
  auto project = projectFromText(*text, file);
  if (!project) return std::unexpected(project.error());
  return StoredProject{std::move(*project), {file, std::hash<std::string>()(*text)}};
}

}  // namespace fb
