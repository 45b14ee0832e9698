// What a survey reads. Exports that follow one another share one of these, so that each of many projects need not read
// the files of all the others again.
#pragma once

#include <map>
#include <set>

#include "export/ownership/file_record.hpp"
#include "export/ownership/named_files.hpp"
#include "platform/system.hpp"

namespace fb {

/// A game's folder holds sounds and large images too, so the first bytes decide whether the rest is read.
std::string readIfItMayNameFiles(const Path& file);

/// It takes projects to stay as they are, so keep it for one run of exports only.
class SurveyMemory {
 public:
  struct Neighbour {
    FileVersion version{};
    std::optional<FileRecord> record;
    NamedFiles named;  ///< Empty if there is a record.
  };

  /// The file is read again if it has changed.
  const Neighbour& neighbour(const Path& file);
  /// A project that cannot be read has none.
  const std::set<Path>& imagesOf(const Path& project);
  /// Both are real paths, and `art` is an image of the project that is exported into `folder`.
  const std::vector<Path>& projectsNear(const Path& folder, const Path& art);

 private:
  std::map<Path::string_type, Neighbour> neighbours_;
  std::map<Path::string_type, std::set<Path>> images_;
  std::map<std::pair<Path, Path>, std::vector<Path>> nearby_;  ///< Indexed by the folder and the root of the search.
};

}  // namespace fb
