#include "edits/finish_edit.hpp"

#include "edits/art_facing.hpp"
#include "edits/directions.hpp"
#include "edits/source_layers.hpp"
#include "model/window_frames.hpp"

namespace fb {

void finishEdit(Project& edited, const Project& before) {
  orderNewFramesAsSource(edited, before);
  dissolveLoneDirections(edited);
  syncDirections(edited, before);
  keepArtFacing(edited, before);
  keepWindowsOnFrames(edited, before);  // This comes last, as the sides' frames may just have changed.
}

}  // namespace fb
