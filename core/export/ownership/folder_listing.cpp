#include "export/ownership/folder_listing.hpp"

#include <algorithm>

#include "base/cancellation.hpp"
#include "export/ownership/file_names.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"

namespace fb {

FolderListing::FolderListing(const Path& folder) : folder_(realPath(absolutePath(folder))) {
  for (const disk::Entry& entry : disk::entries(folder_)) {
    checkpoint(256);
    const std::string name = utf8(entry.path.filename());
    entries_.emplace(foldedCase(name), name);
    if (!entry.isLink && entry.kind == disk::Kind::File) files_.push_back(name);
  }
  std::ranges::sort(files_);
}

bool FolderListing::hasFile(const std::string& name) const { return std::ranges::binary_search(files_, name); }

std::vector<std::string> FolderListing::entriesLike(std::string_view name) const {
  std::vector<std::string> names;
  for (auto [at, end] = entries_.equal_range(foldedCase(name)); at != end; ++at) names.push_back(at->second);
  return names;
}

std::string FolderListing::entryOpenedBy(const std::string& name) const {
  const std::vector<std::string> entries = entriesLike(name);
  // A file system that has several of them heeds case.
  const bool isOther = entries.size() == 1 && entries.front() != name;
  return isOther && isSameFile(pathOf(entries.front()), pathOf(name)) ? entries.front() : name;
}

std::string FolderListing::fileLike(const std::string& name) const {
  const std::vector<std::string> entries = entriesLike(name);
  return entries.size() == 1 && hasFile(entries.front()) ? entries.front() : name;
}

bool FolderListing::holds(const Path& file) const {
  const Path parent = file.parent_path();
  return parent == folder_ || (foldedCase(utf8(parent)) == foldedCase(utf8(folder_)) && isSameFile(parent, folder_));
}

std::string FolderListing::read(const std::string& name) const {
  return hasFile(name) ? readFile(pathOf(name)).value_or("") : "";
}

std::optional<std::string> FolderListing::nameOf(std::string_view path) const {
  constexpr std::string_view godotRoot = "res:/";
  const std::size_t slash = path.rfind('/');
  if (slash == std::string_view::npos) return std::string(path);
  const std::string_view parent = path.substr(0, slash);
  const bool isHere =
      parent == "." || (parent.starts_with(godotRoot) && utf8(folder_).ends_with(parent.substr(godotRoot.size())));
  return isHere ? std::optional(std::string(path.substr(slash + 1))) : std::nullopt;
}

}  // namespace fb
