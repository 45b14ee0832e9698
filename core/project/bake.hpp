#pragma once

#include "project.hpp"

namespace fb {

/// A project as the runtime plays it.
struct Baked {
  flipbook::Descriptor descriptor;
  std::vector<SheetId> sheets;  ///< The sheet of each of the descriptor's images.
  std::vector<ClipId> clips;    ///< The project's clip for each of the descriptor's.

  /// `None` for a clip without frames.
  flipbook::ClipId find(ClipId clip) const;
};

/// Frames keep their indices; one whose cell is gone is blank. Holds only the sheets and cells that clips use.
Baked bake(const Project& project);

/// Keeps a bake in step with a project that is being edited, redoing only the clips that changed.
/// It plays exactly as `bake`'s does, but may hold sprites and images that nothing uses.
class Baker {
 public:
  const Baked& update(const Project& project);
  const Baked& baked() const { return baked_; }

 private:
  Baked baked_;
};

}  // namespace fb
