#pragma once

#include <map>

#include "editor/files/file_watch.hpp"
#include "model/project.hpp"

namespace fb {

/// Watches all the files of an open project: its own, its sheets', its skins' and its parts'.
class ProjectWatch {
 public:
  struct ChangedSheet {
    SheetId sheet = SheetId::None;
    bool lastTry = false;  ///< It has been unreadable for too long to be half written.
  };

  /// Starts from the sheets' files as they are now. Make it before reading them, so that no change is missed.
  explicit ProjectWatch(const Project& project);

  /// Returns the time between polls: a quarter of a second, or more for many hundreds of loose frames.
  static Flicks interval(const Project& project);
  /// Lets time pass, and says whether it is time to poll. It also starts watching sheets that are new.
  bool isTimeToPoll(const Project& project, Flicks elapsed);

  /// These two are true once for each change.
  bool pollProjectFile(const Path& file);
  bool pollSkinImages(const Project& project);
  /// Returns the sheets to read again. A sheet that is not then accepted is returned once more, two seconds later.
  std::vector<ChangedSheet> pollSheets(const Project& project);
  void accept(SheetId sheet) { sheets_[sheet].accept(); }
  /// The same for the images of parts. Each comes with whether it is the last try.
  std::map<Path, bool> pollParts(const Project& project);
  void acceptPart(const Path& image) { parts_[image].accept(); }
  /// True once whenever there are other parts without fingerprints, such as new ones.
  bool pollUnseenParts(const Project& project);
  /// True once whenever files may have come into the folders of loose frames or strips, or the project has taken some.
  bool pollFolders(const Project& project);
  /// The images that were last found in those folders, which the project neither has nor has passed over.
  const std::vector<Path>& newFiles() const { return newFiles_; }
  void setNewFiles(std::vector<Path> files) { newFiles_ = std::move(files); }

  /// True if a poll could find anything. This lets an idle editor check without drawing a frame.
  bool needsPolling(const Project& project, const Path& file) const;

 private:
  void watchNewSheets(const Project& project);
  void watchNewParts(const Project& project);

  FileWatch projectFile_, skinImages_, folders_;
  std::size_t knownFiles_ = 0;  ///< How many the project had or had passed over when the folders were last polled.
  std::vector<Path> newFiles_;
  std::map<SheetId, FileWatch> sheets_;
  std::map<Path, FileWatch> parts_;
  std::vector<std::pair<Path, std::optional<Grid>>> unseenParts_;
  Flicks sincePoll_{};
};

}  // namespace fb
