#include "platform/disk.hpp"

#include <sys/stat.h>

#include "base/cancellation.hpp"
#include "platform/posix/differences.hpp"

namespace fb::disk {
namespace {

Result<> outcomeOf(const std::error_code& problem) { return problem ? fail(problem.message()) : Result<>(); }

/// These questions are answered from the listing, so they cost nothing except for a link.
Kind kindOfEntry(const std::filesystem::directory_entry& entry) {
  std::error_code ignored;
  if (entry.is_regular_file(ignored)) return Kind::File;
  if (entry.is_directory(ignored)) return Kind::Folder;
  return entry.exists(ignored) ? Kind::Other : Kind::Missing;
}

}  // namespace

Status statusOf(const Path& path) {
  struct stat found{};
  if (stat(path.c_str(), &found) != 0) return {};
  const timespec time = timeOfWrite(found);
  const std::int64_t written = (std::int64_t{time.tv_sec} * 1'000'000) + (time.tv_nsec / 1000);
  if (S_ISREG(found.st_mode)) return {Kind::File, static_cast<std::uint64_t>(found.st_size), written};
  return {S_ISDIR(found.st_mode) ? Kind::Folder : Kind::Other, 0, written};
}

bool isLink(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_symlink(path, ignored);
}

Path linkTarget(const Path& link) {
  std::error_code ignored;
  return std::filesystem::read_symlink(link, ignored);
}

bool isOneFile(const Path& a, const Path& b) {
  std::error_code ignored;
  return std::filesystem::equivalent(a, b, ignored);
}

Result<std::vector<Entry>> list(const Path& folder) {
  std::vector<Entry> found;
  std::error_code problem, ignored;
  for (std::filesystem::directory_iterator at(folder, problem), end; !problem && at != end; at.increment(problem)) {
    checkpoint(256);
    found.push_back(
        {at->path(), kindOfEntry(*at), at->is_symlink(ignored), at->path().filename().native().starts_with('.')});
  }
  if (problem) return fail(problem.message());
  return found;
}

std::vector<Path> roots() { return {"/"}; }

Result<> makeFolder(const Path& folder) {
  std::error_code problem;
  std::filesystem::create_directories(folder, problem);
  return outcomeOf(problem);
}

Result<> remove(const Path& path) {
  std::error_code problem;
  std::filesystem::remove(path, problem);
  return outcomeOf(problem);
}

Result<> replace(const Path& file, const Path& target) {
  std::error_code problem;
  std::filesystem::rename(file, target, problem);
  return outcomeOf(problem);
}

Result<> waitUntilFree(const Path& /*file*/) { return {}; }

bool waitForWriter(const Path& /*file*/) { return false; }

}  // namespace fb::disk
