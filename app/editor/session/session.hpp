#pragma once

#include "editor/jobs/modal_job.hpp"
#include "editor/playground/playground.hpp"
#include "editor/session/checker.hpp"
#include "editor/session/document.hpp"
#include "editor/session/playback.hpp"
#include "editor/session/project_watch.hpp"
#include "editor/session/proposal.hpp"
#include "editor/session/recovery.hpp"
#include "editor/session/skin_pixels.hpp"
#include "slicing/detect.hpp"

namespace fb {

/// One open project, and all that belongs to it. It is made on opening and destroyed on closing, so nothing of one
/// project can reach the next.
///
/// The document and the selection change only through its functions, each of which leaves everything that depends on
/// them up to date.
class Session {
 public:
  /// With no `recoveryFolder`, unsaved work is not kept.
  Session(Document document, Path recoveryFolder);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Document& document() const { return document_; }
  const Project& project() const { return document_.project(); }
  /// One undo step. `pixels` are those of the sheets that it adds, or whose files or key colour it changes.
  Result<> edit(std::string name, const Edit& edit, const SheetPixels& pixels = {});
  void updateGesture(std::string name, const Edit& edit);
  void endGesture();
  void cancelGesture();
  /// Undoes or redoes up to that step, and shows what changed. `pixels` are those of its `sheetsToLoad`.
  void jumpTo(std::size_t step, const SheetPixels& pixels = {});
  void setPixels(const SheetPixels& pixels);
  void reload(const StoredProject& stored, const SheetPixels& pixels);
  Result<> saveAs(const Path& file);
  /// Call it when an action ends: what that has selected after its edit is what a redo will show.
  void endAction();

  const Selection& selection() const { return *selection_; }
  /// What the project does not have is left out.
  void select(Selection selection);
  /// Keeps the sheet, the clip and the picked cells.
  void select(Selected selected);
  /// The picked cells as a clip, so they can be watched before they become one. Without them, it has no clip.
  const Baked& pickedCellsClip() const { return pickedCellsClip_; }

  /// The sheet that shows has its image, which is one picture: not loose frames, nor the file of another tool.
  bool canSlice() const;
  /// In the skin that shows or, for a crowd, that many skins further on.
  const SheetPixels& shownPixels(std::size_t skinOffset = 0) const;
  void skinImagesChanged() { skinPixels_.imagesChanged(); }
  const std::vector<Finding>& warnings() const { return checker_.warnings(); }

  /// Plays on, and tends the work in the background. Returns what the user should be warned of.
  std::vector<std::string> advance(Flicks elapsed);
  /// The findings or a skin are not up to date yet.
  bool hasPendingResults() const;

  // These parts keep their own rules, so actions use them directly.
  View view;
  Playback playback;
  Playground playground;
  Proposals proposals;
  std::map<SheetId, Detection> detections;
  std::vector<Frame> clipboard;
  ProjectWatch watch;
  Recovery recovery;
  ModalJob job;

 private:
  void documentChanged();
  void rebuildPickedCellsClip();
  void dropUnusableTools();
  Viewpoint viewpoint() const;
  void restore(const Viewpoint& viewpoint);
  const Skin* skinAt(std::size_t skinOffset) const;
  std::vector<const Skin*> skinsOnScreen() const;

  Document document_;
  Shared<Selection> selection_;
  Baked pickedCellsClip_;
  SkinPixels skinPixels_;
  Checker checker_;
  bool actionMadeStep_ = false;
};

}  // namespace fb
