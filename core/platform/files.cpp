#include "platform/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <utility>
#include <vector>

#include "base/cancellation.hpp"
#include "base/letter_case.hpp"
#include "base/text.hpp"
#include "base/windows_path.hpp"
#include "platform/disk.hpp"
#include "platform/file_changes.hpp"
#include "platform/input_file.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

/// A project may ask for thousands of missing frames in one folder, so the last large listing is kept.
std::vector<Path> entriesInAnyCase(const Path& folder, const Path& name) {
  constexpr std::size_t worthKeeping = 100;
  thread_local std::pair<Path, FileVersion> listed;
  thread_local std::multimap<std::string, Path> entries;
  if (const std::pair now(folder, fileVersion(folder)); now != listed || entries.size() < worthKeeping) {
    entries.clear();
    for (disk::Entry& entry : disk::entries(folder)) {
      std::string key = foldedCase(utf8(entry.path.filename()));
      if (entry.kind != disk::Kind::Missing) entries.emplace(std::move(key), std::move(entry.path));
    }
    listed = now;
  }
  std::vector<Path> found;
  for (auto [at, end] = entries.equal_range(foldedCase(utf8(name))); at != end; ++at) found.push_back(at->second);
  return found;
}

}  // namespace

bool isSameFile(const Path& a, const Path& b) { return disk::isOneFile(a, b) || realPath(a) == realPath(b); }

std::vector<Path> pathsInAnyCase(const Path& path) {
  checkpoint(costOfFileAccess);
  Path there = path;
  std::vector<Path> missingNames;
  for (; !disk::exists(there) && !isRoot(there); there = there.parent_path()) missingNames.push_back(there.filename());
  std::vector<Path> found{there};
  for (const Path& name : std::views::reverse(missingNames)) {
    for (const Path& folder : std::exchange(found, {}))
      std::ranges::copy(entriesInAnyCase(folder, name), std::back_inserter(found));
  }
  std::ranges::sort(found);
  return found;
}

/// Here `D:` may also be a folder in `from`, and `//tmp` is `/tmp`.
bool isOnAbsentDrive(const Path& path, const Path& from) {
  if (hasWindowsPaths) return false;
  const std::string text = utf8(path);
  return windows_path::isAbsolute(text) && !disk::isFolder(from / pathFromUtf8(text.substr(0, text.find('/', 2))));
}

std::string whyMissing(const Path& file) {
  if (isOnAbsentDrive(file)) return "no such file: this is a path of Windows, on another drive than its project";
  if (const Path root = rootOf(file); isAbsolute(file) && !disk::isFolder(root))
    return fmt::format("no such file: {} cannot be reached", validUtf8(utf8(root)));
  const std::vector<Path> alike = isAbsolute(file) ? pathsInAnyCase(file) : std::vector<Path>();
  if (alike.size() < 2) return "no such file";
  const auto shown = [&](const Path& path) { return validUtf8(utf8(relativePath(path, file.parent_path()))); };
  return fmt::format("no such file, and both {} and {} differ from it only in case", shown(alike[0]), shown(alike[1]));
}

Result<std::string> readFile(const Path& file, std::size_t maxBytes) {
  auto stream = openFile(file);
  if (!stream) return std::unexpected(stream.error());
  const std::uint64_t size = disk::statusOf(file).size;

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
