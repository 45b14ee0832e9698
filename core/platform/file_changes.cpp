#include "platform/file_changes.hpp"

#include <chrono>
#include <ranges>
#include <set>
#include <thread>
#include <tuple>
#include <vector>

#include "base/cancellation.hpp"
#include "base/letter_case.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

constexpr std::string_view plainPrefix = ".flipbook-";
/// Only the holder of a folder's lock makes temporary files with this prefix.
constexpr std::string_view inTurnPrefix = ".flipbook-locked-";

/// Returns the file that a write to `file` reaches, even through a link whose target does not exist yet.
Path writtenFile(const Path& file) {
  constexpr int maxLinks = 40;
  Path target = realPath(file);
  for (int i = 0; i < maxLinks && disk::isLink(target); ++i) {
    const Path next = disk::linkTarget(target);
    if (!next.empty()) target = realPath(joinPaths(target.parent_path(), next));
  }
  // Where case does not count, the real path has the old file's spelling. The new file gets the one that was asked for.
  const bool isRespelled = foldedCase(utf8(target.filename())) == foldedCase(utf8(file.filename()));
  return isRespelled && !disk::isLink(file) ? target.replace_filename(file.filename()) : target;
}

/// For a destructor, which may run because memory has run out.
bool tryToRemove(const Path& path) try { return disk::remove(path).has_value(); } catch (const std::exception&) {
  return false;
}

/// Files written beside their targets. What is not committed is removed, with the folders made for it.
class Staging {
 public:
  Staging() = default;
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging() {
    for (const Staged& staged : staged_) tryToRemove(staged.temporary);
    for (const Path& folder : madeFolders_) tryToRemove(folder);
  }

  Result<> makeFolder(const Path& folder) {
    for (Path part = folder; !isRoot(part) && !disk::exists(part); part = part.parent_path()) {
      if (!disk::isLink(part)) madeFolders_.insert(part);
    }
    return disk::makeFolder(folder);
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
    const disk::Kind kind = disk::statusOf(target).kind;
    if (kind == disk::Kind::Folder || !change.file.has_filename()) return fail("it is a folder");
    if (kind == disk::Kind::Other) return fail("it is not an ordinary file");
    if (auto made = makeFolder(target.parent_path()); !made) return made;
    // The entry comes first, so that a lack of memory cannot leave a temporary file behind.
    staged_.push_back({{}, target});
    auto temporary = writeBeside(target, prefix, *change.bytes);
    if (!temporary) return std::unexpected(temporary.error());
    staged_.back().temporary = std::move(*temporary);
    return {};
  }

  static std::unexpected<Error> refusal(const Staged& staged, const Error& error) {
    return fail(staged.target,
                (staged.temporary.empty() ? "cannot be removed: " : "cannot be replaced: ") + error.cause);
  }

  Result<> commit() {
    // A file that another program holds must be found before the first one is changed.
    for (const Staged& staged : staged_ | std::views::drop(1)) {
      if (const auto free = disk::waitUntilFree(staged.target); !free) return refusal(staged, free.error());
    }
    std::set<Path> folders;
    for (const Staged& staged : staged_) {
      const auto done =
          staged.temporary.empty() ? disk::remove(staged.target) : disk::replace(staged.temporary, staged.target);
      if (!done) return refusal(staged, done.error());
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
  for (const disk::Entry& entry : disk::entries(folder)) {
    const std::string name = utf8(entry.path.filename());
    if (name.starts_with(inTurnPrefix) && name.ends_with(".tmp")) std::ignore = disk::remove(entry.path);
  }
}

}  // namespace

Result<> changeFiles(std::span<const FileChange> changes) { return Staging().apply(changes, plainPrefix); }

Result<bool> changeFilesInTurn(const Path& folder, std::span<const FileChange> changes,
                               const std::function<bool()>& stillFit) {
  const Path real = realPath(absolutePath(folder));
  Staging staging;
  // If this fails, so does the first file, with its name in the error.
  std::ignore = staging.makeFolder(real);
  const FolderLock lock(real);
  const bool locked = waitForTurn(lock);
  if (!stillFit()) return false;
  if (locked) removeAbandonedFiles(real);
  const auto applied = staging.apply(changes, locked ? inTurnPrefix : plainPrefix);
  if (!applied) return std::unexpected(applied.error());
  return true;
}

}  // namespace fb
