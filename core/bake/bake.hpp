#pragma once

#include <map>
#include <set>

#include "model/project.hpp"

namespace fb {

/// A project as the runtime plays it.
struct Baked {
  flipbook::Descriptor descriptor;
  std::vector<SheetId> sheets;  ///< The sheet of each of the descriptor's images.
  std::vector<ClipId> clips;    ///< The project's clip for each of the descriptor's.

  /// The project's id for each part of the baked machine.
  /// A state whose clip has no frames is left out, with its transitions.
  std::vector<ParameterId> parameters;
  std::vector<StateId> states;
  /// An id is listed several times in a row if its window has a different index in each of its source states.
  std::vector<TransitionId> transitions;

  /// `None` for a clip without frames.
  flipbook::ClipId find(ClipId clip) const;
};

/// Frames keep their indices; one whose cell is gone is blank. Holds only the sheets and cells that clips use.
Baked bake(const Project& project);

/// The last step of a bake, once the clips are there.
void bakeMachine(const Project& project, Baked& baked);

/// Keeps a bake in step with a project that is being edited, redoing only the clips that changed.
/// It plays exactly as `bake`'s does, but may hold sprites and images that nothing uses.
class Baker {
 public:
  const Baked& update(const Project& project);
  const Baked& baked() const { return baked_; }

 private:
  /// What a baked clip was made from. Holding a share of it makes any later edit show as a new value.
  struct Source {
    Shared<Clip> clip;
    Shared<Clip> played;  ///< The clip itself, or the one that it mirrors.
  };

  std::set<SheetId> followSheets(const Project& project);
  flipbook::Clip bakeClip(const Project& project, const Source& source);
  int spriteIndex(const Project& project, CellRef cell);

  Baked baked_;
  std::vector<Source> sources_;  ///< One for each baked clip.
  std::vector<Shared<Sheet>> sheets_;
  std::map<SheetId, int> images_;
  std::map<CellRef, int> sprites_;
};

}  // namespace fb
