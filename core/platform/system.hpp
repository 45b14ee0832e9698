// What each operating system does in its own way. platform.cmake chooses the subfolder that implements it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "platform/files.hpp"

namespace fb {

/// Returns the arguments of `main` in UTF-8, without the program's name.
std::vector<std::string> programArguments(int argc, char** argv);
/// False where a program is given `*.png` as it was typed.
bool shellExpandsWildcards();
/// Makes `std::cin`, `std::cout` and `std::cerr` carry UTF-8, with line ends left as they are. Call it first in `main`.
void useUtf8StandardStreams();

/// Returns the value in UTF-8, or none if it is not set.
std::optional<std::string> environmentVariable(const char* name);
Path executablePath();
Path homeFolder();
bool standardErrorIsTerminal();
/// True where Cmd stands for Ctrl in shortcuts.
bool usesCommandKey();
/// Flipbook's own folders, which may not exist yet.
Path settingsFolder();
Path stateFolder();
Path cacheFolder();
/// Where Godot's editor keeps what it remembers.
Path godotDataFolder();

/// Numbers of which one changes whenever the file or folder does, even if its time is put back. All are 0 if it is
/// missing.
using FileVersion = std::array<std::uint64_t, 4>;
FileVersion fileVersion(const Path& file);

/// Writes `bytes` through to the disk in a new file beside `target`, with the mode of `target` if that exists. Its name
/// starts with `prefix`. Refuses a `target` that the user may not write. The error names no file.
Result<Path> writeBeside(const Path& target, std::string_view prefix, std::string_view bytes);
/// Makes the renames in a folder survive a power cut, where the file system can.
void syncFolder(const Path& folder);

/// Held until it is destroyed or its process ends, however that ends.
class FileLock {
 public:
  /// Creates the file if needed. Returns none if it is already locked.
  static std::optional<FileLock> take(const Path& file);

 private:
  explicit FileLock(std::shared_ptr<void> openFile) : openFile_(std::move(openFile)) {}

  std::shared_ptr<void> openFile_;
};

/// Lets processes take turns at a folder, and leaves no file in it. It is held as a `FileLock` is.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  enum class Outcome { Taken, Busy, Unsupported };
  Outcome tryToTake() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// While one exists on any thread, Ctrl+C and other requests to end the process wait. They end it with the last one.
class DelayedExit {
 public:
  DelayedExit();
  DelayedExit(const DelayedExit&) = delete;
  DelayedExit& operator=(const DelayedExit&) = delete;
  ~DelayedExit();

  static bool isWaiting();
  /// Forgets a request that waits. This is for a caller that is about to end the process in its own way.
  static void dismiss();
};

}  // namespace fb
