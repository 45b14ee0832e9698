// `export --watch`. It polls, which works on every file system and needs no watch to be renewed when a file is
// replaced.
#include <fmt/format.h>

#include <ostream>
#include <thread>

#include "base/text.hpp"
#include "cli/export_command.hpp"
#include "platform/held_files.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

using Milliseconds = std::chrono::milliseconds;

constexpr Milliseconds shortestPause{100}, longestPause{2000};

/// Paths, and how each was when last seen.
class SeenVersions {
 public:
  void add(const Path& path) {
    if (!versions_.contains(path)) versions_[path] = fileVersion(path);
  }

  /// Returns whether any has changed.
  bool update() {
    bool changed = false;
    for (auto& [path, version] : versions_) {
      const FileVersion now = fileVersion(path);
      changed = std::exchange(version, now) != now || changed;
    }
    return changed;
  }

 private:
  std::map<Path, FileVersion> versions_;
};

class ExportWatch {
 public:
  ExportWatch(const ExportArguments& arguments, const Console& console)
      : arguments_(arguments), console_(console), cache_(console.host.cacheFolder) {}

  void run() {
    exportAll(false);
    while (waitForChange() && waitForQuiet()) exportAll(true);
  }

 private:
  ProjectList search() {
    folders_ = {};
    return findProjects(arguments_.inputs, [&](const Path& folder) { folders_.add(folder); });
  }

  void exportAll(bool isRepeat) {
    files_ = {};
    held_.emplace();
    projects_ = search();
    Result<> done;
    try {
      done = exportProjects(projects_,
                            {arguments_, console_, cache_, isRepeat, [&](const Path& file) { files_.add(file); }});
    } catch (const std::bad_alloc&) {
      done = fail("there is not enough memory for this input");
    }
    if (DelayedExit::isWaiting()) return;
    hasFailed_ = !done;
    if (!done) console_.notice(done.error());
    console_.out.flush();
    console_.err << fmt::format("watching {}; Ctrl+C stops", counted(projects_.files.size(), "project")) << '\n'
                 << std::flush;
  }

  /// Returns false when it is time to end.
  bool pause(Milliseconds length) const {
    if (console_.host.wait) return console_.host.wait(length) && !DelayedExit::isWaiting();
    for (; length.count() > 0 && !DelayedExit::isWaiting(); length -= shortestPause)
      std::this_thread::sleep_for(shortestPause);
    return !DelayedExit::isWaiting();
  }

  /// An export into a watched folder changes that folder, so it counts only if it now holds other projects.
  bool hasChanged() {
    if (files_.update() || (hasFailed_ && held_->isAnyFreeAgain())) return true;
    return folders_.update() && search().files != projects_.files;
  }

  /// With very many files it looks less often, so that looking takes about a hundredth of the time.
  bool waitForChange() {
    for (Milliseconds length = shortestPause; pause(length);) {
      const auto start = std::chrono::steady_clock::now();
      if (hasChanged()) return true;
      const auto spent = std::chrono::steady_clock::now() - start;
      length = std::clamp(std::chrono::duration_cast<Milliseconds>(100 * spent), shortestPause, longestPause);
    }
    return false;
  }

  /// A program may still be writing. A file that never comes to rest must not hold up the others for long.
  bool waitForQuiet() {
    for (const Path& file : search().files) files_.add(file);
    for (Milliseconds waited{}; waited < longestPause; waited += shortestPause) {
      if (!pause(shortestPause)) return false;
      if (!files_.update()) break;
    }
    return true;
  }

  const ExportArguments& arguments_;
  const Console& console_;
  ResultCache cache_;
  ProjectList projects_;
  SeenVersions files_, folders_;
  std::optional<HeldFiles> held_;  ///< Those of the last pass.
  bool hasFailed_ = false;
};

}  // namespace

Result<> watchAndExport(const ExportArguments& arguments, const Console& console) {
  const DelayedExit delayed;
  ExportWatch(arguments, console).run();
  DelayedExit::dismiss();
  return {};
}

}  // namespace fb
