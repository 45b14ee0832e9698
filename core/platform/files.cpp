#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <vector>

#include "base/cancellation.hpp"
#include "platform/file_changes.hpp"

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

bool isSameFile(const Path& a, const Path& b) {
  std::error_code ignored;
  return std::filesystem::equivalent(a, b, ignored) || realPath(a) == realPath(b);
}

Result<std::ifstream> openFile(const Path& file) {
  checkpoint(costOfFileAccess);
  std::error_code ignored;
  if (std::filesystem::is_directory(file, ignored)) return fail(file, "is a folder, not a file");
  std::ifstream stream(file, std::ios::binary);
  if (stream) return stream;
  if (errno == ENOENT) return fail(file, "no such file");
  return fail(file, "cannot be read: " + std::generic_category().message(errno));
}

Result<std::string> readFile(const Path& file, std::size_t maxBytes) {
  auto stream = openFile(file);
  if (!stream) return std::unexpected(stream.error());
  std::error_code sizeUnknown;
  std::uintmax_t size = std::filesystem::file_size(file, sizeUnknown);
  if (sizeUnknown) size = 0;

  std::string bytes;
  if (size <= maxBytes) bytes.reserve(size);
  std::array<char, 65536> block{};
  while (*stream) {
    stream->read(block.data(), block.size());
    const auto count = static_cast<std::size_t>(stream->gcount());
    if (size > maxBytes || bytes.size() + count > maxBytes) {
      const bool gibibytes = maxBytes >= std::size_t{1} << 30U;
      return fail(file, "is over the limit of " + std::to_string(maxBytes >> (gibibytes ? 30U : 20U)) +
                            (gibibytes ? " GiB" : " MiB"));
    }
    bytes.append(block.data(), count);
    checkpoint(count / 4);
  }
  if (stream->bad()) return fail(file, "cannot be read to its end");
  return bytes;
}

Result<> writeFiles(std::span<const FileContent> files) {
  std::vector<FileChange> changes;
  for (const FileContent& content : files) changes.push_back({content.file, content.bytes});
  return changeFiles(changes);
}

Result<> writeFile(const Path& file, std::string bytes) {
  const FileContent content{file, std::move(bytes)};
  return writeFiles({&content, 1});
}

}  // namespace fb
