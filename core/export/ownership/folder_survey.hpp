// Whose the files in an export's folder are.
#pragma once

#include <set>

#include "export/ownership/file_record.hpp"
#include "export/ownership/folder_listing.hpp"
#include "export/ownership/named_files.hpp"
#include "export/ownership/project_inputs.hpp"

namespace fb {

class SurveyMemory;

class FolderSurvey {
 public:
  struct Main {
    const Project* project = nullptr;
    Path file;
  };

  FolderSurvey(const Project& project, const Path& mainFile);
  /// For exports into one folder that are made together, under that name. What any of them wrote counts as written.
  FolderSurvey(std::span<const Main> mains, std::string_view name, SurveyMemory* kept = nullptr);

  const FolderListing& listing() const { return listing_; }
  /// Whether writing to `file` would overwrite one of the project's images, a skin's or a part's.
  bool isProjectImage(const Path& file) const;
  /// Whether one of those has this name in the folder, in any case, even if its file is missing.
  bool isNameOfProjectImage(const std::string& name) const;
  /// Returns the name of another export in the folder, or a project nearby, that needs this file, in any case.
  std::optional<std::string> otherUserOf(std::string_view name) const;
  std::optional<std::string> projectUsing(std::string_view name) const;

  /// Whether it is the name of a main file, as that is asked for or as it is spelt on disk.
  bool isMain(const std::string& name) const;
  bool hasEarlierExport(const std::string& mainName) const { return exportedMains_.contains(mainName); }
  /// Returns a file of the earlier export, with a name that starts with `stem`, which has that picture in other bytes.
  std::optional<std::string> recompressedCopyOf(const std::string& png, const std::string& stem) const;
  /// Whether the earlier export to the main file wrote this file or used it.
  bool wasUsed(const std::string& name) const { return used_.contains(name); }
  /// Whether the earlier export wrote this file, and it is as it was then.
  bool wasWritten(const std::string& name) const { return written_.contains(name); }
  bool wasChangedSinceWritten(const std::string& name) const { return changed_.contains(name); }
  /// Whether it was written, and nothing else needs it.
  bool mayReplace(const std::string& name) const;
  std::vector<RecordedFile> replaceableFiles() const;

  /// The `contentHash` of an ordinary file, as it was when this was first asked.
  std::optional<std::uint64_t> hashOf(const std::string& name) const;
  /// Reads the disk again.
  bool isAsSurveyed(const std::string& name) const;
  /// Returns a name that only exports to this main file use, for a file that stands in while another is replaced.
  std::string interimName(int number, std::string_view extension) const;

 private:
  struct MainFile {
    std::string name;
    std::string entry;  ///< As the folder spells it now.
    Path real;
  };

  void addRecord(const FileRecord& record);
  void addNeighbour(const std::string& name, SurveyMemory& memory);
  void addInferredRecords(std::span<const Main> mains);
  /// Returns the name of the main file that has the real path `file`, or is another name for it.
  std::optional<std::string> mainAt(const Path& file) const;
  void addFilesNamedBy(const std::string& user, const NamedFiles& named);
  void addProject(const Path& file, SurveyMemory& memory);

  std::map<std::string, MainFile> mainFiles_;  ///< Indexed by the folded name.
  FolderListing listing_;
  std::string interimPrefix_;
  std::set<Path> projectImages_;
  std::set<std::string> used_, written_, changed_;
  std::set<std::string> exportedMains_;
  std::set<std::string> ownArt_;                      ///< Folded names.
  std::map<std::string, std::string> artOfProjects_;  ///< From a folded name to a project that has it as art.
  std::multimap<std::string, std::string> users_;     ///< From a folded name to each file that names it.
  mutable std::map<std::string, std::optional<std::uint64_t>> hashes_;
};

}  // namespace fb
