#include "platform/posix/differences.hpp"

#include <fcntl.h>
#include <mach-o/dyld.h>
#include <unistd.h>

#include <climits>

#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

/// A script that sets the variable, to keep a build apart, gets the same on both systems.
Path ownFolder(const char* variable, const char* underLibrary) {
  const Path chosen = folderFromVariable(variable);
  return chosen.empty() ? homeFolder() / "Library" / underLibrary / "Flipbook" : chosen / "flipbook";
}

}  // namespace

bool usesCommandKey() { return true; }

Path executablePath() {
  std::string path(PATH_MAX, '\0');
  std::uint32_t room = PATH_MAX;
  return _NSGetExecutablePath(path.data(), &room) == 0 ? realPath(path.c_str()) : Path();
}

Path settingsFolder() { return ownFolder("XDG_CONFIG_HOME", "Application Support"); }
Path stateFolder() { return ownFolder("XDG_STATE_HOME", "Application Support"); }
Path cacheFolder() { return ownFolder("XDG_CACHE_HOME", "Caches"); }
Path godotDataFolder() { return homeFolder() / "Library/Application Support/Godot"; }

timespec timeOfWrite(const struct stat& status) { return status.st_mtimespec; }
timespec timeOfChange(const struct stat& status) { return status.st_ctimespec; }

/// Here `fsync` lets the drive reorder writes. It is the best there is on file systems that have no barrier.
bool syncToDisk(int handle) { return fcntl(handle, F_BARRIERFSYNC) == 0 || fsync(handle) == 0; }

/// `canonical` gives the name on the disk. It is asked for one name at a time, so that links stay in the path.
Path disk::spelling(const Path& path) {
  Path spelled;
  for (const Path& name : path) {
    spelled /= name;
    if (!name.has_filename() || name == "." || name == ".." || isLink(spelled)) continue;
    std::error_code problem;
    const Path real = std::filesystem::canonical(spelled, problem);
    if (!problem) spelled.replace_filename(real.filename());
  }
  return spelled;
}

}  // namespace fb
