#include "editor/files/stored_file.hpp"

#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {

StoredFile StoredFile::fromDisk(const Path& path) {
  return {path, std::hash<std::string>()(readFile(path).value_or(""))};
}

bool StoredFile::hasChanged() const {
  const auto text = readFile(path);
  return text && std::hash<std::string>()(*text) != hash;
}

Result<StoredProject> readStoredProject(const Path& file) {
  const auto text = readProjectText(file);
  if (!text) return std::unexpected(text.error());
  auto project = projectFromText(*text, file);
  if (!project) return std::unexpected(project.error());
  return StoredProject{std::move(*project), {file, std::hash<std::string>()(*text)}};
}

}  // namespace fb
