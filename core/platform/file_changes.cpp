#include "platform/file_changes.hpp"

#include <chrono>
#include <set>
#include <thread>
#include <vector>

#include "base/cancellation.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view plainPrefix = ".flipbook-";
/// Only the holder of a folder's lock makes temporary files with this prefix.
constexpr std::string_view inTurnPrefix = ".flipbook-locked-";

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

  std::error_code makeFolder(const Path& folder) {
    std::error_code problem;
    for (Path part = folder; part.has_relative_path() && !fs::exists(part, problem); part = part.parent_path()) {
      if (!fs::is_symlink(part, problem)) madeFolders_.insert(part);
    }
    fs::create_directories(folder, problem);
    return problem;
  }

  Result<> apply(std::span<const FileChange> changes, std::string_view prefix) {
    for (const FileChange& change : changes) {
      reportDone(&change - changes.data(), changes.size());
      if (DelayedExit::isWaiting()) return fail(std::string(cancelledCause));
      const auto added = add(change, prefix);
      if (!added) return fail(change.file, "cannot be written: " + added.error().cause);
    }
    reportDone(1, 1);  // This is the last chance to cancel.
    return commit();
  }

 private:
  struct Staged {
    Path temporary, target;  ///< Without a temporary file, the target is to be removed.
  };

  Result<> add(const FileChange& change, std::string_view prefix) {
    if (!change.bytes) {
      staged_.push_back({{}, absolutePath(change.file)});
      return {};
    }
    const Path target = writtenFile(change.file);
    std::error_code problem;
    const fs::file_status status = fs::status(target, problem);
    if (fs::is_directory(status) || !change.file.has_filename()) return fail("it is a folder");
    if (fs::exists(status) && !fs::is_regular_file(status)) return fail("it is not an ordinary file");
    if (problem = makeFolder(target.parent_path()); problem) return fail(problem.message());
    // The entry comes first, so that a lack of memory cannot leave a temporary file behind.
    staged_.push_back({{}, target});
    auto temporary = writeBeside(target, prefix, *change.bytes);
    if (!temporary) return std::unexpected(temporary.error());
    staged_.back().temporary = std::move(*temporary);
    return {};
  }

  Result<> commit() {
    std::set<Path> folders;
    for (const Staged& staged : staged_) {
      std::error_code problem;
      if (staged.temporary.empty()) {
        fs::remove(staged.target, problem);
        if (problem) return fail(staged.target, "cannot be removed: " + problem.message());
      } else {
        fs::rename(staged.temporary, staged.target, problem);
        if (problem) return fail(staged.target, "cannot be replaced: " + problem.message());
      }
      folders.insert(staged.target.parent_path());
    }
    for (const Path& folder : folders) syncFolder(folder);
    staged_.clear();
    madeFolders_.clear();
    return {};
  }

  DelayedExit delayedExit_;  ///< It ends after the destructor has tidied up.
  std::vector<Staged> staged_;
  std::set<Path, std::greater<>> madeFolders_;  ///< Inner ones first.
};

/// It gives up after half a minute, since some other program may hold the lock for good.
bool waitForTurn(const FolderLock& lock) {
  for (int attempt = 0; attempt < 3000 && !DelayedExit::isWaiting(); ++attempt) {
    const FolderLock::Outcome outcome = lock.tryToTake();
    if (outcome != FolderLock::Outcome::Busy) return outcome == FolderLock::Outcome::Taken;
    checkpoint(costBetweenReports);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

void removeAbandonedFiles(const Path& folder) {
  std::error_code problem, ignored;
  for (fs::directory_iterator at(folder, problem), end; !problem && at != end; at.increment(problem)) {
    const std::string name = utf8(at->path().filename());
    if (name.starts_with(inTurnPrefix) && name.ends_with(".tmp")) fs::remove(at->path(), ignored);
  }
}

}  // namespace

Result<> changeFiles(std::span<const FileChange> changes) { return Staging().apply(changes, plainPrefix); }

Result<bool> changeFilesInTurn(const Path& folder, std::span<const FileChange> changes,
                               const std::function<bool()>& stillFit) {
  const Path real = realPath(absolutePath(folder));
  Staging staging;
  // If this fails, so does the first file, with its name in the error.
  [[maybe_unused]] const std::error_code problem = staging.makeFolder(real);
  const FolderLock lock(real);
  const bool locked = waitForTurn(lock);
  if (!stillFit()) return false;
  if (locked) removeAbandonedFiles(real);
  const auto applied = staging.apply(changes, locked ? inTurnPrefix : plainPrefix);
  if (!applied) return std::unexpected(applied.error());
  return true;
}

}  // namespace fb
