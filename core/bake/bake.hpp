#pragma once

#include <map>
#include <set>

#include "model/project.hpp"

namespace fb {

/// A project as the runtime plays it.
struct Baked {
  flipbook::Descriptor descriptor;
  std::vector<SheetId> sheets;  ///< The sheet of each of the descriptor's images.
  std::vector<PartId> parts;    ///< The part that each of them shows on that sheet; `None` for the sheet itself.
  std::vector<ClipId> clips;    ///< The project's clip for each of the descriptor's.

  /// The project's id for each part of the baked machine.
  /// A state whose clip has no frames is left out, with its transitions.
  std::vector<ParameterId> parameters;
  std::vector<StateId> states;
  /// An id is listed several times in a row if its window has a different index in each of its source states.
  std::vector<TransitionId> transitions;

  /// Returns `None` for a clip without frames.
  flipbook::ClipId find(ClipId clip) const;
};

/// Converts a project to a descriptor, with only the sheets and cells that clips use. Frames keep their indices, and
/// one whose cell is gone is blank.
Baked bake(const Project& project);

/// Bakes the machine. The clips must be baked first.
void bakeMachine(const Project& project, Baked& baked);

/// Adds the layers, their orders and the held clips, with an image for each part on each sheet, after the images and
/// sprites that frames show. Those stay the sheets' own: it is an export that flattens the outfit into them.
void bakeLayers(const Project& project, Baked& baked);

/// Keeps a bake up to date while a project is edited, redoing only the clips that changed. The result plays exactly
/// like that of `bake`, but may hold unused sprites and images.
class Baker {
 public:
  const Baked& update(const Project& project);
  const Baked& baked() const { return baked_; }

 private:
  /// What a baked clip was made from. While this copy is kept, any edit unshares the clip and so can be detected.
  struct ClipInputs {
    Shared<Clip> clip;
    Shared<Clip> played;  ///< The clip itself, or the one that it mirrors.
  };

  void dropPartSprites();
  std::set<SheetId> followSheets(const Project& project);
  flipbook::Clip bakeClip(const Project& project, const ClipInputs& inputs);
  int spriteIndex(const Project& project, CellRef cell);

  Baked baked_;
  std::vector<ClipInputs> inputs_;  ///< One for each baked clip.
  std::vector<Shared<Sheet>> sheets_;
  std::map<SheetId, int> images_;
  std::map<CellRef, int> sprites_;
};

}  // namespace fb
