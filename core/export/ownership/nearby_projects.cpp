#include "export/ownership/nearby_projects.hpp"

#include <deque>

#include "base/cancellation.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

/// A path from outside spells the folder's name, so most projects need not be parsed.
bool mayUseFolder(const Path& project, const Path& folder) {
  const bool isBelow = std::ranges::mismatch(folder, project).in1 == folder.end();
  return isBelow || readProjectText(project).value_or("").contains(utf8(folder.filename()));
}

}  // namespace

Path searchRootOf(const Path& folder, const Path& art) {
  const auto holdsArt = [&](const Path& root) { return std::ranges::mismatch(root, art).in1 == root.end(); };
  Path root = folder.parent_path();
  for (int level = 1; level < 3 && !holdsArt(root); ++level) root = root.parent_path();
  return holdsArt(root) ? root : folder.parent_path();
}

std::vector<Path> projectsThatMayUse(const Path& folder, const Path& root) {
  constexpr int mostEntries = 10'000;
  std::vector<Path> projects;
  std::deque<Path> toList{root};
  for (int entries = 0; !toList.empty() && entries < mostEntries; toList.pop_front()) {
    const bool isOwnFolder = toList.front() == folder;
    std::error_code problem, ignored;
    for (std::filesystem::directory_iterator at(toList.front(), problem), end; !problem && at != end;
         at.increment(problem)) {
      checkpoint(256);
      if (!isOwnFolder) ++entries;
      const Path& file = at->path();
      if (utf8(file.filename()).starts_with('.') || at->is_symlink(ignored)) continue;
      if (at->is_directory(ignored)) {
        toList.push_back(file);
      } else if (!isOwnFolder && lowerExtension(file) == projectExtension && at->is_regular_file(ignored) &&
                 mayUseFolder(file, folder)) {
        projects.push_back(file);
      }
    }
  }
  std::ranges::sort(projects);
  return projects;
}

}  // namespace fb
