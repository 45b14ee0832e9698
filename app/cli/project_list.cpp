#include "cli/project_list.hpp"

#include <algorithm>
#include <deque>
#include <set>

#include "base/text.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "storage/project_file.hpp"

namespace fb {
namespace {

bool isBeforeByName(const Path& a, const Path& b) {
  const std::string first = utf8(a), second = utf8(b);
  return naturalLess(first, second) || (!naturalLess(second, first) && first < second);
}

class ProjectSearch {
 public:
  ProjectSearch(ProjectList& list, const std::function<void(const Path&)>& beforeListing)
      : list_(list), beforeListing_(beforeListing) {}

  /// Links come last, so a project that is also reached without one is known by its own name and place.
  std::vector<Path> projectsIn(const Path& root) {
    for (waiting_ = {root}; !waiting_.empty() || !links_.empty();) {
      std::deque<Path>& queue = waiting_.empty() ? links_ : waiting_;
      const Path path = std::move(queue.front());
      queue.pop_front();
      if (!seen_.insert(realPath(path)).second) continue;
      if (disk::isFolder(path)) {
        listFolder(path);
      } else {
        found_.push_back(path);
      }
    }
    std::ranges::sort(found_, isBeforeByName);
    return std::move(found_);
  }

 private:
  void listFolder(const Path& folder) {
    if (beforeListing_) beforeListing_(folder);
    std::vector<std::pair<Path, bool>> entries;
    const auto listed = disk::list(folder);
    if (!listed) return list_.errors.push_back(fail(folder, "cannot be read: " + listed.error().cause).error());
    for (const disk::Entry& entry : *listed) {
      if (isWanted(entry)) entries.emplace_back(entry.path, entry.isLink);
    }
    std::ranges::sort(entries);
    for (auto& [path, isLink] : entries) (isLink ? links_ : waiting_).push_back(std::move(path));
  }

  static bool isWanted(const disk::Entry& entry) {
    const Path& path = entry.path;
    if (entry.isHidden) return false;
    if (entry.kind != disk::Kind::Folder)
      return lowerExtension(path) == projectExtension && entry.kind != disk::Kind::Other;
    if (!entry.isLink) return true;
    // A link back up is a loop, and would also lead to all that lies beside the folder.
    const Path target = realPath(path), holder = realPath(path.parent_path());
    return std::ranges::mismatch(target, holder).in1 != target.end();
  }

  ProjectList& list_;
  const std::function<void(const Path&)>& beforeListing_;
  std::deque<Path> waiting_, links_;
  std::set<Path> seen_;
  std::vector<Path> found_;
};

}  // namespace

bool namesManyProjects(std::span<const Path> inputs) { return inputs.size() > 1 || disk::isFolder(inputs.front()); }

ProjectList findProjects(std::span<const Path> inputs, const std::function<void(const Path&)>& beforeListing) {
  ProjectList list;
  std::set<Path> seen;
  for (const Path& input : inputs) {
    const std::size_t errorsBefore = list.errors.size();
    const std::vector<Path> files = ProjectSearch(list, beforeListing).projectsIn(input);
    if (files.empty() && list.errors.size() == errorsBefore)
      list.errors.push_back(fail(input, "holds no .flipbook project").error());
    for (const Path& file : files) {
      if (seen.insert(realPath(file)).second) list.files.push_back(file);
    }
  }
  return list;
}

}  // namespace fb
