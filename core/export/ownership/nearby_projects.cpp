#include "export/ownership/nearby_projects.hpp"

#include <deque>

#include "base/cancellation.hpp"
#include "platform/disk.hpp"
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
  const auto above = [](const Path& path) { return isRoot(path) ? path : path.parent_path(); };
  Path root = above(folder);
  for (int level = 1; level < 3 && !holdsArt(root); ++level) root = above(root);
  return holdsArt(root) ? root : above(folder);
}

std::vector<Path> projectsThatMayUse(const Path& folder, const Path& root) {
  constexpr int mostEntries = 10'000;
  std::vector<Path> projects;
  std::deque<Path> toList{root};
  for (int entries = 0; !toList.empty() && entries < mostEntries; toList.pop_front()) {
    const bool isOwnFolder = toList.front() == folder;
    for (const disk::Entry& entry : disk::entries(toList.front())) {
      checkpoint(256);
      if (!isOwnFolder) ++entries;
      const Path& file = entry.path;
      if (entry.isHidden || entry.isLink) continue;
      if (entry.kind == disk::Kind::Folder) {
        toList.push_back(file);
      } else if (!isOwnFolder && lowerExtension(file) == projectExtension && entry.kind == disk::Kind::File &&
                 mayUseFolder(file, folder)) {
        projects.push_back(file);
      }
    }
  }
  std::ranges::sort(projects);
  return projects;
}

}  // namespace fb
