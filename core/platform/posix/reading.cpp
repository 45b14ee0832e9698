#include <cerrno>
#include <fstream>

#include "base/cancellation.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/input_file.hpp"

namespace fb {

Path absolutePath(const Path& path) {
  std::error_code problem;
  const Path full = std::filesystem::absolute(path.empty() ? "." : path, problem);
  const Path normal = (problem ? path : full).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

Path realPath(const Path& path) {
  checkpoint(costOfFileAccess);
  std::error_code problem;
  const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, problem), problem);
  return absolutePath(problem ? path : real);
}

Result<InputFile> openFile(const Path& file) {
  checkpoint(costOfFileAccess);
  if (disk::isFolder(file)) return fail(file, "is a folder, not a file");
  auto bytes = std::make_unique<std::filebuf>();
  if (bytes->open(file, std::ios::in | std::ios::binary) != nullptr) return InputFile(std::move(bytes));
  if (errno == ENOENT) return fail(file, whyMissing(file));
  return fail(file, "cannot be read: " + std::generic_category().message(errno));
}

}  // namespace fb
