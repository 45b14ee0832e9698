#include "platform/system.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <random>

#include "platform/posix/differences.hpp"

namespace fb {
namespace {

bool writeAll(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

std::unexpected<Error> systemFailure(int code) { return fail(std::generic_category().message(code)); }

std::atomic<int> exitDelays = 0, waitingSignal = 0;

void endBySignal(int number) {
  std::signal(number, SIG_DFL);
  kill(getpid(), number);
}

/// It stores the signal before it counts, so a delay that begins meanwhile on another thread sees it.
void onExitSignal(int number) {
  waitingSignal = number;
  if (exitDelays == 0) endBySignal(number);
}

/// A signal that is ignored, as under `nohup`, or that has a handler already, stays as it is.
bool catchExitSignals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action{};
    if (sigaction(number, nullptr, &action) != 0 || action.sa_handler != SIG_DFL) continue;
    action.sa_handler = onExitSignal;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
  }
  return true;
}

}  // namespace

Path folderFromVariable(const char* name) {
  const std::string value = environmentVariable(name).value_or("");
  return value.starts_with('/') ? Path(value) : Path();
}

std::vector<std::string> programArguments(int argc, char** argv) { return {argv + std::min(argc, 1), argv + argc}; }

bool shellExpandsWildcards() { return true; }

void useUtf8StandardStreams() {}

std::optional<std::string> environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
}

bool standardErrorIsTerminal() { return isatty(STDERR_FILENO) != 0; }

Path homeFolder() {
  if (Path home = folderFromVariable("HOME"); !home.empty()) return home;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_dir : "/";
}

FileVersion fileVersion(const Path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return {};
  // The sum wraps round, which is harmless where only a difference counts.
  const auto nanoseconds = [](timespec time) {
    return (static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000) + static_cast<std::uint64_t>(time.tv_nsec);
  };
  return {status.st_ino, static_cast<std::uint64_t>(status.st_size), nanoseconds(timeOfWrite(status)),
          nanoseconds(timeOfChange(status))};
}

Result<Path> writeBeside(const Path& target, std::string_view prefix, std::string_view bytes) {
  struct stat old{};
  const bool replaces = stat(target.c_str(), &old) == 0;
  if (replaces ? access(target.c_str(), W_OK) != 0 : errno != ENOENT) return systemFailure(errno);

  std::random_device random;
  Path temporary = target.parent_path() / fmt::format("{}{:08x}{:08x}.tmp", prefix, random(), random());
  const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) return systemFailure(errno);
  if (replaces) fchmod(file, old.st_mode & ALLPERMS);  // Some file systems have no modes.
  int code = writeAll(file, bytes) && syncToDisk(file) ? 0 : errno;
  if (close(file) != 0 && code == 0) code = errno;
  if (code == 0) return temporary;
  unlink(temporary.c_str());
  return systemFailure(code);
}

void syncFolder(const Path& folder) {
  const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (handle < 0) return;
  syncToDisk(handle);
  close(handle);
}

std::optional<FileLock> FileLock::take(const Path& file) {
  std::FILE* opened = std::fopen(file.c_str(), "ae");
  if (opened == nullptr) return std::nullopt;
  FileLock lock(std::shared_ptr<std::FILE>(opened, [](std::FILE* each) { std::fclose(each); }));
  if (flock(fileno(opened), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return lock;
}

struct FolderLock::State {
  int handle = -1;
};

FolderLock::FolderLock(const Path& folder) : state_(std::make_unique<State>()) {
  state_->handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

FolderLock::~FolderLock() {
  if (state_->handle >= 0) close(state_->handle);
}

FolderLock::Outcome FolderLock::tryToTake() const {
  if (flock(state_->handle, LOCK_EX | LOCK_NB) == 0) return Outcome::Taken;
  return errno == EWOULDBLOCK ? Outcome::Busy : Outcome::Unsupported;
}

DelayedExit::DelayedExit() {
  [[maybe_unused]] static const bool caught = catchExitSignals();
  ++exitDelays;
}

DelayedExit::~DelayedExit() {
  if (--exitDelays == 0 && waitingSignal != 0) endBySignal(waitingSignal);
}

bool DelayedExit::isWaiting() { return waitingSignal != 0; }

void DelayedExit::dismiss() { waitingSignal = 0; }

}  // namespace fb
