#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <set>
#include <vector>

#include "base/cancellation.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

namespace fs = std::filesystem;

/// Returns the file that a write to `file` reaches, even through a link whose target does not exist yet.
Path writtenFile(const Path& file) {
  constexpr int maxLinks = 40;
  Path target = realPath(file);
  std::error_code ignored;
  for (int i = 0; i < maxLinks && fs::is_symlink(target, ignored); ++i) {
    target = realPath(target.parent_path() / fs::read_symlink(target, ignored));
  }
  return target;
}

/// Files written beside their targets. What is not committed is removed, with the folders made for it.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() {
    std::error_code ignored;
    for (const Staged& staged : staged_) fs::remove(staged.temporary, ignored);
    for (const Path& folder : madeFolders_) fs::remove(folder, ignored);
  }

  Result<> add(const FileContent& content) {
    const Path target = writtenFile(content.file);
    std::error_code problem;
    const fs::file_status status = fs::status(target, problem);
    if (fs::is_directory(status) || !content.file.has_filename()) return fail("it is a folder");
    if (fs::exists(status) && !fs::is_regular_file(status)) return fail("it is not an ordinary file");
    if (problem = makeFolder(target.parent_path()); problem) return fail(problem.message());
    // The entry comes first, so that a lack of memory cannot leave a temporary file behind.
    staged_.push_back({{}, target});
    auto temporary = writeBeside(target, content.bytes);
    if (!temporary) return std::unexpected(temporary.error());
    staged_.back().temporary = std::move(*temporary);
    return {};
  }

  Result<> commit() {
    std::set<Path> folders;
    for (const Staged& staged : staged_) {
      std::error_code problem;
      fs::rename(staged.temporary, staged.target, problem);
      if (problem) return fail(staged.target, "cannot be replaced: " + problem.message());
      folders.insert(staged.target.parent_path());
    }
    for (const Path& folder : folders) syncFolder(folder);
    staged_.clear();
    madeFolders_.clear();
    return {};
  }

 private:
  struct Staged {
    Path temporary, target;
  };

  std::error_code makeFolder(const Path& folder) {
    std::error_code problem;
    for (Path part = folder; part.has_relative_path() && !fs::exists(part, problem); part = part.parent_path()) {
      if (!fs::is_symlink(part, problem)) madeFolders_.insert(part);
    }
    fs::create_directories(folder, problem);
    return problem;
  }

  std::vector<Staged> staged_;
  std::set<Path, std::greater<>> madeFolders_;  ///< Inner ones first.
};

}  // namespace

Path absolutePath(const Path& path) {
  std::error_code problem;
  const Path full = fs::absolute(path.empty() ? "." : path, problem);
  const Path normal = (problem ? path : full).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

Path realPath(const Path& path) {
  checkpoint(costOfFileAccess);
  std::error_code problem;
  const Path real = fs::weakly_canonical(fs::absolute(path, problem), problem);
  return absolutePath(problem ? path : real);
}

bool isSameFile(const Path& a, const Path& b) {
  std::error_code ignored;
  return fs::equivalent(a, b, ignored) || realPath(a) == realPath(b);
}

Result<std::ifstream> openFile(const Path& file) {
  checkpoint(costOfFileAccess);
  std::error_code ignored;
  if (fs::is_directory(file, ignored)) return fail(file, "is a folder, not a file");
  std::ifstream stream(file, std::ios::binary);
  if (stream) return stream;
  if (errno == ENOENT) return fail(file, "no such file");
  return fail(file, "cannot be read: " + std::generic_category().message(errno));
}

Result<std::string> readFile(const Path& file, std::size_t maxBytes) {
  auto stream = openFile(file);
  if (!stream) return std::unexpected(stream.error());
  std::error_code sizeUnknown;
  std::uintmax_t size = fs::file_size(file, sizeUnknown);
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
  Staging staging;
  for (const FileContent& content : files) {
    reportDone(&content - files.data(), files.size());
    const auto added = staging.add(content);
    if (!added) return fail(content.file, "cannot be written: " + added.error().cause);
  }
  reportDone(1, 1);  // This is the last chance to cancel.
  return staging.commit();
}

Result<> writeFile(const Path& file, std::string bytes) {
  const FileContent content{file, std::move(bytes)};
  return writeFiles({&content, 1});
}

}  // namespace fb
