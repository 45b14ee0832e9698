#include "platform/posix/differences.hpp"

#include <unistd.h>

#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

Path baseFolder(const char* variable, const char* underHome) {
  const Path chosen = folderFromVariable(variable);
  return chosen.empty() ? homeFolder() / underHome : chosen;
}

}  // namespace

bool usesCommandKey() { return false; }

Path executablePath() { return disk::linkTarget("/proc/self/exe"); }

Path settingsFolder() { return baseFolder("XDG_CONFIG_HOME", ".config") / "flipbook"; }
Path stateFolder() { return baseFolder("XDG_STATE_HOME", ".local/state") / "flipbook"; }
Path cacheFolder() { return baseFolder("XDG_CACHE_HOME", ".cache") / "flipbook"; }
Path godotDataFolder() { return baseFolder("XDG_DATA_HOME", ".local/share") / "godot"; }

timespec timeOfWrite(const struct stat& status) { return status.st_mtim; }
timespec timeOfChange(const struct stat& status) { return status.st_ctim; }

bool syncToDisk(int handle) { return fsync(handle) == 0; }

Path disk::spelling(const Path& path) { return path; }

}  // namespace fb
