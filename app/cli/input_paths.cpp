#include "cli/input_paths.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/letter_case.hpp"
#include "platform/disk.hpp"
#include "platform/system.hpp"

namespace fb {
namespace {

bool hasWildcard(const Path& path) { return utf8(path).find_first_of("*?") != std::string::npos; }

bool matchesWildcards(std::string_view name, std::string_view pattern) {
  const auto skipCharacter = [](std::string_view& text) {
    text.remove_prefix(std::max<std::size_t>(characterLength(text), 1));
  };
  // After a mismatch, the last `*` takes one more character and the rest is tried again.
  std::optional<std::string_view> afterStar;
  std::string_view notTaken;
  while (!name.empty()) {
    if (pattern.starts_with('*')) {
      afterStar = pattern = pattern.substr(1);
      notTaken = name;
    } else if (pattern.starts_with('?')) {
      pattern.remove_prefix(1);
      skipCharacter(name);
    } else if (pattern.starts_with(name.front())) {
      pattern.remove_prefix(1);
      name.remove_prefix(1);
    } else if (afterStar) {
      skipCharacter(notTaken);
      name = notTaken;
      pattern = *afterStar;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace

Path inputPath(std::string_view argument) { return disk::spelling(pathFromUtf8(argument)); }

std::vector<Path> inputPaths(std::span<const std::string> arguments) {
  std::vector<Path> paths;
  for (const std::string& argument : arguments) {
    const Path given = inputPath(argument);
    const bool expands = !shellExpandsWildcards() && hasWildcard(given);
    std::vector<Path> named = expands ? pathsMatching(given) : std::vector<Path>();
    if (named.empty()) named.push_back(given);  // A pattern that matches nothing is reported as a missing file.
    paths.insert(paths.end(), named.begin(), named.end());
  }
  return paths;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the typed path is after its first wildcard
std::vector<Path> pathsMatching(const Path& pattern) {
  if (!hasWildcard(pattern) || isRoot(pattern)) return {pattern};
  const Path name = pattern.filename();
  const std::string folded = foldedCase(utf8(name));
  std::vector<Path> found;
  for (const Path& folder : pathsMatching(pattern.parent_path())) {
    if (!hasWildcard(name)) {
      if (name.empty() ? disk::isFolder(folder) : disk::exists(folder / name))
        found.push_back(disk::spelling(folder / name));
      continue;
    }
    for (const disk::Entry& entry : disk::entries(folder.empty() ? "." : folder)) {
      const Path own = entry.path.filename();
      if (!entry.isHidden && matchesWildcards(foldedCase(utf8(own)), folded)) found.push_back(folder / own);
    }
  }
  std::ranges::sort(found, {}, utf8);
  return found;
}

}  // namespace fb
