#pragma once

#include "editor/jobs/modal_job.hpp"
#include "editor/playground/playground.hpp"
#include "editor/session/checker.hpp"
#include "editor/session/document.hpp"
#include "editor/session/leader_watch.hpp"
#include "editor/session/mark_offer.hpp"
#include "editor/session/outfit_cache.hpp"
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
  /// Makes one undo step. `pixels` is for the sheets that it adds, or whose files or background colour it changes.
  Result<> edit(std::string name, const Edit& edit, const SheetPixels& pixels = {});
  Result<> updateGesture(std::string name, const Edit& edit);
  void endGesture();
  void cancelGesture();
  /// Undoes or redoes up to `step`, and shows what changed. `pixels` is for that step's `sheetsToLoad`.
  void jumpTo(std::size_t step, const SheetPixels& pixels = {});
  void updateStep(std::size_t step, Project followed) { document_.updateStep(step, std::move(followed)); }
  void takeFingerprints(Project project) { document_.takeFingerprints(std::move(project)); }
  void lookAtFile() { document_.lookAtFile(); }
  void setLeader(Leader leader);
  void setPixels(const SheetPixels& pixels);
  void reload(const StoredProject& stored, const SheetPixels& pixels);
  Result<> saveAs(const Path& file);
  /// Call it when an action ends. It records the selection, which a redo of the action's edit restores.
  void endAction();

  const Selection& selection() const { return *selection_; }
  /// Ids that the project does not have are dropped.
  void select(Selection selection);
  /// Keeps the sheet, the clip and the picked cells.
  void select(Selected selected);
  /// Returns the picked cells baked as one clip, for the preview. It has no clip if no cell is picked.
  const Baked& pickedCellsClip() const { return pickedCellsClip_; }

  /// True if the shown sheet is one readable image, and not loose frames or another tool's file.
  bool canSlice() const;
  /// Returns the pixels in the shown skin. `skinOffset` steps on through the skins, to tell characters apart.
  const SheetPixels& shownPixels(std::size_t skinOffset = 0) const;
  /// Returns the worn parts' pixels, in the same skin.
  const WornPixels& shownParts(std::size_t skinOffset = 0) const { return outfit_.of(skinAt(skinOffset)); }
  /// Returns what the outfit shows in `cells`, for finding the feet or the ink.
  SheetPixels shownInk(const std::set<CellRef>& cells) const {
    return inkOfOutfit(project(), document_.pixels(), shownParts(), cells);
  }
  /// Call it when the file of a skin or of a part has changed.
  void skinImagesChanged() { skinPixels_.imagesChanged(); }
  /// Differs after each such change.
  int imagesVersion() const { return skinPixels_.imagesVersion(); }
  const std::vector<Warning>& warnings() const { return checker_.warnings(); }

  /// Advances playback and the background work. Returns the problems to show to the user.
  std::vector<std::string> advance(Flicks elapsed);
  /// True while the warnings, a skin or a worn part are out of date.
  bool hasPendingResults() const;

  // These parts keep themselves valid, so actions use them directly.
  View view;
  Playback playback;
  Playground playground;
  Proposals proposals;
  MarkOffer markOffer;
  std::map<SheetId, Detection> detections;
  std::vector<Frame> clipboard;
  ProjectWatch watch;
  LeaderWatch leaderWatch;
  Recovery recovery;
  ModalJob job;

 private:
  void documentChanged();
  void rebuildPickedCellsClip();
  void dropUnusableTools();
  Viewpoint viewpoint() const;
  void restore(const Viewpoint& viewpoint);
  const Skin* skinAt(std::size_t skinOffset) const;
  std::vector<const Skin*> looksOnScreen() const;  ///< Null stands for the original.
  std::vector<const Skin*> skinsOnScreen() const;

  Document document_;
  Shared<Selection> selection_;
  Baked pickedCellsClip_;
  SkinPixels skinPixels_;
  OutfitCache outfit_;
  Checker checker_;
  bool actionMadeStep_ = false;
};

}  // namespace fb
