// Remembers what an export or a check gave, for as long as the files that it involved keep their content.
//
// It is the user's own, and no part of an export, which therefore has the same bytes on every machine. Whatever is
// wrong with it only costs time.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "model/project.hpp"

namespace fb {

/// The hash of each file's bytes, by its absolute path. It is 0 for one that cannot be read.
using FileHashes = std::map<Path, std::uint64_t>;

FileHashes hashFiles(const std::set<Path>& files);

/// Sums up what a piece of work starts from. It begins with the build of Flipbook.
class Recipe {
 public:
  Recipe();
  void add(std::string_view text);
  /// Adds the project as it was loaded, and the content of `inputs` as it is now.
  void add(const Project& project, const Path& file, const std::set<Path>& inputs);
  const std::string& hash() const { return hash_; }

 private:
  std::string hash_;
};

struct CachedResult {
  FileHashes files;  ///< What it depends on besides its recipe, such as the files that it wrote.
  std::vector<std::vector<std::string>> lists;
};

class ResultCache {
 public:
  /// With an empty `folder`, it remembers only for as long as it lives.
  explicit ResultCache(Path folder) : folder_(std::move(folder)) {}

  /// `key` names the work. Returns its last result, if the recipe and the result's files are as they were.
  std::optional<CachedResult> find(const std::string& key, const Recipe& recipe) const;
  void store(const std::string& key, const Recipe& recipe, const CachedResult& result);

 private:
  Path fileOf(const std::string& key) const;
  void removeOldEntries() const;

  Path folder_;
  std::map<std::string, std::string> stored_;
};

}  // namespace fb
