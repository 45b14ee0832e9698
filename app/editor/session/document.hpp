#pragma once

#include <functional>

#include "bake/bake.hpp"
#include "editor/files/stored_file.hpp"
#include "editor/session/pixel_store.hpp"
#include "edits/history.hpp"

namespace fb {

using Edit = std::function<void(Project&)>;

/// That of its file, or else of its first image, without the extension.
std::string projectName(const Project& project, const Path& file);

/// The open project: its history, its file, its pixels, and its bake, which is always up to date.
class Document {
 public:
  Document() = default;
  /// With no `file` it is untitled. Work that `project` already holds counts as saved. Sheets without `pixels` are
  /// read.
  Document(Project project, StoredFile file, const SheetPixels& pixels = {});

  /// During a gesture, the project as the gesture would leave it.
  const Project& project() const { return gesture_ ? gesture_->project : history_.current(); }
  const Baked& baked() const { return baker_.baked(); }
  const History& history() const { return history_; }
  /// Changes whenever the project or its pixels do, and differs between documents.
  std::uint64_t revision() const { return revision_; }

  const SheetPixels& pixels() const { return pixels_.all(); }
  /// Null if its image could not be read.
  BitmapRef pixelsOf(SheetId sheet) const { return pixels_.of(sheet); }
  void setPixels(SheetId sheet, BitmapRef pixels);
  /// Spares reading the pixels of a sheet that an edit is about to add or change.
  void offerPixels(const Sheet& sheet, BitmapRef pixels) { pixels_.put(sheet, std::move(pixels)); }

  /// Makes one undo step, unless the edit changes nothing or is refused.
  Result<> apply(std::string name, const Edit& edit);
  /// Shows `edit` applied to the project as it was when the gesture began. A refused edit leaves the last good one.
  void updateGesture(std::string name, const Edit& edit);
  void endGesture();
  void cancelGesture();
  bool inGesture() const { return gesture_.has_value(); }
  void jumpTo(std::size_t step);

  const Path& file() const { return stored_.path; }
  const StoredFile& stored() const { return stored_; }
  std::string name() const { return projectName(project(), file()); }
  Path folder() const;  ///< Of its file, or else of its first image.
  bool unsaved() const { return unsaved_; }
  void markUnsaved();
  Result<> saveAs(const Path& file);
  /// Takes what the file now holds, as an undo step.
  void reload(const StoredProject& stored, const SheetPixels& pixels);

 private:
  void changed();

  History history_;
  std::optional<History::Step> gesture_;
  Project saved_;
  StoredFile stored_;
  PixelStore pixels_;
  Baker baker_;
  std::uint64_t revision_ = 0;
  bool unsaved_ = false;
};

}  // namespace fb
