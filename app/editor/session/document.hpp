#pragma once

#include <functional>

#include "bake/bake.hpp"
#include "editor/files/stored_file.hpp"
#include "editor/session/pixel_store.hpp"
#include "editor/session/undo_viewpoint.hpp"
#include "edits/history.hpp"
#include "storage/followed_machine.hpp"

namespace fb {

using Edit = std::function<void(Project&)>;

/// Returns the name of the project's file, or else of its first image, without the extension. A layered
/// character whose image is called `body` or `base` has the name of its folder.
std::string projectName(const Project& project, const Path& file);

struct StepNote {
  Viewpoint before;  ///< Undo goes back to this.
  Viewpoint after;   ///< Redo goes to this.
  /// The pixels that the step was made for, where a reload has brought others. It must follow them before it is shown.
  SheetPixels oldArt;
};

using UndoHistory = History<StepNote>;

/// A project with its history, its file, its pixels, and its bake, which is always up to date. A `pixels` argument
/// holds the sheets' pixels after the change, with null for a sheet that cannot be read.
class Document {
 public:
  Document() = default;
  /// With no `file` it is untitled. Work that `project` already holds counts as saved.
  Document(Project project, StoredFile file, const SheetPixels& pixels);

  /// During a gesture, this is the project as the gesture would leave it.
  const Project& project() const { return gesture_ ? gesture_->project : history_.current(); }
  const Baked& baked() const { return baker_.baked(); }
  const UndoHistory& history() const { return history_; }
  /// Changes whenever the project or its pixels do.
  std::uint64_t changeCount() const { return changeCount_; }

  const SheetPixels& pixels() const { return pixels_.all(); }
  /// Returns null if the sheet's image could not be read.
  BitmapRef pixelsOf(SheetId sheet) const { return pixels_.of(sheet); }
  void setPixels(const SheetPixels& pixels) { changed(pixels); }
  /// Returns the sheets that must be read to show `project`, such as that of an earlier step.
  std::vector<Shared<Sheet>> sheetsToLoad(const Project& project) const { return pixels_.sheetsToLoad(project); }

  /// Makes one undo step, and says whether it did: an edit that changes nothing makes none.
  Result<bool> apply(std::string name, const Edit& edit, const Viewpoint& viewpoint, const SheetPixels& pixels);
  /// Sets the viewpoint that a redo of the current step restores.
  void setViewpointAfter(const Viewpoint& viewpoint) { history_.currentNote().after = viewpoint; }
  /// Shows `edit` applied to the project as it was when the gesture began. A refused edit leaves the last good one.
  /// Only an edit of a followed machine is also returned as an error, since dragging on cannot make that one good.
  Result<> updateGesture(std::string name, const Edit& edit, const Viewpoint& viewpoint);
  void endGesture();
  void cancelGesture();
  bool inGesture() const { return gesture_.has_value(); }
  void jumpTo(std::size_t step, const SheetPixels& pixels);
  /// Replaces the project of a step that has `StepNote::oldArt` with one that fits today's art.
  void updateStep(std::size_t step, Project followed);

  /// The project whose machine this one follows, as last read. Each step that is shown is bound to it, unedited.
  const Leader& leader() const { return leader_; }
  void setLeader(Leader leader);

  const Path& file() const { return stored_.path; }
  const StoredFile& stored() const { return stored_; }
  std::string name() const { return projectName(project(), file().empty() ? original_ : file()); }
  /// Until it is saved, an untitled copy has the name of the project that it was read from.
  void nameAfter(Path original) { original_ = std::move(original); }
  Path folder() const;  ///< The folder of the project's file, or else of its first image.
  /// True if it differs from what was last read or written.
  bool hasEdits() const { return hasEdits_; }
  /// True if closing it would lose something, which is also so when its file has been deleted or replaced.
  bool unsaved() const { return hasEdits_ || fileState_ != FileState::Unchanged; }
  FileState fileState() const { return fileState_; }
  /// Replaces the project with one that differs only in fingerprints. That is no step, and no unsaved change.
  void takeFingerprints(Project project);
  /// Reads the file again, to update `fileState`.
  void lookAtFile();
  void markUnsaved();
  Result<> saveAs(const Path& file);
  /// Replaces the project with the file's content, as an undo step.
  void reload(const StoredProject& stored, const Viewpoint& viewpoint, const SheetPixels& pixels);

 private:
  void changed(const SheetPixels& pixels = {});

  UndoHistory history_;
  std::optional<UndoHistory::Step> gesture_;
  Project saved_;
  StoredFile stored_;
  Path original_;
  Leader leader_;
  PixelStore pixels_;
  Baker baker_;
  std::uint64_t changeCount_ = 0;
  bool hasEdits_ = false;
  FileState fileState_ = FileState::Unchanged;
};

}  // namespace fb
