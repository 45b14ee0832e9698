#pragma once

#include <set>

#include "export/ownership/file_names.hpp"
#include "export/ownership/folder_survey.hpp"
#include "model/sheet_pixels.hpp"

namespace fb {

/// The name that a file should get. If it is taken, the file gets `otherStem`, or else `_2`... after that.
struct WantedName {
  std::string stem;
  std::string_view extension;
  /// Where an earlier export wrote the file under this stem, it keeps it, since a game may load it by name.
  std::string otherStem;
  bool namedByMain = false;  ///< Games find it only through the main file. Images always count as such.
};

struct ExportFile {
  std::string name, bytes;
};

/// The files of one export, and their names. It writes nothing itself.
class ExportFolder {
 public:
  /// The pages of a shared atlas have no main file. For those, `mainFile` is the folder with a `/` after it.
  ExportFolder(const FolderSurvey& survey, Path mainFile);
  /// Returns an empty folder in which to make the same export again. Each image that is not yet on disk as it is here
  /// gets an interim name there.
  ExportFolder forInterimFiles() const;
  /// Returns an empty folder for files that go inside the main file. `addFile` numbers them there, whatever is on disk.
  ExportFolder forEmbeddedFiles() const;
  /// Gives no image an interim name. This is for a format that does not find its images by name.
  void keepImageNames() { keepsImageNames_ = true; }
  /// Keeps the names that it gives so short that `suffix` can be added to them.
  void leaveRoomFor(std::string_view suffix) { longestName_ = longestFileName - suffix.size(); }

  /// The main file's name without its extension, as the start of other names.
  std::string stem() const { return portableStem(mainFile_); }
  Path pathOf(std::string_view name) const { return mainFile_.parent_path() / pathFromUtf8(name); }
  /// The path of the file that is there under this name, in any case.
  Path earlierPathOf(const std::string& name) const { return pathOf(survey_->listing().fileLike(name)); }
  std::string mainName() const { return utf8(mainFile_.filename()); }
  bool mainIsPng() const { return lowerExtension(mainFile_) == ".png"; }

  void addMain(std::string bytes) { add(mainName(), std::move(bytes)); }
  /// Adds a main file that is an image which other files name, and returns the name for them to use.
  std::string addMainImage(std::string bytes);
  /// Adds a file under a name that harms no other, and returns that name.
  std::string addFile(const WantedName& wanted, std::string bytes);
  std::string addPng(const std::string& stem, const Bitmap& pixels);
  /// Makes the sheet available in this folder as a PNG, copying it if needed, and returns its name. Sheets of one image
  /// and background colour share one copy.
  std::string addSheet(const Sheet& sheet, const Bitmap& pixels);
  /// Reserves a name for a file whose bytes depend on it. `add` takes them.
  std::string claim(const WantedName& wanted) { return choose(wanted, std::nullopt); }
  /// The same, given the bytes that it has under the wanted name, so that an equal file there is no clash.
  std::string claim(const WantedName& wanted, std::string_view bytes) { return choose(wanted, contentHash(bytes)); }
  /// `name` is claimed, or is the main file's, or is that of the `.meta` of such a file.
  void add(const std::string& name, std::string bytes);
  /// Puts a file of a shared atlas in this export's record. Another `ExportFolder` has its bytes.
  void addShared(RecordedFile file) { sharedFiles_.push_back(std::move(file)); }

  const std::vector<RecordedFile>& sharedFiles() const { return sharedFiles_; }
  std::vector<ExportFile>& files() { return files_; }  ///< The main file first.
  /// The files that it needs and does not write.
  const std::set<std::string>& usedAsTheyLie() const { return usedAsTheyLie_; }
  /// Says which files did not get the name that they wanted, and why.
  std::vector<std::string> clashNotes() const;

 private:
  struct Choice {
    std::string name;
    bool mayHaveInterimName = false;
  };

  std::string choose(const WantedName& wanted, std::optional<std::uint64_t> hash);
  std::string freeName(const WantedName& wanted, std::optional<std::uint64_t> hash);
  /// Returns what keeps a file with that hash from having this name, if anything does.
  std::optional<std::string> obstacleTo(const std::string& name, std::optional<std::uint64_t> hash) const;
  /// A team may run a PNG optimiser over its exports. Such a file serves as it is, for as long as it shows the same.
  std::optional<std::string> useRecompressedCopy(const WantedName& wanted, const std::string& bytes);
  std::string addCopyOfArt(const WantedName& wanted, std::string bytes);

  const FolderSurvey* survey_;
  Path mainFile_;
  std::set<std::string> takenNames_;                            ///< Folded, since many file systems ignore case.
  std::map<std::pair<Path, std::string>, std::string> sheets_;  ///< Indexed by image and background colour.
  std::vector<ExportFile> files_;
  std::set<std::string> usedAsTheyLie_;
  std::vector<RecordedFile> sharedFiles_;
  std::vector<std::string> clashes_;
  std::vector<Choice> choices_;  ///< In the order in which they were asked for.
  /// For interim files, `choices_` is given, and this counts those that have been handed out.
  std::optional<std::size_t> repeatedChoices_;
  std::size_t longestName_ = longestFileName;
  bool keepsImageNames_ = false;
  bool isEmbedded_ = false;
};

}  // namespace fb
